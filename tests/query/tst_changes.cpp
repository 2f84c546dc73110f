#include "base/tr.h"
#include "profile/ownership.h"
#include "query/analyses/gate.h"
#include "query/trial.h"

#include <ranges>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

using Outcome = GateVerdict::Outcome;

QString nameOf(const Result& result, LabelId label)
{
    return toQString(result.topDown->labels()[label].name);
}

/// Lines such as `validate +30 in compile`.
QStringList placesIn(const ResultPtr& result)
{
    QStringList lines;
    for (const Place& place : findChanges(*result).places) {
        lines << nameOf(*result, place.function)
                + QString::asprintf(" %+g", result->scale().change(place.evidence.weights))
                + (place.callee ? " in " + nameOf(*result, *place.callee) : "")
                + (place.formerName ? " was " + nameOf(*result, *place.formerName) : "");
    }
    return lines;
}

GateVerdict verdictOn(const ResultPtr& result, double limitPercent)
{
    return judgeGrowth(*result, findChanges(*result), limitPercent);
}

ResultPtr comparisonOfSamples(const Events& before, const Events& after)
{
    View view;
    view.baseline.emplace();
    const Meaning sampled = {MeasureKind::SampleCount};
    return runQuery({profileOf(after, {}, sampled), view, profileOf(before, {}, sampled)});
}

/// A made-up program, whose stacks each get a Poisson number of samples, as they do from a timer.
class SampledProgram {
public:
    SampledProgram(uint32_t seed, double sampleCount)
        : m_engine(seed)
    {
        const size_t stackCount = 5 + m_engine() % 200;
        for (size_t rank = 1; rank <= stackCount; ++rank) {
            const std::vector<Call> stack
                = {{"main"}, {pick("handler", 8)}, {pick("step", 30)}, {pick("std::work", 20)}};
            m_rates.emplace_back(stack, 1.0 / double(rank));
        }
        const double sum = std::ranges::fold_left(m_rates | std::views::values, 0.0, std::plus());
        for (double& rate : m_rates | std::views::values)
            rate *= sampleCount / sum;
    }

    /// In one function, over many callees.
    void slowDownOnePlace(double samples)
    {
        for (int callee = 0; callee < 10; ++callee)
            m_rates.push_back(
                {{{"main"}, {"handler0"}, {"step0"}, {"std::slow" + std::to_string(callee)}}, samples / 10});
    }

    void slowDownAll(double factor)
    {
        for (double& rate : m_rates | std::views::values)
            rate *= factor;
    }

    Events record()
    {
        Events events;
        for (const auto& [stack, rate] : m_rates)
            events.push_back({stack, std::poisson_distribution<int64_t>(rate)(m_engine)});
        return events;
    }

private:
    std::string pick(const std::string& prefix, uint32_t count) { return prefix + std::to_string(m_engine() % count); }

    std::mt19937 m_engine;
    std::vector<std::pair<std::vector<Call>, double>> m_rates;
};

