#include "filter/editing.h"
#include "formats/loader.h"
#include "query/analyses/completion.h"
#include "query/analyses/distribution.h"
#include "query/analyses/eventlist.h"
#include "query/analyses/explain.h"
#include "query/analyses/framedetails.h"
#include "query/analyses/modules.h"
#include "query/analyses/timeline.h"
#include "query/trial.h"

#include <QRegularExpression>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

/// The absolute weight and the count of events, by any text.
using Counts = std::map<std::string, std::pair<double, size_t>>;

void count(Counts& counts, const std::string& key, const Event& event, const Trial& trial)
{
    counts[key].first += std::abs(double(weightOf(event, trial.view.choice)));
    ++counts[key].second;
}

std::string textOf(const Trial& trial, const std::optional<Cell>& value)
{
    return value ? std::string(trial.profile->code.strings[StringId(*value)]) : "none";
}

/// A node of the trial's tree or, now and then, a function wherever it is.
FrameSelection anyFrame(Trial& trial)
{
    if (trial.sums.empty())
        return {};
    FramePath path = std::next(trial.sums.begin(), trial.dice.below(int(trial.sums.size())))->first;
    path.resize(1 + trial.dice.below(int(path.size())));
    return trial.dice.oneIn(4) ? FrameSelection{path.back()} : FrameSelection{path.back(), path, trial.view.inverted};
}

bool passesThrough(const FramePath& path, const FrameSelection& frame)
{
    if (frame.path.empty())
        return frame.isEmpty() || holds(path, frame.name);
    return std::ranges::mismatch(frame.path, path).in1 == frame.path.end();
}

/// Events in `hot` or `cold`, whose attributes have nothing to do with which.
Events noise(uint32_t seed, int count, int threadCount)
{
    Dice dice(seed);
    Events events;
    for (int index = 0; index < count; ++index)
        events.push_back({{{"main"}, {dice.oneIn(5) ? "hot" : "cold"}},
                          1 + dice.below(9),
                          "t" + std::to_string(dice.below(threadCount)),
                          dice.below(4)});
    return events;
}

QStringList findingsIn(const Events& events)
{
    const ResultPtr result = runQuery({profileOf(events)});
    QStringList conditions;
    for (const Finding& finding : explainFrame(*result, {"hot"}))
        conditions << conditionFor(result->events().type->attributes[finding.attribute], finding.value,
                                   result->profile().code.strings);
    return conditions;
}

} // namespace

class AnalysesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesFollowTheOtherFiltersButNotTheirOwn()
    {
        forEachTrial([](Trial& trial) {
            const Filter others = {"has(size)", [](const Event& event) { return event.size.has_value(); }};
            trial.view.choice.where = "has(size) and thread != \"main\"";
            trial.run();
            Counts expected;
            forEachKept(trial.events, others, trial.view.choice.range, trial.view,
                        [&](const Event& event, const FramePath&) {
                            count(expected, event.thread.value_or("none"), event, trial);
                        });
            const Distribution distribution = distributionOf(*trial.result, "thread");
            Counts found;
            for (const ValueTally& tally : distribution.values) {
                found[textOf(trial, tally.value)] = {tally.weight, tally.count};
                QCOMPARE(distribution.keeps(tally.value), textOf(trial, tally.value) != "main");
            }
            QCOMPARE(found, expected);
            QVERIFY(std::ranges::is_sorted(distribution.values, std::greater(), &ValueTally::weight));
        });
    }

    void eachBarOfAHistogramHoldsWhatItsRangeFilters()
    {
        size_t barCount = 0;
        forEachTrial([&](Trial& trial) {
            trial.filter = {"thread != \"main\"", [](const Event& event) { return event.thread != "main"; }};
            trial.view.choice.where = trial.filter.text;
            trial.run();
            const bool isOfLoad = trial.dice.oneIn(2);
            const Distribution distribution = distributionOf(*trial.result, isOfLoad ? "cpu.load" : "weight");
            std::multimap<double, double> weights;
            forEachKept(trial.events, trial.filter, trial.view.choice.range, trial.view,
                        [&](const Event& event, const FramePath&) {
                            if (const double value = isOfLoad ? event.load.value_or(NAN) : double(event.weight);
                                !std::isnan(value))
                                weights.emplace(value, std::abs(double(weightOf(event, trial.view.choice))));
                        });
            for (const HistogramBin& bin : distribution.bins) {
                if (bin.count == 0)
                    continue;
                const auto end = weights.upper_bound(distribution.attribute.toDouble(bin.greatest));
                QCOMPARE(weights.begin()->first, distribution.attribute.toDouble(bin.least));
                double weight = 0;
                while (weights.begin() != end)
                    weight += weights.extract(weights.begin()).mapped();
                QCOMPARE(bin.weight, weight);
                const auto filterToBar = [&](View& view) {
                    view.choice.measure = "events";
                    view.choice.where = withRange(view.choice.where, distribution.attribute, bin.least, bin.greatest);
                };
                if (++barCount % 8 == 0)
                    QCOMPARE(trial.totalWith(filterToBar), int64_t(bin.count));
            }
            QVERIFY(weights.empty());
        });
        QVERIFY(barCount > 300);
    }

    void aHistogramOfManyMagnitudesIsLogarithmicAndListsNoValues()
    {
        Events events;
        for (int64_t size = 0; size < 21000; ++size)
            events.push_back({{{"main"}}, 1, {}, size * size});
        const Distribution distribution = distributionOf(*runQuery({profileOf(events)}), "size");
        QVERIFY(distribution.isLogarithmic && distribution.values.empty());
        QCOMPARE(distribution.bins.front().count, size_t(2)); // 0 goes with the least positive value.
        QCOMPARE(distribution.bins.back().greatest, 20999 * 20999);
    }

    void aHistogramSpansTheExtremesOfADouble()
    {
        constexpr double most = std::numeric_limits<double>::max();
        Events events;
        for (const double load : {-most, 0.0, most, double(INFINITY), double(NAN)})
            events.push_back({.stack = {{"main"}}, .load = load});
        const std::vector<HistogramBin> bins = distributionOf(*runQuery({profileOf(events)}), "cpu.load").bins;
        QCOMPARE(bins.front().count + bins[bins.size() / 2].count + bins.back().count, size_t(3));
    }

    void timelineBinsAndLanesEqualThePlainSums()
    {
        forEachTrial([](Trial& trial) {
            const FrameSelection frame = anyFrame(trial);
            const bool hasLanes = trial.dice.oneIn(2);
            const Timeline timeline = timelineOf(*trial.result, {{16, 80}, 8, hasLanes ? "thread" : "", 3, frame});
            QVERIFY(timeline.lanes.size() <= (hasLanes ? 3 : 1));
            const auto laneOf = [&](const Event& event) {
                return std::ranges::find_if(timeline.lanes,
                                            [&](const Lane& lane) {
                                                return !hasLanes || lane.isRest
                                                    || textOf(trial, lane.value) == event.thread.value_or("none");
                                            })
                    - timeline.lanes.begin();
            };
            std::vector<std::array<double, 2>> expected(timeline.lanes.size() * 8);
            forEachKept(
                trial.events, trial.filter, {16, 80}, trial.view, [&](const Event& event, const FramePath& path) {
                    const double weight = std::abs(double(weightOf(event, trial.view.choice)));
                    std::array<double, 2>& bin = expected.at(laneOf(event) * 8 + (*event.time - 16) / 8);
                    bin = {bin[0] + weight, bin[1] + (!frame.isEmpty() && passesThrough(path, frame) ? weight : 0)};
                });
            std::vector<std::array<double, 2>> found;
            for (const Lane& lane : timeline.lanes) {
                for (const Tally& bin : lane.bins)
                    found.push_back({bin.weight, bin.selectedWeight});
            }
            QCOMPARE(found, expected);
        });
    }

    void theEventsBehindAFrameAreThoseThatPassThroughIt()
    {
        size_t eventCount = 0;
        forEachTrial([&](Trial& trial) {
            const FrameSelection frame = anyFrame(trial);
            std::vector<size_t> expected;
            forEachKept(trial.events, trial.filter, trial.view.choice.range, trial.view,
                        [&](const Event& event, const FramePath& path) {
                            if (passesThrough(path, frame))
                                expected.push_back(&event - trial.events.data());
                        });
            std::ranges::stable_sort(expected, {}, [&](size_t event) { return trial.events[event].time; });
            std::vector<size_t> starts = {0};
            for (const EventBlock& block : trial.result->events().type->blocks)
                starts.push_back(starts.back() + block.size());
            std::vector<size_t> found;
            for (const EventRef& event : eventsBehind(*trial.result, frame))
                found.push_back(starts[event.block] + event.row);
            QCOMPARE(found, expected);
            eventCount += found.size();
        });
        QVERIFY(eventCount > 200);
    }

    void anEventsStackHasItsLinesAndFollowsTheTransforms()
    {
        View view;
        view.shape.transforms = {Transform::of(Transform::Kind::Hide, "glue")};
        const ResultPtr result
            = runQuery({profileOf({{{{"main", "src/app.c", 3}, {"glue", "app.c", 5}, {"work", "lib.c"}}}}), view});
        QCOMPARE(stackOf(*result, eventsBehind(*result, {}).at(0)), QStringList({"work", "main  app.c:3"}));
    }

    void modulesTotalTheStacksThroughThem()
    {
        forEachTrial([](Trial& trial) {
            trial.view.shape.by = Granularity::Function;
            trial.view.shape.groupBy.clear();
            trial.view.inverted = false;
            trial.run();
            const std::vector<Module> modules = modulesOf(*trial.result);
            for (const std::string name : {"one.c", "two.c"}) {
                const auto isInside = [&](const std::string& function) {
                    return function.size() == 1 && (function < "d") == (name == "one.c");
                };
                const auto found = std::ranges::find(modules, name, &Module::name);
                const Module module = found == modules.end() ? Module() : *found;
                QCOMPARE(module.weights.total, totalWhere(trial.sums, [&](const FramePath& path) {
                             return std::ranges::any_of(path, isInside);
                         }));
                QCOMPARE(module.weights.self,
                         totalWhere(trial.sums, [&](const FramePath& path) { return isInside(path.back()); }));
                for (const ModuleFunction& function : module.functions)
                    QCOMPARE(function.weights.total,
                             totalWhere(trial.sums, [&](const FramePath& path) { return holds(path, function.name); }));
            }
        });
    }

    void aPlantedValueExplainsItsFrame()
    {
        Events events = noise(1, 3000, 6);
        for (size_t index = 0; index < events.size(); ++index) {
            if (events[index].stack[1].function == "hot" ? index % 10 != 0 : index % 15 == 0)
                events[index].thread = "export";
        }
        QCOMPARE(findingsIn(events), QStringList{"thread = \"export\""});
        const Finding finding = explainFrame(*runQuery({profileOf(events)}), {"hot"}).at(0);
        QVERIFY(std::abs(finding.share - 0.9) < 0.04 && std::abs(finding.shareElsewhere - 1.0 / 15) < 0.02);
    }

    void noiseExplainsNothing()
    {
        for (uint32_t seed = 1; seed <= 40; ++seed)
            QCOMPARE(findingsIn(noise(seed, seed % 2 ? 60 : 600, seed % 4 < 2 ? 3 : 300)).join('|'), "");
    }

    void aRareValueAmongManyExplainsNothingHoweverHeavy()
    {
        Events events = noise(1, 3000, 1000);
        events.push_back({{{"main"}, {"hot"}}, 1000000, "rare", 0});
        QCOMPARE(findingsIn(events), QStringList());
    }

    void completesKeysAndValues()
    {
        const ResultPtr result = runQuery({profileOf(
            {{{}, 1, "main", 2048}, {{}, 5, "pool-1", 7}, {{}, 3, "pool \"2\"", 7}, {{}, 1, {}, 7, 0.5, true}})});
        const std::vector<std::pair<QString, QString>> cases = {
            {"th", "|thread"},
            {"size > 1 and i", "size > 1 and |`is daemon`|weight|size"},
            {"not (`is d", "not (|`is daemon`"},
            {"thread = ", "thread = |\"pool-1\"|\"pool \\\"2\\\"\"|\"main\""},
            {"thread != \"MA", "thread != |\"main\""},
            {"thread in (\"main\", \"pool-", "thread in (\"main\", |\"pool-1\""},
            {"size = 2", "size = |2KiB"},
            {"`is daemon` = t", "`is daemon` = |true"},
            {"thread = \"x and th", "thread = "},
            {"missing = ", "missing = "},
        };
        for (const auto& [typed, expected] : cases) {
            const Completions completions = completeFilter(*result, typed);
            QCOMPARE((QStringList{typed.left(completions.start)} + completions.words).join('|'), expected);
        }
        QCOMPARE(completeFilter(*result, "size > 1").words, QStringList());
    }

    void linesWeighWhatGosPprofLists()
    {
        QFile listing(FIXTURES "/go-cpu.list.txt");
        QVERIFY(listing.open(QIODevice::ReadOnly));
        using Lines = std::map<uint32_t, std::pair<int64_t, int64_t>>;
        Lines expected;
        const QRegularExpression row(R"((?m)^ *(?:(\d+)ms|\.) +(\d+)ms +(\d+):)");
        for (const QRegularExpressionMatch& match : row.globalMatch(listing.readAll()))
            expected[match.captured(3).toUInt()]
                = {match.captured(1).toLongLong() * 1000000, match.captured(2).toLongLong() * 1000000};
        QCOMPARE(expected.size(), size_t(11));

        const ResultPtr result = runQuery({loadProfile(sourcesNamed({FIXTURES "/go-cpu.pb.gz"}))});
        const std::optional<FrameRef> site = hottestFrame(*result, {"main.countPrimes"});
        QVERIFY(site);
        QCOMPARE(site->frame->line, 22U);
        Lines found;
        for (const auto& [line, total] : lineTotals(*result, *site, true))
            found[line] = {total.weights.self.value, total.weights.total.value};
        QCOMPARE(found, expected);
    }
};

QTEST_GUILESS_MAIN(AnalysesTest)
#include "tst_analyses.moc"
