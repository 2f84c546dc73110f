#include "filter/editing.h"
#include "flame/captions.h"
#include "gui/windowtest.h"
#include "items/tablemodel.h"
#include "items/tables.h"
#include "query/dice.h"

#include <QApplication>

namespace emberglass::testing {

/// Works the window at random, mostly without waiting for it. Whenever it is left to finish, all that it shows must be
/// what a new query gives. EMBERGLASS_SEED and EMBERGLASS_ACTIONS choose another or a longer run.
class RandomTest : public WindowTest {
    Q_OBJECT

    template <typename List>
    auto anyOf(const List& list)
    {
        return *std::next(list.begin(), m_dice.below(int(list.size())));
    }

    Spot anywhereIn(const QWidget& widget)
    {
        return {&widget, QPoint(m_dice.below(std::max(1, widget.width())), m_dice.below(std::max(1, widget.height())))};
    }

    Spot anyBox()
    {
        Spot spot = anywhereIn(*flame().viewport());
        const double rise = m_dice.below(6 * flame().fontMetrics().height());
        spot.point.setY(view().icicle ? rise : flame().viewport()->height() - 1 - rise);
        return spot;
    }

    Spot anyRowOrBar()
    {
        QList<const QWidget*> targets = {&find("Timeline"), &find("Histogram")};
        for (const QAbstractScrollArea* area : window->findChildren<QAbstractScrollArea*>())
            targets << area->viewport();
        targets.removeIf([](const QWidget* widget) { return widget->visibleRegion().isEmpty(); });
        Spot spot = anywhereIn(targets.isEmpty() ? flame() : *anyOf(targets));
        spot.point.ry() /= 1 + m_dice.below(4);
        return spot;
    }

    void handleFiles()
    {
        const QString file = anyOf(m_files);
        m_awaited.clear();
        switch (m_dice.below(session->result() ? 12 : 6)) {
        case 0: opener->cancel(); break;
        case 6: press(Qt::CTRL | Qt::Key_W); break;
        case 7:
        case 8: drop({file}, Zone::Compare); break;
        case 9: drop({folder->filePath("symbols")}, Zone::Symbols); break;
        case 10:
            folder->write("live", "main;a " + std::to_string(m_dice.below(9)) + "\nmain;b;c 3\n");
            opener->reload();
            break;
        case 11:
            drop({endlessFile()});
            m_dice.oneIn(4) ? restart() : opener->cancel();
            break;
        default: drop({file}); m_awaited = file.endsWith("broken") ? QString() : file;
        }
    }

    void changeSelection()
    {
        const ResultPtr result = session->result();
        const EventType& type = anyOf(result->profile().types);
        const std::vector<Attribute>& attributes = result->events().type->attributes;
        const std::string key = attributes.empty() || m_dice.oneIn(10) ? "unknown" : anyOf(attributes).key;
        switch (m_dice.below(8)) {
        case 0: session->setType(m_dice.oneIn(2) || type.eventCount > 0 ? type.name : ""); break;
        case 1:
            session->changeView(
                [&](View& changed) { changed.choice.measure = anyOf(result->events().type->measures()); });
            break;
        case 2: session->toggleGroup(key); break;
        case 3: session->setFilter((m_dice.oneIn(4) ? "not has(" : "has(") + keyLiteral(key) + ')'); break;
        case 4: session->changeView([&](View& changed) { changed.shape.by = Granularity(m_dice.below(4)); }); break;
        case 5: session->pinAsBaseline(); break;
        case 6: session->endComparison(); break;
        default: m_awaited.clear(); session->swapWithBaseline();
        }
    }