/// How many of `pairCount` pairs of runs fail a limit of 10 %, if `change` comes between the two.
int failuresAmong(uint32_t pairCount, const std::function<void(SampledProgram&)>& change)
{
    int failures = 0;
    for (uint32_t seed = 1; seed <= pairCount; ++seed) {
        SampledProgram program(seed, 2000);
        const Events before = program.record();
        change(program);
        failures += verdictOn(comparisonOfSamples(before, program.record()), 10).outcome == Outcome::Failed;
    }
    return failures;
}

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeIsToldOnceAtTheLastOwnFunction()
    {
        const ResultPtr result = comparisonOf({"main;handle;validate 10", "main;render;fmt.Sprintf 50"},
                                              {"main;handle;validate 10", "main;render;fmt.Sprintf 30",
                                               "main;handle;validate;regexp.MustCompile;regexp.compile 25",
                                               "main;handle;validate;regexp.MustCompile;runtime.mallocgc 14"});
        QCOMPARE(placesIn(result), QStringList({"validate +39 in regexp.MustCompile", "render -20 in fmt.Sprintf"}));
    }

    void ownCodeUnderALibraryIsThePlace()
    {
        QCOMPARE(placesIn(comparisonOf({"main;sort.Slice;less 5"}, {"main;sort.Slice;less 9"})), {"less +4"});
    }

    void placesAddUpAsInTheNaiveEngine()
    {
        for (uint32_t seed = 1; seed <= 100; ++seed) {
            Dice dice(seed);
            const auto isOwn = [](const std::string& name) { return name < "e"; };
            std::array<Events, 2> sides;
            std::map<QString, double> expected;
            for (size_t side = 0; side < 2; ++side) {
                for (int count = 0; count < 200; ++count) {
                    Event& event = sides[side].emplace_back(Event{{{"a"}}, 1 + dice.below(9)});
                    std::string place = "a";
                    for (int depth = dice.below(8); depth > 0; --depth) {
                        const std::string name = dice.function();
                        event.stack.push_back({isOwn(name) ? name : "std::" + name});
                        place = isOwn(name) ? name : place;
                    }
                    expected[toQString(place)] += double(side == 0 ? -event.weight : event.weight);
                }
            }
            std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
            View view;
            view.baseline.emplace();
            const ResultPtr result = runQuery({profileOf(sides[1]), view, profileOf(sides[0])});
            std::map<QString, double> found;
            for (const Place& place : findChanges(*result).places)
                found[nameOf(*result, place.function)] = result->scale().change(place.evidence.weights);
            QCOMPARE(found, expected);
        }
    }

    void aRenamedCallerIsNoChange()
    {
        const QStringList before = {"main;parse;std::read 60", "main;parse;std::copy 30", "main;draw 10"};
        const ResultPtr renamed
            = comparisonOf(before, {"main;load;std::read 62", "main;load;std::copy 30", "main;draw 10"});
        QCOMPARE(placesIn(renamed), {"load +2 in std::read was parse"});
        QCOMPARE(verdictOn(renamed, 5).outcome, Outcome::Passed);

        const ResultPtr replaced = comparisonOf(before, {"main;load;std::sort 90", "main;draw 10"});
        QCOMPARE(verdictOn(replaced, 5).outcome, Outcome::Failed);
    }

    void theGateFailsOnTheWholeAndOnAPlace()
    {
        const GateVerdict spread = verdictOn(comparisonOf({"a 25", "b 25", "c 50"}, {"a 28", "b 28", "c 53"}), 5);
        QVERIFY(spread.wholeGrew && spread.grownPlaces.empty());

        const ResultPtr moved
            = comparisonOf({"a;std::x 25", "a;std::y 25", "b 50"}, {"a;std::x 29", "a;std::y 29", "b 42"});
        const GateVerdict verdict = verdictOn(moved, 5);
        QVERIFY(!verdict.wholeGrew);
        QCOMPARE(verdict.grownPlaces.size(), 1U);
        QCOMPARE(nameOf(*moved, verdict.grownPlaces[0].function), "a");
        QCOMPARE(verdictOn(moved, 8).outcome, Outcome::Passed);
    }

    void fewSamplesTellNothingButExactWeightsDo()
    {
        const QStringList before = {"a 10", "b 10"};
        const QStringList after = {"a 14", "b 10"};
        QCOMPARE(verdictOn(comparisonOf(before, after), 10).outcome, Outcome::Failed);
        QCOMPARE(verdictOn(comparisonOfSamples(eventsOf(before), eventsOf(after)), 10).outcome, Outcome::TooFewSamples);
    }

    void theGateSeldomErrs()
    {
        constexpr int pairCount = 300;
        const int falseAlarms = failuresAmong(pairCount, [](SampledProgram&) { });
        const int inOnePlace = failuresAmong(pairCount, [](SampledProgram& program) { program.slowDownOnePlace(400); });
        const int everywhere = failuresAmong(pairCount, [](SampledProgram& program) { program.slowDownAll(1.2); });
        qInfo("Of %d pairs each: %d false alarms; regressions of 20 %% caught: %d in one place, %d spread over all",
              pairCount, falseAlarms, inOnePlace, everywhere);
        QVERIFY(falseAlarms * 100 <= pairCount);
        QVERIFY(inOnePlace * 100 >= pairCount * 95);
        QVERIFY(everywhere * 100 >= pairCount * 95);
    }

    void noiseIsSeldomListedAsAChange()
    {
        int listed = 0;
        for (uint32_t seed = 1; seed <= 200; ++seed) {
            SampledProgram program(seed, 2000);
            const Events before = program.record();
            listed += !findChanges(*comparisonOfSamples(before, program.record())).clearPlaces(1).empty();
        }
        QVERIFY2(listed <= 4, qPrintable(QString::number(listed)));
    }

    void ownership_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::addColumn<Ownership>("owner");
        const auto row
            = [](const char* name, const char* file, Ownership owner) { QTest::newRow(name) << name << file << owner; };
        row("main.validate", "/src/main.go", Ownership::Own);
        row("net/http.(*conn).serve", "", Ownership::Runtime);
        row("github.com/lib/pq.Open", "/go/pkg/mod/github.com/lib/pq@v1.10.9/conn.go", Ownership::Library);
        row("malloc_hook", "", Ownership::Runtime);
        row("gcWriteBarrier", "", Ownership::Runtime);
        row("p256MulInternal", "/usr/lib/go/src/crypto/internal/nistec/p256_asm_amd64.s", Ownership::Runtime);
        row("java.util.HashMap.get", "", Ownership::Runtime);
        row("io.netty.Channel.read", "", Ownership::Library);
        row("net.shop.Cart.add", "", Ownership::Own);
        row("io/shop/Cart.add", "", Ownership::Own);
        row("io.copyBuffer", "", Ownership::Runtime);
        row("shop.Cart.add", "", Ownership::Own);
        row("free", "app.py", Ownership::Own);
        row("loads", "/usr/lib/python3.11/json/__init__.py", Ownership::Runtime);
        row("get", "/usr/lib/python3.11/site-packages/requests/api.py", Ownership::Library);
    }

    void ownership()
    {
        QFETCH(QString, name);
        QFETCH(QString, file);
        ProfileBuilder builder;
        const Function function
            = {.name = builder.string(name.toStdString()), .file = builder.string(file.toStdString())};
        const Frame frame = {.function = builder.function(function)};
        const LocationId location = builder.location(frame);
        QTEST(ownershipOf(builder.snapshot()->code, location, frame), "owner");
    }
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "tst_changes.moc"
