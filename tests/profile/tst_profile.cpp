#include "base/decimal.h"
#include "base/error.h"
#include "base/parallel.h"
#include "base/printable.h"
#include "base/units.h"
#include "profile/attributesets.h"

#include <QTest>

using namespace emberglass;

class ProfileTest : public QObject {
    Q_OBJECT

    /// One event, with one attribute.
    static Recording recordingOf(Attribute attribute, Cell cell, Clock clock = Clock::Absent, int64_t time = noTime)
    {
        EventType type = {.name = "sample"};
        type.setEvents({0}, {time});
        type.addColumn(std::move(attribute), Column::constant(cell));
        return {.origin = {.format = "test", .clock = clock, .name = "origin"}, .types = {type}};
    }

    static ProfilePtr merged(std::initializer_list<Recording> recordings)
    {
        ProfileBuilder builder;
        for (const Recording& recording : recordings)
            builder.add(recording);
        return builder.snapshot();
    }

    static QString firstAttributeOf(const ProfilePtr& profile)
    {
        QStringList texts;
        const EventType& type = profile->types[0];
        for (const EventBlock& block : type.blocks)
            texts << toQString(type.attributes[0].toText(*block.columns[0].at(0), profile->code.strings));
        return texts.join(' ');
    }

private Q_SLOTS:
    void givesEqualStacksOneIdOnAnyThread()
    {
        constexpr size_t distinct = 5000;
        const auto depthOf = [](size_t number) -> size_t { return number % 500 == 0 ? 9000 : 1 + number / 2 % 7; };
        ProfileBuilder builder;
        std::vector<StackId> ids(4 * distinct);
        constexpr size_t sliceSize = 1000;
        parallelSlices(ids.size(), sliceSize, {}, [&](size_t begin, size_t end, size_t) {
            const bool isListed = begin / sliceSize % 3 != 0;
            StackList list = builder.stackList();
            for (size_t index = begin; index < end; ++index) {
                const size_t number = index % distinct;
                const std::vector frames(depthOf(number), builder.location(0, number / 2, {}));
                ids[index] = isListed ? StackId(list.add(frames, number % 2)) : builder.stack(frames, number % 2);
            }
            const Buffer<StackId> listed = list.take();
            for (size_t index = begin; isListed && index < end; ++index)
                ids[index] = listed[ids[index]];
        });
        const ProfilePtr profile = builder.snapshot();
        QCOMPARE(profile->stacks->size(), distinct + 1);
        for (size_t index = 0; index < ids.size(); ++index) {
            const size_t number = index % distinct;
            QCOMPARE(ids[index], ids[number]);
            QCOMPARE(profile->stacks->runs[ids[index]].size(), depthOf(number));
            QCOMPARE(profile->code.locations[profile->stacks->runs[ids[index]].back()].address, number / 2);
            QCOMPARE(bool(profile->stacks->truncated[ids[index]]), number % 2 == 1);
        }
    }

    void widensAKeyOnWhoseKindFilesDisagree()
    {
        const Recording minusOne = recordingOf({.key = "k"}, -1);
        const Recording half = recordingOf({.key = "k", .kind = ValueKind::Double}, Value::ofDouble(0.5).cell);
        const Recording greatest = recordingOf({.key = "k", .kind = ValueKind::Unsigned}, -1);
        QCOMPARE(merged({minusOne, half})->types[0].attributes[0].kind, ValueKind::Double);
        QCOMPARE(firstAttributeOf(merged({minusOne, half})), "-1 0.5");
        QCOMPARE(firstAttributeOf(merged({minusOne, greatest})), "-1 18446744073709551615");
        QCOMPARE(firstAttributeOf(merged({recordingOf({.key = "k", .kind = ValueKind::Bool}, 1), half})), "true 0.5");
    }