    void act()
    {
        const std::vector<QKeyCombination> keys
            = {Qt::Key_Up,   Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape,
               Qt::Key_Plus, Qt::Key_F,    Qt::Key_D,    Qt::Key_R,     Qt::Key_H,      Qt::Key_C,
               Qt::Key_Z,    Qt::Key_E,    Qt::Key_G,    Qt::Key_N,     Qt::Key_F3};
        const std::vector<QKeyCombination> commands
            = {Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Right, Qt::CTRL | Qt::Key_I, Qt::CTRL | Qt::Key_H,
               Qt::CTRL | Qt::Key_0,   Qt::CTRL | Qt::Key_F,    Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::SHIFT | Qt::Key_I};
        const Spot spot = anyRowOrBar();
        switch (session->result() ? m_dice.below(20) : m_dice.oneIn(3) ? 0 : 1) {
        case 0: handleFiles(); break;
        case 1: press(anyOf(commands)); break;
        case 2:
        case 3: changeSelection(); break;
        case 4: doubleClick(anyBox()); break;
        case 5:
        case 6: click(anyBox()); break;
        case 7: drag(spot, anywhereIn(*spot.widget).point); break;
        case 8: turnWheel(spot, m_dice.below(9) - 4, m_dice.oneIn(2) ? Qt::ControlModifier : Qt::NoModifier); break;
        case 9:
        case 10: press(Qt::CTRL | Qt::Key(Qt::Key_1 + (m_dice.oneIn(3) ? 0 : m_dice.below(7)))); break;
        case 11: press(Qt::ALT | Qt::Key(Qt::Key_1 + m_dice.below(4))); break;
        case 12:
        case 13: press(anyOf(commands)); break;
        case 14:
        case 15:
        case 16: click(spot); break;
        default: press(anyOf(keys));
        }
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

    /// In any order, and only if the table can be seen.
    void checkTable(const QString& name, const std::function<TablePtr()>& makeExpected)
    {
        const auto& list = find<ItemView>(name);
        if (list.viewport()->visibleRegion().isEmpty())
            return;
        const auto rowsOf = [](const Table& table) {
            QStringList rows(qsizetype(table.rowCount));
            for (const TableColumn& column : table.columns) {
                for (qsizetype row = 0; row < rows.size(); ++row)
                    rows[row] += column.exactText(row) + ' ';
            }
            rows.sort();
            return rows;
        };
        const TablePtr expected = makeExpected();
        QCOMPARE(rowsOf(list.columnModel().table()), rowsOf(expected ? *expected : Table()));
        ++m_checkedTables[name];
    }

    void checkThatNothingIsStale()
    {
        const Document& document = session->document();
        if (!m_awaited.isEmpty())
            QCOMPARE(argumentsOf(document.sources), QStringList{m_awaited});
        QCOMPARE(banner("progress"), "");
        QCOMPARE(bool(session->result()), bool(document.profile));
        if (!document.profile)
            return;
        const ResultPtr fresh = runQuery({document.profile, view(), session->baseline().profile, true});
        QVERIFY(session->result()->view == fresh->view);
        QCOMPARE(stacks(), plain::linesOf(*fresh->tree()).join('|'));
        VERIFY_HOLDS(window->windowTitle(), titleOf(*document.profile));
        const FrameSelection& frame = session->selection();
        if (nodeOf(*fresh->tree(), view().inverted, frame))
            VERIFY_HOLDS(flame().accessibleDescription(), describeWeights(*fresh, frame));
        else
            QCOMPARE(flame().accessibleDescription(), "");

        const auto share = [](auto value) { return std::make_shared<const decltype(value)>(std::move(value)); };
        checkTable("Functions", [&] { return functionTable(fresh, {}); });
        checkTable("Mappings", [&] { return moduleTable(fresh, {}); });
        checkTable("Events", [&] { return eventTable(fresh, share(eventsBehind(*fresh, frame))); });
        checkTable("What sets it apart",
                   [&] { return frame.isEmpty() ? nullptr : findingTable(fresh, share(explainFrame(*fresh, frame))); });
        const QModelIndex attribute = find<ItemView>("Attributes").currentIndex().siblingAtColumn(0);
        const std::string key = attribute.data(ExactRole).toString().toStdString();
        checkTable("Values", [&] {
            return attribute.isValid() ? valueTable(fresh, share(distributionOf(*fresh, key))) : nullptr;
        });
    }

    plain::Dice m_dice = plain::Dice(qEnvironmentVariableIntValue("EMBERGLASS_SEED"));
    QStringList m_files;
    QString m_awaited; ///< The file that must be open once the window is idle, if that is certain.
    QHash<QString, int> m_checkedTables;

private Q_SLOTS:
    void nothingStaleIsShownAfterAnyActions()
    {
        m_files = {folder->write("live", "main 1\n"), folder->write("difference", "main;a 1 2\nmain;b 3 0\n"),
                   folder->write("broken", "\x01\x02")};
        for (const char* name :
             {"small.otlp", "small.otlp.json", "small.jfr", "nan-dump", "go-cpu.pb.gz", "go-cpu-after.pb.gz"})
            m_files << QString(FIXTURES "/") + name;
        folder->write("symbols/none", "");
        const int count = std::max(3000, qEnvironmentVariableIntValue("EMBERGLASS_ACTIONS"));
        int checkCount = 0;
        for (int action = 0; action < count; ++action) {
            waitsForJobs = false;
            act();
            if (!m_dice.oneIn(5))
                continue;
            waitsForJobs = true;
            settle();
            checkThatNothingIsStale();
            ++checkCount;
            if (QTest::currentTestFailed())
                QFAIL(qPrintable(QString("After action %1").arg(action)));
        }
        qInfo() << count << "actions," << checkCount << "checks, of tables:" << m_checkedTables;
        QCOMPARE(m_checkedTables.size(), 5);
    }
};

SUITE("random", RandomTest)

} // namespace emberglass::testing

#include "tst_random.moc"
