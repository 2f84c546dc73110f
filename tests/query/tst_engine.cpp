#include "base/error.h"
#include "profile/readablenames.h"
#include "query/functions.h"
#include "query/trial.h"

#include <set>

using namespace emberglass;
using namespace emberglass::plain;

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stacksEqualThePlainSums()
    {
        size_t stackCount = 0;
        forEachTrial([&](Trial& trial) {
            QCOMPARE(linesOf(*trial.result->tree()), linesOf(trial.sums));
            stackCount += trial.sums.size();
        });
        QVERIFY(stackCount > 1000);
    }

    void reusingTheLastResultChangesNothing()
    {
        forEachTrial([](Trial& trial) {
            for (int step = 0; step < 5; ++step) {
                switch (trial.dice.below(5)) {
                case 0: trial.select(); break;
                case 1: trial.view.shape = trial.dice.shape(); break;
                case 2: trial.view.choice.range = trial.dice.range(); break;
                case 3: trial.view.choice.measure = "size"; break;
                default: trial.view.inverted = !trial.view.inverted;
                }
                trial.run();
                QCOMPARE(linesOf(*trial.result->tree()), linesOf(trial.sums));
            }
        });
    }

    void everyNodeTotalsTheStacksThroughIt()
    {
        forEachTrial([](Trial& trial) {
            const CallTree& tree = *trial.result->tree();
            std::map<FramePath, std::pair<int64_t, double>> nodes;
            for (const auto& [path, weights] : trial.sums) {
                for (auto end = path.begin(); end <= path.end(); ++end) {
                    nodes[{path.begin(), end}].first += weights.value;
                    nodes[{path.begin(), end}].second += std::abs(double(weights.value));
                }
            }
            for (const auto& [path, expected] : nodes) {
                const Node node = tree.follow(path);
                QCOMPARE(tree.pathOf(node), path);
                QCOMPARE(std::pair(tree.total(node).value, tree.width(node)), expected);
                QCOMPARE(tree.lineage(node).back(), node);
            }
        });
    }

    void aFilterAndItsNegationAddUpToTheWhole()
    {
        forEachTrial([](Trial& trial) {
            const auto totalOf
                = [&](const QString& where) { return trial.totalWith([&](View& view) { view.choice.where = where; }); };
            const QString filter = trial.dice.filter().text;
            QCOMPARE(totalOf(filter) + totalOf("not " + filter), totalOf({}));
        });
    }

    void groupingAndHidingKeepTheTotal()
    {
        forEachTrial([](Trial& trial) {
            const int64_t reshaped = trial.totalWith([](View& view) {
                view.shape.groupBy = {"cpu.load", "thread"};
                view.shape.transforms.push_back({Transform::Kind::Hide, "[a-e]"});
                view.shape.transforms.push_back({Transform::Kind::CollapseRecursion});
                view.inverted = !view.inverted;
            });
            QCOMPARE(reshaped, totalWhere(trial.sums, [](const FramePath&) { return true; }).value);
        });
    }

    void aFunctionCountsARecursiveStackOnce()
    {
        forEachTrial([](Trial& trial) {
            trial.view.inverted = false;
            trial.run();
            const CallTree& tree = *trial.result->topDown;
            std::set<std::string> unseen;
            for (const auto& entry : trial.sums)
                unseen.insert(entry.first.begin() + std::ssize(trial.view.shape.groupBy), entry.first.end());
            for (const FunctionTotal& function : functionTotals(tree)) {
                const std::string name(tree.labels()[function.label].name);
                QCOMPARE(unseen.erase(name), 1);
                QCOMPARE(function.total, totalWhere(trial.sums, [&](const auto& path) { return holds(path, name); }));
                QCOMPARE(function.self, totalWhere(trial.sums, [&](const auto& path) { return path.back() == name; }));
            }
            QVERIFY(unseen.empty());
        });
    }

    void callersAndCalleesWeighTheFunctionsTotal()
    {
        const ResultPtr result = resultOf({"main;f;g;f;h 5", "main;f 2", "main;g 9"});
        const auto [callers, callees] = callersAndCallees(*result->topDown, *result->topDown->labels().find("f"));
        QCOMPARE(linesOf(*callers), QStringList({"f;g;f;main 5", "f;main 2"}));
        QCOMPARE(linesOf(*callees), QStringList({"f 2", "f;g;f;h 5"}));

        forEachTrial([](Trial& trial) {
            const CallTree& tree = *trial.result->topDown;
            for (const FunctionTotal& function : functionTotals(tree)) {
                const CallersAndCallees trees = callersAndCallees(tree, function.label);
                QCOMPARE(trees.callers->total(trees.callers->root()), function.total);
                QCOMPARE(trees.callees->total(trees.callees->root()), function.total);
                QVERIFY(trees.callees->children(trees.callees->root()).size() <= 1);
            }
        });
    }

    void searchCountsNoStackTwice()
    {
        forEachTrial([](Trial& trial) {
            trial.view.search = {"^[bc]$", true};
            trial.run();
            double matched = 0;
            double whole = 0;
            const auto matches = [](const FramePath& path) { return holds(path, "b") || holds(path, "c"); };
            for (const auto& [path, weights] : trial.sums) {
                matched += matches(path) ? std::abs(double(weights.value)) : 0;
                whole += std::abs(double(weights.value));
            }
            QCOMPARE(trial.result->search->weights, totalWhere(trial.sums, matches));
            QCOMPARE(trial.result->search->share, whole > 0 ? matched / whole : 0);
        });
    }

    void plainSearchIgnoresCaseAndSymbols()
    {
        QCOMPARE(resultOf({"Map.put 1", "mapxput 3"}, {.search = {"map.PUT"}})->search->share, 0.25);
        QVERIFY_THROWS_EXCEPTION(UsageError, resultOf({"a 1"}, {.search = {"(", true}}));
    }

    void aComparisonHasBothPlainSums()
    {
        forEachTrial([](Trial& trial) {
            for (const bool isOfOtherProfile : {false, true, false}) {
                const Events before = isOfOtherProfile ? trial.dice.events(60) : trial.events;
                const Filter filter = trial.dice.filter();
                trial.view.baseline = {{}, trial.view.choice.measure, filter.text, trial.dice.range()};
                trial.result = runQuery({trial.profile, trial.view, isOfOtherProfile ? profileOf(before) : nullptr},
                                        trial.result);
                Sums sums = trial.sums;
                addEvents(sums, &Weights::baseline, before, filter, *trial.view.baseline, trial.view);
                QCOMPARE(linesOf(*trial.result->tree()), linesOf(sums));
            }
        });
    }

    void widthsComeFromEitherSideOrBoth()
    {
        const auto widthOfGone = [](Widths widths, bool comparesShares) {
            const View view = {.comparesShares = comparesShares, .widths = widths};
            const CallTreePtr tree = comparisonOf({"gone 1", "kept 1"}, {"kept 8"}, view)->tree();
            return tree->width(tree->follow({"gone"})) / tree->width(tree->root());
        };
        QCOMPARE(widthOfGone(Widths::After, false), 0);
        QCOMPARE(widthOfGone(Widths::Before, false), 0.5);
        QCOMPARE(widthOfGone(Widths::Both, false), 0.1);
        QCOMPARE(widthOfGone(Widths::Both, true), 0.25);
    }

    void sharesIgnoreTheLengthOfARun()
    {
        const CallTreePtr tree = comparisonOf({"a 1", "b 3"}, {"a 20", "b 20"}, {.comparesShares = true})->tree();
        const Weights total = tree->total(tree->follow({"b"}));
        QCOMPARE(tree->scale().change(total), -0.25);
        QCOMPARE(tree->scale().ratioText(total, QLocale::c()), "0.67×");
    }

    void unitsThatDisagreeAreRefused()
    {
        const auto compare = [](const std::string& before, const std::string& after) {
            const Events events = eventsOf({"a 1"});
            return runQuery({profileOf(events, after), {.baseline = EventChoice()}, profileOf(events, before)});
        };
        QCOMPARE(linesOf(*compare("ns", "nanoseconds")->tree()), QStringList("a 1 1"));
        QCOMPARE(linesOf(*compare("count", "")->tree()), QStringList("a 1 1"));
        QVERIFY_THROWS_EXCEPTION(UsageError, compare("bytes", "nanoseconds"));
    }

    void framesMatchAcrossRuns()
    {
        for (const char* name :
             {"A$$Lambda$12/0x0000000800c01000.run", "A$$Lambda/0x00007f1.run", "A$$Lambda$7.1831932.run",
              "A$$Lambda$12+0x0000000800c01000.1234.run", "A$$Lambda.0x00007f1.run"})
            QCOMPARE(QString::fromStdString(readableName(name, {})), "A$$Lambda.run");
        QCOMPARE(linesOf(*comparisonOf({"0x7f01;A$$Lambda$1/0x1.run 2"}, {"0x7e02;A$$Lambda$9/0x2.run 3"})->tree()),
                 QStringList("[unknown];A$$Lambda.run 2 3"));
    }

    void aSumNeverWraps()
    {
        const QString large = QString::number(std::numeric_limits<int64_t>::max() / 2 + 1);
        QVERIFY_THROWS_EXCEPTION(Error, resultOf({"a " + large, "b " + large}));
        QVERIFY_THROWS_EXCEPTION(Error, resultOf({"a " + large, "b -" + large}));
        const QString largest = "a " + QString::number(std::numeric_limits<int64_t>::max());
        QCOMPARE(linesOf(*resultOf({largest})->tree()), QStringList(largest));
    }

    void anEmptyResultSaysWhatEmptiedIt()
    {
        const auto notesOf = [](const View& view) { return resultOf({"a;b 1", "c 2"}, view)->notes; };
        QCOMPARE(notesOf({}), QStringList());
        QCOMPARE(notesOf({{.where = "weight > 0 and weight > 5 and weight < 9"}}),
                 QStringList("No event is left after: weight > 5"));
        const Shape shape = {{Transform::of(Transform::Kind::Focus, "a"), Transform::of(Transform::Kind::Drop, "b")}};
        QCOMPARE(notesOf({.shape = shape}), QStringList("No event is left after: drop b"));
        QVERIFY(notesOf({{.range = {1, 2}}}).last().startsWith("Events with no time"));
    }

    void aViewKeepsWhatAnotherProfileCanAnswer()
    {
        View view = {{"other", "size", "size > 1 and thread = \"main\"", {1, 2}}};
        view.shape.groupBy = {"size", "thread"};
        view = adaptedTo(*profileOf(eventsOf({"a 1"})), view);
        QCOMPARE(view.choice, EventChoice({{}, {}, "thread = \"main\"", {}}));
        QCOMPARE(view.shape.groupBy, std::vector<std::string>{"thread"});
    }

    void nothingRecursesOverDepth()
    {
        const QString stack = QStringLiteral("f;g;").repeated(100000);
        const ResultPtr result = resultOf({stack + "x 1", stack + "y 2"}, {.inverted = true, .search = {"y"}});
        QCOMPARE(result->search->weights.value, 2);
        QCOMPARE(functionTotals(*result->topDown).size(), 4);
    }

    void aStoppedQueryIsCancelled()
    {
        std::stop_source source;
        source.request_stop();
        const ProfilePtr profile = profileOf(eventsOf({"a 1"}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(runQuery({profile}, {}, source.get_token())));
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "tst_engine.moc"