    void tellsOfRoundingOnlyWhereItMatters()
    {
        const auto weighing = [](double weight) {
            return recordingOf({.key = "w", .kind = ValueKind::Double, .isMeasure = true},
                               Value::ofDouble(weight).cell);
        };
        QVERIFY(merged({weighing(1.0 / 3), weighing(1e6)})->notices.empty());
        QCOMPARE(merged({weighing(1e-9), weighing(1e15)})->notices.size(), size_t(1));
    }

    void keepsAFilesOwnFileAttribute()
    {
        const ProfilePtr profile = merged({recordingOf({.key = "file"}, 1), recordingOf({.key = "file"}, 2)});
        QCOMPARE(profile->types[0].attributes.size(), size_t(1));
        QCOMPARE(firstAttributeOf(profile), "1 2");
    }

    void keepsDatesApartAndStartsOtherClocksTogether()
    {
        const ProfilePtr profile
            = merged({recordingOf({"k"}, 0, Clock::Date, earliestDate + 500),
                      recordingOf({"k"}, 0, Clock::Date, earliestDate), recordingOf({"k"}, 0, Clock::Monotonic, 77),
                      recordingOf({"k"}, 0, Clock::Date, 1000), recordingOf({"k"}, 0)});
        std::vector<int64_t> times;
        for (const EventBlock& block : profile->types[0].blocks)
            times.push_back(block.timeAt(0));
        QCOMPARE(times, (std::vector<int64_t>{500, 0, 0, 0, noTime}));
        QCOMPARE(profile->startDate, earliestDate);
    }

    void makesASecondAttributeOfASecondUnit()
    {
        ProfileBuilder builder;
        AttributeSets sets;
        Codes codes;
        for (const char* unit : {"ms", "milliseconds", "s"})
            codes.push_back(sets.add(std::array{KeyValue{builder.string("wait"), builder.string(unit), {}}}));
        EventType type;
        sets.addColumnsTo(type, codes, builder);
        QCOMPARE(type.attributes.size(), size_t(2));
        QCOMPARE(type.attributes[1].key, "wait:s");
        QVERIFY(type.blocks[0].columns[0].at(1) && !type.blocks[0].columns[0].at(2));
    }

    void readsAndWritesDecimalsExactly()
    {
        QCOMPARE(parseDecimal("-0.250"), (Decimal{-25, 2}));
        QCOMPARE(parseDecimal("1.5e+06"), (Decimal{1'500'000, 0}));
        QCOMPARE(parseDecimal("1e-30"), (Decimal{0, 0, true}));
        for (const char* text : {"", ".", "1,5", "1e", "0x10", "1e19"})
            QVERIFY2(!parseDecimal(text), text);
        QCOMPARE(decimalText(-50, 3), "-0.05");
    }

    void followsTheLocaleOnlyForPeople()
    {
        QCOMPARE(formatQuantity(533e6, "ns", QLocale::c()), "533 ms");
        QCOMPARE(formatQuantity(1.2 * (1 << 30), "bytes", QLocale::German), "1,2 GiB");
        QCOMPARE(formatShare(1e-9, QLocale::c()), "< 0.01 %");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(doubleText(0.5), "0.5");
        QCOMPARE(parseDecimal("0.5"), (Decimal{5, 1}));
    }

    void makesControlCharactersVisible() { QCOMPARE(printable(std::string_view("\x1b[2J")), "␛[2J"); }

    void nestedLoopsShareTheCores()
    {
        std::atomic<size_t> working = 0;
        std::atomic<size_t> excess = 0;
        std::atomic<size_t> calls = 0;
        parallelFor(8, {}, [&](size_t, size_t) {
            parallelFor(8, {}, [&](size_t, size_t) {
                excess += ++working > workerCount();
                QTest::qSleep(1);
                --working;
                ++calls;
            });
        });
        QCOMPARE(calls, 64U);
        QCOMPARE(excess, 0U);
    }

    void reportsTheFirstFailureOfParallelWork()
    {
        QString message;
        try {
            parallelFor(100, {}, [](size_t index, size_t) { throw Error(QString::number(index)); });
        } catch (const Error& failure) {
            message = failure.message();
        }
        QCOMPARE(message, "0");
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "tst_profile.moc"
