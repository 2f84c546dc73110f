#include "formats/loader.h"
#include "query/naiveengine.h"

#include <QTest>

#include <cstdlib>

namespace {

/// What a step allocates stands for its cost: unlike its time, that is the same in every run.
std::atomic<size_t> allocatedBytes = 0;

} // namespace

#ifndef __SANITIZE_ADDRESS__ // It has its own, and then only the other checks of the first test count.
void* operator new(size_t size)
{
    allocatedBytes += size;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept
{
    std::free(memory);
}
#endif

using namespace emberglass;
using namespace emberglass::plain;

namespace {

Recording messageOf(const Events& events, bool isFirst, ProfileBuilder& builder)
{
    Recording message = {{.format = "plain", .clock = Clock::Monotonic, .start = 0}};
    message.types.push_back(blockOf(events, {}, builder));
    message.continuedOrigin = isFirst ? std::nullopt : std::optional<uint32_t>(0);
    return message;
}

/// 200 events a second, on 20 stacks and 4 threads.
SourcePtr otlpMessageAt(int second)
{
    QStringList samples;
    for (int sample = 0; sample < 200; ++sample) {
        samples << QString(R"({"stackIndex":%1,"attributeIndices":[%2],"values":[3],"timestampsUnixNano":["%3"]})")
                       .arg(sample % 20 + 1)
                       .arg(sample / 20 % 4)
                       .arg(2 * earliestDate + second * 1'000'000'000LL + sample);
    }
    QStringList strings = {R"("")"};
    QStringList functions = {"{}"};
    QStringList locations = {"{}"};
    QStringList stacks = {"{}"};
    for (int index = 1; index <= 20; ++index) {
        strings << QString(R"("f%1")").arg(index);
        functions << QString(R"({"nameStrindex":%1})").arg(index);
        locations << QString(R"({"lines":[{"functionIndex":%1}]})").arg(index);
        stacks << QString(R"({"locationIndices":[%1,1]})").arg(index);
    }
    QStringList threads;
    for (const char* name : {"a", "b", "c", "d"})
        threads << QString(R"({"key":"thread","value":{"stringValue":"%1"}})").arg(name);
    const QString json
        = QString(R"({"resourceProfiles":[{"scopeProfiles":[{"profiles":[{"sampleType":{},"samples":[%1]}]}]}],)"
                  R"("dictionary":{"stringTable":[%2],"functionTable":[%3],"locationTable":[%4],"stackTable":[%5],)"
                  R"("attributeTable":[%6]}})")
              .arg(samples.join(','), strings.join(','), functions.join(','), locations.join(','), stacks.join(','),
                   threads.join(','));
    return sourceOfBytes(json.toStdString(), "stream");
}

/// Spoils a block, so that any query which reads it again gets another answer.
void scramble(const EventBlock& block)
{
    std::ranges::fill(const_cast<Buffer<StackId>&>(*block.stacks), StackId(0));
    std::ranges::fill(const_cast<Buffer<int64_t>&>(*block.times), noTime);
    for (const Column& column : block.columns)
        std::ranges::fill(const_cast<Buffer<Cell>&>(column.values->cells), 0);
}

int64_t totalOf(const Result& result)
{
    return result.topDown->total(result.topDown->root()).value;
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThousandMessagesCostNoMoreForThoseBefore_data()
    {
        QTest::addColumn<bool>("isGrouped");
        QTest::newRow("by stack") << false;
        QTest::newRow("grouped") << true;
    }

    void aThousandMessagesCostNoMoreForThoseBefore()
    {
        QFETCH(bool, isGrouped);
        View view = {.choice = {.where = R"(thread != "a")", .range = {.from = 0}}, .search = {"f1"}};
        view.shape.groupBy.resize(isGrouped, "thread");
        Loader loader;
        ResultPtr result;
        std::vector<size_t> costs;
        for (int second = 0; second < 1000; ++second) {
            const SourcePtr message = otlpMessageAt(second);
            const size_t before = allocatedBytes;
            const ResultPtr previous = std::exchange(result, runQuery({loader.load({message}), view}, result));
            costs.push_back(allocatedBytes - before);
            QCOMPARE(totalOf(*result), (second + 1) * 140 * 3);
            QVERIFY(!previous || (previous->shaped == result->shaped && totalOf(*previous) == second * 140 * 3));
            scramble(result->events().type->blocks[second]);
        }
        QCOMPARE(result->profile().origins.size(), 1U);
        const auto meanOf = [&](size_t first, size_t count) {
            return std::ranges::fold_left(std::span(costs).subspan(first, count), 0.0, std::plus()) / double(count);
        };
        qInfo("bytes for each message: %.0f at first, %.0f at last", meanOf(10, 90), meanOf(500, 500));
        QVERIFY(meanOf(500, 500) <= 1.05 * meanOf(10, 90));
    }

    void aViewThatIsKeptUpHasTheNaiveSums()
    {
        for (uint32_t seed = 1; seed <= 100; ++seed) {
            Dice dice(seed);
            const Filter filter = dice.filter();
            const View view
                = {.choice = {{}, std::array{"", "size", "events"}[dice.below(3)], filter.text, dice.range()},
                   .shape = dice.shape(),
                   .inverted = dice.oneIn(3)};
            ProfileBuilder builder;
            Events all;
            ResultPtr result;
            for (int round = 0; round < 8; ++round) {
                for (int messages = 1 + dice.below(2); messages > 0; --messages) {
                    const Events events = dice.events(1 + dice.below(20));
                    builder.add(messageOf(events, all.empty(), builder));
                    all.append_range(events);
                }
                const ProfilePtr profile = builder.snapshot();
                if (dice.oneIn(3)) // As a query does that is cancelled at its very end.
                    static_cast<void>(runQuery({profile, view}, result));
                result = runQuery({profile, view}, result);
                Sums sums;
                addEvents(sums, &Weights::value, all, filter, view.choice, view);
                QCOMPARE(linesOf(*result->tree()), linesOf(sums));
            }
        }
    }

    void theLatestReadingOrSnapshotTakesOver()
    {
        for (const MeasureKind kind : {MeasureKind::Level, MeasureKind::Snapshot}) {
            ProfileBuilder builder;
            ResultPtr result;
            // The third comes late.
            for (const auto [time, weight, latest] : {std::array{1, 5, 5}, {7, 2, 2}, {4, 9, 2}, {8, 3, 3}}) {
                Recording message = messageOf({{.stack = {{"a"}}, .weight = weight, .time = time}}, !result, builder);
                message.types[0].attribute("weight")->meaning.kind = kind;
                message.types[0].onlyBlock().snapshotTime = time;
                builder.add(std::move(message));
                result = runQuery({builder.snapshot()}, result);
                QCOMPARE(totalOf(*result), latest);
            }
        }
    }

    void earlierBlocksFollowWhenALaterOneChangesAnAttribute()
    {
        Loader loader;
        ResultPtr result = runQuery({loader.load({sourceOfBytes("a 2\n", "stream")})});
        const ProfilePtr first = result->events().profile;
        result = runQuery({loader.load({sourceOfBytes("a 0.25\nb 1\n", "stream")})}, result);
        QCOMPARE(result->scale().exactText(totalOf(*result)), "3.25");
        result = runQuery({loader.load({sourceOfBytes("c 1\n", "other")}), {.shape = {.groupBy = {"file"}}}}, result);
        QCOMPARE(linesOf(*result->tree()).join('|'), "file=other;c 100|file=stream;a 225|file=stream;b 100");
        QCOMPARE(linesOf(*runQuery({first})->tree()).join('|'), "a 2");
    }

    void aRefusedMessageLeavesNothing()
    {
        const auto withKeys = [](const std::string& prefix, bool isFirst, ProfileBuilder& builder) {
            Recording message = messageOf({{{{prefix}}}}, isFirst, builder);
            std::vector<std::pair<Attribute, Column>> columns(6000);
            for (int number = 0; auto& [attribute, column] : columns)
                attribute.key = prefix + std::to_string(number++);
            message.types[0].addColumns(std::move(columns));
            return message;
        };
        ProfileBuilder builder;
        builder.add(withKeys("a", true, builder));
        const ProfilePtr before = builder.snapshot();
        // Only together do the two have too many attributes.
        const auto addAnother = [&] {
            builder.add(withKeys("b", false, builder));
            static_cast<void>(builder.snapshot());
        };
        QVERIFY_THROWS_EXCEPTION(FatalError, builder.transact(addAnother));
        builder.add(messageOf({{{{"a"}}}}, false, builder));
        const ProfilePtr after = builder.snapshot();
        QCOMPARE(after->code.strings.size(), before->code.strings.size());
        QCOMPARE(after->stacks->size(), before->stacks->size());
        QCOMPARE(after->types[0].attributes.size(), before->types[0].attributes.size());
        QCOMPARE(linesOf(*runQuery({after})->tree()).join('|'), "a 2");

        Loader loader;
        QVERIFY_THROWS_EXCEPTION(
            Error, static_cast<void>(loader.load({sourceOfBytes("lost 1\n", "a"), sourceOfBytes("\1", "b")})));
        const ProfilePtr kept = loader.load({sourceOfBytes("kept 1\n", "a")});
        QCOMPARE(kept->origins.size(), 1U);
        QCOMPARE(kept->stacks->size(), 2U);
    }
};

QTEST_GUILESS_MAIN(GrowthTest)
#include "tst_growth.moc"
