#include "query/analyses/timeline.h"
#include "query/naiveengine.h"

#include <QTest>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

/// Events of one process that were written together.
struct Batch {
    uint64_t process;
    int64_t time;
    Events events;
};

std::vector<Batch> batchesOf(Dice& dice)
{
    std::vector<Batch> batches;
    for (int64_t time = 0; time < 100; time += 1 + dice.below(20)) {
        Batch& batch = batches.emplace_back(1 + dice.below(3), time, dice.events(1 + dice.below(12), false));
        for (Event& event : batch.events)
            event.time = time;
    }
    return batches;
}

ProfilePtr profileOfBatches(const std::vector<Batch>& batches, MeasureKind kind)
{
    ProfileBuilder builder;
    Recording recording = {{.format = "plain", .clock = Clock::Monotonic, .start = 0}};
    for (const Batch& batch : batches) {
        EventType& part = recording.types.emplace_back(blockOf(batch.events, {}, builder));
        part.attribute("weight")->meaning.kind = kind;
        part.attribute("thread")->role = AttributeRole::Gauge;
        part.onlyBlock().process = batch.process;
        if (kind == MeasureKind::Snapshot)
            part.onlyBlock().snapshotTime = batch.time;
    }
    builder.add(std::move(recording));
    return builder.snapshot();
}

bool liesIn(const TimeRange& range, int64_t time)
{
    return time >= range.from.value_or(0) && time < range.to.value_or(1000);
}

Events latestSnapshotsOf(const std::vector<Batch>& batches, const TimeRange& range)
{
    std::map<uint64_t, Events> latest;
    for (const Batch& batch : batches) {
        if (liesIn(range, batch.time))
            latest[batch.process] = batch.events;
    }
    Events events;
    for (const auto& [process, own] : latest)
        events.insert(events.end(), own.begin(), own.end());
    return events;
}

Events latestReadingsOf(const std::vector<Batch>& batches, const Filter& filter, const View& view)
{
    std::map<std::pair<uint64_t, std::string>, Event> latest;
    for (const Batch& batch : batches) {
        for (const Event& event : batch.events) {
            std::string gauge = groupOf(event, "thread");
            for (const std::string& key : view.shape.groupBy)
                gauge += groupOf(event, key);
            if (liesIn(view.choice.range, batch.time) && filter.accepts(event))
                latest[{batch.process, gauge}] = event;
        }
    }
    Events events;
    for (const auto& [gauge, event] : latest)
        events.push_back(event);
    return events;
}

} // namespace

class MomentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheLatestCount()
    {
        for (uint32_t seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const std::vector<Batch> batches = batchesOf(dice);
            const bool isLevel = dice.oneIn(2);
            const ProfilePtr profile = profileOfBatches(batches, isLevel ? MeasureKind::Level : MeasureKind::Snapshot);
            ResultPtr result;
            for (int step = 0; step < 4; ++step) {
                const Filter filter = dice.filter(1);
                const View view = {.choice = {{}, {}, filter.text, dice.range()}, .shape = dice.shape()};
                Sums expected;
                addEvents(expected, &Weights::value,
                          isLevel ? latestReadingsOf(batches, filter, view)
                                  : latestSnapshotsOf(batches, view.choice.range),
                          filter, view.choice, view);
                result = runQuery({profile, view}, result);
                QVERIFY2(linesOf(*result->tree()) == linesOf(expected), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void theTimelineAddsUpNoMoments()
    {
        std::vector<Batch> batches;
        for (const int64_t time : {0, 1, 2, 50, 51})
            batches.push_back({1, time, {{.stack = {{"a"}}, .weight = 100 + time, .time = time}}});
        for (const MeasureKind kind : {MeasureKind::Snapshot, MeasureKind::Level}) {
            const Timeline timeline = timelineOf(*runQuery({profileOfBatches(batches, kind)}), {{0, 100}, 2});
            QCOMPARE(timeline.lanes[0].bins[0].weight, 102);
            QCOMPARE(timeline.lanes[0].bins[1].weight, 151);
        }
    }

    void anExportOfDataKeepsEveryReading()
    {
        const std::vector<Batch> batches = {{1, 0, {{.stack = {{"a"}}, .weight = 3, .time = 0}}},
                                            {1, 1, {{.stack = {{"b"}}, .weight = 4, .time = 1}}}};
        const ProfilePtr profile = profileOfBatches(batches, MeasureKind::Level);
        const ResultPtr shown = runQuery({profile});
        QCOMPARE(linesOf(*shown->tree()), QStringList("b 4"));
        QCOMPARE(linesOf(*runQuery({.profile = profile, .keepsEveryReading = true}, shown)->tree()),
                 (QStringList{"a 3", "b 4"}));
    }

    void samplesFollowTheirWeights()
    {
        for (uint32_t seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            Events events = dice.events(40, false);
            std::ranges::for_each(events, [](Event& event) { ++event.weight; });
            auto profile = std::make_shared<Profile>(*profileOf(events));
            profile->types[0].attribute("weight")->meaning.samples = eventCountMeasure;
            const Filter filter = dice.filter();
            const View view
                = {.choice = {{}, {}, filter.text, dice.range()}, .shape = dice.shape(), .inverted = dice.oneIn(2)};
            Sums counts;
            addEvents(counts, &Weights::value, events, filter, {{}, "events", {}, view.choice.range}, view);
            const CallTreePtr tree = runQuery({profile, view})->tree();
            for (const Node& node : tree->children(tree->root())) {
                const auto isUnder = [&](const FramePath& path) { return path[0] == tree->label(node).name; };
                QCOMPARE(tree->samples(node).value_or(Weights()).value, totalWhere(counts, isUnder).value);
            }
        }
    }
};

QTEST_GUILESS_MAIN(MomentsTest)
#include "tst_moments.moc"
