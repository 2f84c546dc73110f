// Times each kind of query, from a finished view to the boxes of the next: bench_queries [FILE...]
// With no files, it makes profiles of several workloads.

#include "changes.h"
#include "flame/layout.h"
#include "formats/loader.h"
#include "query/functions.h"
#include "query/query.h"

#include <QElapsedTimer>

#include "query/analyses/flamechart.h"
#include "query/analyses/threadrows.h"
#include <cstdio>
#include <random>

using namespace emberglass;

namespace {

struct Workload {
    const char* name;
    size_t eventCount;
    size_t stackCount;
    size_t depth;
    size_t functionCount;
};

constexpr std::array workloads = {
    Workload{"10 M events", 10'000'000, 200'000, 60, 20'000},
    Workload{"1 M stacks", 1'000'000, 1'000'000, 60, 20'000},
    Workload{"30,000 deep", 1'000, 100, 30'000, 20'000},
    Workload{"1 M children", 1'000'000, 1'000'000, 2, 1'000'000},
};

/// Each stack branches off an earlier one, as real ones do.
std::vector<StackId> makeStacks(const Workload& workload, std::mt19937& random, ProfileBuilder& builder)
{
    std::vector<LocationId> locations(workload.functionCount);
    for (size_t index = 0; index < locations.size(); ++index) {
        const std::string name = "pkg" + std::to_string(index % 100) + ".Class.method" + std::to_string(index);
        locations[index] = builder.location({.function = builder.function({.name = builder.string(name)})});
    }
    std::vector<LocationId> frames(workload.stackCount * workload.depth, locations[0]);
    std::vector<StackId> stacks(workload.stackCount);
    for (size_t index = 0; index < stacks.size(); ++index) {
        const std::span stack = std::span(frames).subspan(index * workload.depth, workload.depth);
        const size_t shared = index == 0 ? 1 : 1 + random() % (workload.depth - 1);
        if (index > 0)
            std::copy_n(&frames[random() % index * workload.depth], shared, stack.begin());
        std::ranges::generate(stack.subspan(shared), [&] { return locations[random() % locations.size()]; });
        stack.back() = locations[index % locations.size()];
        stacks[index] = builder.stack(stack);
    }
    return stacks;
}

ProfilePtr makeProfile(const Workload& workload)
{
    constexpr size_t blockSize = 200'000; // About a JFR chunk's.
    constexpr uint32_t threadCount = 8;
    std::mt19937 random(1);
    ProfileBuilder builder;
    builder.countInput(workload.stackCount * workload.depth);
    const std::vector<StackId> known = makeStacks(workload, random, builder);
    Recording recording = {{.format = "generated", .clock = Clock::Monotonic}};
    for (size_t begin = 0; begin < workload.eventCount; begin += blockSize) {
        Buffer<StackId> stacks;
        Buffer<int64_t> times;
        Values sizes;
        Values threads;
        for (size_t event = begin; event < std::min(begin + blockSize, workload.eventCount); ++event) {
            const size_t stack = event < known.size() ? event : random() % known.size();
            stacks.push_back(known[stack]);
            times.push_back(int64_t(event) * 1000);
            sizes.append(Cell(16 + random() % 4096));
            // A stack runs on two of the threads.
            threads.append(builder.string("thread-" + std::to_string((stack + random() % 2) % threadCount)));
        }
        EventType& type = recording.types.emplace_back(EventType{.name = "allocations", .defaultMeasure = "size"});
        type.setEvents(std::move(stacks), std::move(times));
        type.addColumn({.key = "thread", .kind = ValueKind::Text}, Column::ofTexts(threads));
        type.addColumn({.key = "size", .unit = "bytes", .isMeasure = true}, Column::of(std::move(sizes)));
    }
    builder.add(std::move(recording));
    return builder.snapshot();
}

double medianMilliseconds(const std::function<void()>& work)
{
    std::array<double, 3> times = {};
    for (double& time : times) {
        QElapsedTimer clock;
        clock.start();
        work();
        time = double(clock.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[1];
}

ResultPtr draw(const Query& query, const ResultPtr& previous)
{
    constexpr double width = 2000;
    ResultPtr result = runQuery(query, previous);
    const CallTree& tree = *result->tree();
    if (layOutFlame(tree, Viewport::of(tree, tree.follow(query.view.zoom)), width).empty())
        throw Error(QStringLiteral("A query left nothing to draw."));
    return result;
}

void timeQueries(const char* name, const ProfilePtr& profile)
{
    const EventType& type = *std::ranges::max_element(
        profile->types, {}, [](const EventType& each) { return std::pair(each.hasStacks, each.eventCount); });
    Query start = {profile};
    start.view.choice.type = type.name;
    const ResultPtr first = draw(start, nullptr);
    const CallTree& tree = *first->topDown;
    std::printf("\n%s: %s, %zu events, %zu distinct paths\n", name, type.name.c_str(), type.eventCount,
                tree.paths().rows().size());
    const auto print = [](const char* kind, const std::function<void()>& work) {
        std::printf("  %-16s %8.1f ms\n", kind, medianMilliseconds(work));
    };
    const auto time = [&](const char* kind, const std::function<void(View&)>& change) {
        Query query = start;
        change(query.view);
        print(kind, [&] { draw(query, first); });
    };
    print("first view", [&] { draw(start, nullptr); });
    forEachChange(*first, time);
    print("function totals", [&] { static_cast<void>(functionTotals(tree)); });
}

/// A thousand threads, each of which is in a request all the time, and takes ten steps in each.
ProfilePtr makeIncident()
{
    constexpr size_t threadCount = 1000;
    constexpr int64_t stepLength = 1'000'000;
    const Workload workload = {"", 10'000'000, 20'000, 30, 5'000};
    std::mt19937 random(1);
    ProfileBuilder builder;
    builder.countInput(workload.eventCount);
    const std::vector<StackId> known = makeStacks(workload, random, builder);
    Values names;
    for (size_t thread = 0; thread < threadCount; ++thread)
        names.append(builder.string("worker-" + std::to_string(thread)));
    Recording recording = {{.format = "generated", .clock = Clock::Monotonic}};
    for (const int64_t steps : {1, 10}) {
        constexpr size_t blockSize = 200'000;
        for (size_t begin = 0; begin < workload.eventCount / steps; begin += blockSize) {
            Buffer<StackId> stacks;
            Buffer<int64_t> times;
            Codes threads;
            Values kinds;
            for (size_t event = begin; event < begin + blockSize; ++event) {
                stacks.push_back(known[random() % known.size()]);
                times.push_back(int64_t(event / threadCount) * steps * stepLength);
                threads.push_back(event % threadCount);
                kinds.append(Cell(random() % 8));
            }
            EventType& type = recording.types.emplace_back(
                EventType{.name = steps == 1 ? "step" : "request", .defaultMeasure = "time", .encloses = steps > 1});
            type.setEvents(std::move(stacks), std::move(times));
            type.addColumn({.key = "thread", .kind = ValueKind::Text, .role = AttributeRole::Thread},
                           Column::of(names, std::make_shared<const Codes>(std::move(threads))));
            type.addColumn({.key = "time", .unit = "nanoseconds", .isMeasure = true, .meaning = {MeasureKind::Span}},
                           Column::constant(steps * stepLength));
            type.addColumn({.key = "kind"}, Column::of(std::move(kinds)));
        }
    }
    builder.add(std::move(recording));
    return builder.snapshot();
}

void timeIncident()
{
    const ProfilePtr profile = makeIncident();
    std::printf("\n10 M spans on 1,000 threads\n");
    const auto once = [](const char* kind, const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        work();
        std::printf("  %-24s %8.1f ms\n", kind, double(clock.nsecsElapsed()) / 1e6);
    };
    Query query = {profile};
    query.view.choice.type = "step";
    const ResultPtr first = draw(query, nullptr);
    const TimeSpan whole = wholeSpan(*first);
    const EventType& type = *first->events().type;
    ThreadRows threads;
    once("open the threads", [&] { threads = threadRowsOf(profile, type); });
    once("rank them", [&] { static_cast<void>(threads.rankedPools({whole.to / 3, whole.to / 2})); });
    once("pan 80 rows of them", [&] {
        std::vector<const ThreadSlice*> pixels(1200);
        for (const ThreadRow& row : std::span(threads.rows).first(80))
            row.sample(whole, pixels);
    });
    ResultPtr chart;
    once("open a flame chart", [&] { chart = flameChartOf(*first, {}).result; });
    once("pan it", [&] {
        static_cast<void>(layOutFlame(*chart->topDown, Viewport::of(*chart->topDown, chart->topDown->root()), 1200));
    });
    once("timeline or heat map", [&] { static_cast<void>(timelineOf(*first, {whole, 500})); });
    once("join with the requests", [&] {
        parallelFor(type.blocks.size(), {}, [&](size_t block, size_t) {
            static_cast<void>(type.blocks[block].column(requireAttribute(type, "request.kind")));
        });
    });
    query.view.shape.groupBy = {"kind"};
    once("group", [&] { draw(query, first); });
}

} // namespace

int main(int argc, char** argv)
{
    try {
        std::puts("Queries, median of 3.");
        for (const char* path : std::span(argv, argc).subspan(1))
            timeQueries(path, loadProfile(sourcesNamed({QString::fromLocal8Bit(path)})));
        for (const Workload& workload : std::span(workloads).first(argc > 1 ? 0 : workloads.size()))
            timeQueries(workload.name, makeProfile(workload));
        if (argc == 1)
            timeIncident();
        std::puts("");
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
