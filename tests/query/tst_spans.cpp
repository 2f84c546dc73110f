#include "base/tr.h"
#include "query/analyses/flamechart.h"
#include "query/analyses/quantiles.h"
#include "query/analyses/threadrows.h"
#include "query/trial.h"

using namespace emberglass;
using namespace emberglass::plain;

namespace {

constexpr int lastMoment = 160;

/// Each event lasts as long as it weighs.
Events spansOf(Dice& dice)
{
    Events events = dice.events(1 + dice.below(60), false);
    for (Event& event : events) {
        event.time = dice.below(100);
        event.weight = dice.oneIn(6) ? 0 : dice.below(50);
    }
    return events;
}

ProfilePtr profileOfSpans(const Events& events, const Events& requests = {})
{
    ProfileBuilder builder;
    Recording recording = {{.format = "plain", .clock = Clock::Monotonic, .start = 0, .name = "plain"}};
    for (const Events* all : {&events, &requests}) {
        for (size_t begin = 0; begin < all->size(); begin += 25) {
            const auto block = std::span(*all).subspan(begin, std::min<size_t>(25, all->size() - begin));
            EventType& type = recording.types.emplace_back(blockOf(block, "nanoseconds", builder, {MeasureKind::Span}));
            type.attribute("thread")->role = AttributeRole::Thread;
            type.encloses = all == &requests;
            type.name = type.encloses ? "request" : "sample";
        }
    }
    builder.add(std::move(recording));
    return builder.snapshot();
}

bool covers(const Event& event, int64_t moment)
{
    return *event.time <= moment && moment < *event.time + event.weight;
}

/// Of those around that moment, the one that started last; then the shortest. Null if there is none.
const Event* innermostAt(const Events& events, const std::optional<std::string>& thread, int64_t moment, bool& isTie)
{
    const auto rankOf = [](const Event& event) { return std::pair(*event.time, -event.weight); };
    const Event* best = nullptr;
    isTie = false;
    for (const Event& event : events) {
        if (!thread || event.thread != thread || !covers(event, moment) || (best && rankOf(event) < rankOf(*best)))
            continue;
        isTie = best && rankOf(event) == rankOf(*best);
        best = &event;
    }
    return best;
}

ResultPtr resultFor(const ProfilePtr& profile, const EventChoice& choice)
{
    View view;
    view.choice = choice;
    return runQuery({profile, view});
}

int64_t totalOf(const ProfilePtr& profile, const EventChoice& choice)
{
    const CallTreePtr tree = resultFor(profile, choice)->tree();
    return tree->total(tree->root()).value;
}

} // namespace

class SpansTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpanCountsByItsMomentsInTheRange()
    {
        for (uint32_t seed = 1; seed <= 100; ++seed) {
            Dice dice(seed);
            const Events events = spansOf(dice);
            const int from = dice.below(100);
            const int to = from + 1 + dice.below(60);
            Sums expected;
            int64_t touching = 0;
            for (const Event& event : events) {
                int64_t moments = 0;
                for (int moment = from; moment < to; ++moment)
                    moments += covers(event, moment);
                if (moments > 0)
                    expected[*pathOf(event, {})].value += moments;
                touching += moments > 0 || (*event.time >= from && *event.time < to);
            }
            const ProfilePtr profile = profileOfSpans(events);
            QCOMPARE(linesOf(*resultFor(profile, {.range = {from, to}})->tree()), linesOf(expected));
            QCOMPARE(totalOf(profile, {.measure = "events", .range = {from, to}}), touching);
        }
    }

    void rangesThatTileTheProfileAddUpToTheWhole()
    {
        for (uint32_t seed = 1; seed <= 60; ++seed) {
            Dice dice(seed);
            const ProfilePtr profile = profileOfSpans(spansOf(dice));
            for (const char* measure : {"weight", "size"}) {
                int64_t sum = 0;
                for (int from = 0, to = 0; from < lastMoment; from = to) {
                    to = from + 1 + dice.below(30);
                    sum += totalOf(profile, {.measure = measure, .range = {from, to}});
                }
                QCOMPARE(sum, totalOf(profile, {.measure = measure}));
            }
        }
    }

    void eachBinOfTheTimelineWeighsWhatItsRangeDoes()
    {
        for (uint32_t seed = 1; seed <= 30; ++seed) {
            Dice dice(seed);
            const ProfilePtr profile = profileOfSpans(spansOf(dice));
            const Timeline timeline = timelineOf(*resultFor(profile, {.range = {40, 41}}), {{10, 150}, 20});
            for (int bin = 0; bin < 20; ++bin)
                QCOMPARE(timeline.lanes[0].bins[bin].weight,
                         double(totalOf(profile, {.range = {10 + 7 * bin, 17 + 7 * bin}})));
        }
    }

    void anEventHasTheFieldsOfTheInnermostSpanOnItsThread()
    {
        int enclosed = 0;
        for (uint32_t seed = 1; seed <= 100; ++seed) {
            Dice dice(seed);
            const Events events = spansOf(dice);
            const Events requests = spansOf(dice);
            const ProfilePtr profile = profileOfSpans(events, requests);
            const EventType& type = *profile->findType("sample");
            const size_t column = requireAttribute(type, "request.size");
            for (size_t index = 0; index < events.size(); ++index) {
                bool isTie = false;
                const Event* around = innermostAt(requests, events[index].thread, *events[index].time, isTie);
                enclosed += around != nullptr;
                if (!isTie)
                    QVERIFY(type.blocks[index / 25].column(column).at(index % 25)
                            == (around ? around->size : std::nullopt));
            }
        }
        QVERIFY(enclosed > 500);
    }

    void aFlameChartAndAThreadsRowHoldEachMomentOnce()
    {
        for (uint32_t seed = 1; seed <= 60; ++seed) {
            Dice dice(seed);
            Events events = spansOf(dice);
            for (Event& event : events) {
                event.weight += 1;
                event.thread = dice.oneIn(2) ? "one" : "two";
            }
            const ProfilePtr profile = profileOfSpans(events);
            const FlameChart chart = flameChartOf(*resultFor(profile, {}), {});
            const CallTree& tree = *chart.result->topDown;
            PathReader read(tree.paths());
            double busy = 0;
            for (int moment = 0; moment < tree.width(tree.root()); ++moment) {
                bool isTie = false;
                const Event* expected = innermostAt(events, chart.result->chartThread, moment, isTie);
                FramePath path;
                for (const LabelId label : read(tree.rowAt(moment, 0, tree.root().end)))
                    path.emplace_back(tree.labels()[label].name);
                QVERIFY(isTie || path == (expected ? *pathOf(*expected, {}) : FramePath()));
                busy += expected && moment >= 20 && moment < 70;
            }
            const ThreadRows threads = threadRowsOf(profile, profile->types[0]);
            QCOMPARE(std::ranges::find(threads.rows, chart.result->chartThread, &ThreadRow::name)->busyTime({20, 70}),
                     busy);
        }
    }

    void quantilesAreValuesThatOccur()
    {
        Events events;
        for (int size = 200; size > 0; --size)
            events.push_back({{{"a"}}, 1, size % 2 ? "odd" : "even", size});
        View view;
        view.shape.groupBy = {"thread"};
        const ResultPtr result = runQuery({profileOf(events), view});
        QStringList rows;
        for (const Quantiles& row : quantilesOf(*result, requireAttribute(*result->events().type, "size")))
            rows << QStringLiteral("%1 %2 %3 %4 %5")
                        .arg(toQString(row.group))
                        .arg(row.count)
                        .arg(row.median)
                        .arg(row.p99)
                        .arg(row.greatest);
        QCOMPARE(rows, QStringList({" 200 100 198 200", "thread=even 100 100 198 200", "thread=odd 100 99 197 199"}));
    }
};

QTEST_GUILESS_MAIN(SpansTest)
#include "tst_spans.moc"
