#include "formats/loader.h"
#include "items/calltreemodel.h"
#include "items/models.h"
#include "items/tablemodel.h"
#include "items/tables.h"
#include "query/trial.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace emberglass::testing {

class ModelsTest : public QObject {
    Q_OBJECT

    /// A model whose every change Qt checks.
    template <typename Model>
    struct Checked : Model {
        QAbstractItemModelTester tester = QAbstractItemModelTester(this);
    };

    static void fill(TableModel& model, TablePtr table)
    {
        model.setTable(std::move(table));
        finishJobs();
    }

    static ResultPtr shop(const View& view = {})
    {
        return plain::resultOf({"main;parse;scan 5", "main;parse 1", "main;draw;scan 2", "main;draw 7", "Idle 2"},
                               view);
    }

    static void addSelves(const CallTreeModel& model, const QModelIndex& parent, plain::Sums& sums)
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            if (const int64_t self = index.siblingAtColumn(3).data(ExactRole).toLongLong(); self != 0)
                sums[model.tree()->pathOf(model.nodeAt(index))].value = self;
            addSelves(model, index, sums);
        }
    }

private Q_SLOTS:
    void aCallTreeModelHoldsThePlainSums()
    {
        Checked<CallTreeModel> model;
        for (uint32_t seed = 1; seed <= 12; ++seed) {
            plain::Trial trial(seed);
            trial.view.inverted = false;
            trial.run();
            model.setTree(trial.result->topDown, false);
            plain::Sums sums;
            addSelves(model, {}, sums);
            QCOMPARE(plain::linesOf(sums), plain::linesOf(trial.sums));
        }
        model.setTree({}, false);
        QCOMPARE(model.rowCount(), 0);
    }

    void aTreeSortsEachLevelAndKeepsTheOrderForTheNextTree()
    {
        Checked<CallTreeModel> model;
        model.setTree(shop()->topDown, false);
        QCOMPARE(cellsOf(model, {"Function", "Total", "Self"}), "main 15 0|Idle 2 2");
        QCOMPARE(cellsOf(model, {"Function", "Total", "Self"}, model.index(0, 0)), "draw 9 7|parse 6 1");
        model.sort(1, Qt::AscendingOrder);
        model.setTree(shop()->topDown, false);
        QCOMPARE(cellsOf(model, {"Function"}, model.index(1, 0)), "parse|draw");
        const Node scan = model.tree()->follow({"main", "draw", "scan"});
        QCOMPARE(model.nodeAt(model.indexOf(scan)), scan);
        QCOMPARE(model.indexOf(scan).parent().row(), 1);
    }

    void inABottomUpTreeOnlyLeavesHaveSelfWeight()
    {
        Checked<CallTreeModel> model;
        model.setTree(shop({.inverted = true})->bottomUp, true);
        QCOMPARE(cellsOf(model, {"Function", "Total", "Self"}), "draw 7 7|scan 7 7|Idle 2 2|parse 1 1");
        QCOMPARE(cellsOf(model, {"Function", "Total", "Self"}, model.index(1, 0)), "parse 5|draw 2");
    }

    void aTableSortsAndSearches()
    {
        Checked<TableModel> model;
        fill(model, functionTable(shop(), {}));
        QCOMPARE(cellsOf(model, {"Function", "Self", "Total"}), "draw 7 9|scan 7 7|Idle 2 2|parse 1 6|main 0 15");
        model.sort(0, Qt::DescendingOrder);
        model.setSearch("I");
        finishJobs();
        QCOMPARE(cellsOf(model, {"Function"}), "main|Idle");
        model.setSearch("(");
        finishJobs();
        QCOMPARE(model.rowCount(), 0);
    }

    void negativeWeightsSortBelowZero()
    {
        Checked<TableModel> model;
        fill(model, functionTable(plain::resultOf({"a -3", "b 2", "c;d -1"}), {}));
        QCOMPARE(cellsOf(model, {"Function", "Self"}), "b 2|c 0|d -1|a -3");
    }

    void aComparisonHasBeforeAfterChangeAndRatio()
    {
        const ResultPtr result = plain::comparisonOf({"gone 4", "grew 2", "same 1"}, {"grew 7", "new 3", "same 1"});
        Checked<TableModel> table;
        fill(table, functionTable(result, {}));
        QCOMPARE(cellsOf(table, {"Function", "Self before", "Self after", "Self change", "Self ratio"}),
                 "grew 2 7 5 3.500000|new 0 3 3 inf|same 1 1 0 1.000000|gone 4 0 -4 0.000000");
        Checked<CallTreeModel> tree;
        tree.setTree(result->topDown, false);
        QCOMPARE(cellsOf(tree, {"Function", "Total change"}), "grew 5|new 3|same 0|gone -4");
    }

    void aSearchKeepsTheParentsOfMatchesAndTheChildrenOfMatches()
    {
        Checked<TableModel> model;
        fill(model, moduleTable(runQuery({loadProfile(sourcesNamed({FIXTURES "/small.otlp"}))}), {}));
        QCOMPARE(cellsOf(model, {"Mapping", "Self", "Total", "Unnamed", "Build id"}),
                 "server 110000000 200000000 0 aa11aa11|vmlinux 50000000 50000000 0 cc33cc33|"
                 "libc.so.6 40000000 90000000 40000000 bb22bb22");
        model.setSearch("write");
        finishJobs();
        QCOMPARE(cellsOf(model, {"Mapping"}), "vmlinux|libc.so.6");
        QCOMPARE(cellsOf(model, {"Mapping"}, model.index(1, 0)), "write");
        QCOMPARE(model.arrangement()->depthFirst().size(), size_t(4));
        model.setSearch("bb22");
        finishJobs();
        QCOMPARE(cellsOf(model, {"Mapping"}, model.index(0, 0)), "libc.so.6+0x21a2b|write");
    }

    void everyOtherTableIsAValidModelInEveryOrder()
    {
        const ResultPtr result = runQuery({loadProfile(sourcesNamed({FIXTURES "/small.otlp"}))});
        const auto share = [](auto value) { return std::make_shared<const decltype(value)>(std::move(value)); };
        const std::vector<std::pair<TablePtr, int>> tables
            = {{eventTable(result, share(eventsBehind(*result, {}))), 20},
               {attributeTable({result, result->events().type}), 7},
               {valueTable(result, share(distributionOf(*result, "service.name"))), 2},
               {findingTable(result, share(std::vector<Finding>(1))), 1},
               {sourceTable(result->scale(), share(sourceLines({{0, {}}, {2, {}}, {9, {}}}, "a\r\n\tb\n"))), 4},
               {typeTable(result->events().profile), 3}};
        Checked<TableModel> model;
        for (const auto& [table, rowCount] : tables) {
            fill(model, table);
            for (int column = 0; column < model.columnCount(); ++column) {
                model.sort(column, Qt::SortOrder(column % 2));
                finishJobs();
                QCOMPARE(model.rowCount(), rowCount);
            }
        }
    }

    void longListsComeInPages()
    {
        constexpr int page = ColumnModel::pageSize;
        plain::Events events;
        for (int weight = 1; weight <= 2 * page + 5; ++weight)
            events.push_back({{{"f" + std::to_string(weight)}}, weight});
        const ResultPtr result = runQuery({plain::profileOf(events)});
        TableModel table; // The tester would fetch all the pages itself.
        CallTreeModel tree;
        fill(table, functionTable(result, {}));
        tree.setTree(result->topDown, false);
        for (ColumnModel* model : std::initializer_list<ColumnModel*>{&table, &tree}) {
            QCOMPARE(model->rowCount(), page);
            QSignalSpy inserted(model, &QAbstractItemModel::rowsInserted);
            model->fetchMore({});
            QCOMPARE(inserted.at(0).mid(1, 2), QVariantList({page, 2 * page - 1}));
            const QModelIndex last
                = model == &table ? table.findName("f1") : tree.indexOf(result->topDown->follow({"f1"}));
            QCOMPARE(last.row(), 2 * page + 4);
            QCOMPARE(inserted.at(1).mid(1, 2), QVariantList({2 * page, 2 * page + 4}));
            QVERIFY(!model->canFetchMore({}));
        }
    }

    void aTableThatWasTakenAwayNeverArrives()
    {
        Checked<TableModel> model;
        model.setTable(functionTable(shop(), {}));
        fill(model, {});
        QCOMPARE(model.columnCount(), 0);
    }
};

SUITE("models", ModelsTest)

} // namespace emberglass::testing

#include "tst_models.moc"
