#include "formats/reading.h"

namespace emberglass::testing {

class OtlpTest : public QObject {
    Q_OBJECT

    static Blob timestamps(std::initializer_list<uint64_t> times)
    {
        Blob content;
        for (const uint64_t time : times)
            content += littleEndian(time, 8);
        return nested(5, content);
    }

    static Blob withAttribute(const Blob& value)
    {
        return otlpWithSamples({number(1, 1) + packed(4, {1}) + packed(2, {2})},
                               nested(6, number(1, 4) + nested(2, value)));
    }

private Q_SLOTS:
    void readsWhatTheOfficialClassesWrite_data()
    {
        QTest::addColumn<Blob>("bytes");
        QTest::addColumn<int>("copies");
        const Blob binary = fixture("small.otlp");
        const Blob json = fixture("small.otlp.json");
        QTest::newRow("binary") << binary << 1;
        QTest::newRow("JSON") << json << 1;
        QTest::newRow("joined") << binary + binary << 2;
        QTest::newRow("lines") << json + json << 2;
        QTest::newRow("framed") << repeated(lengthFramed(binary), 2) << 2;
        QTest::newRow("framed zstd") << repeated(lengthFramed(compressed("zstd", binary)), 2) << 2;
        QTest::newRow("framed zstd JSON") << repeated(lengthFramed(compressed("zstd", json)), 2) << 2;
        QTest::newRow("zstd frames") << repeated(compressed("zstd", lengthFramed(binary)), 2) << 2;
    }

    void readsWhatTheOfficialClassesWrite()
    {
        QFETCH(Blob, bytes);
        QFETCH(int, copies);
        const ProfilePtr profile = load(bytes);
        QCOMPARE(stacksOf(profile, {"", "events"}),
                 QString("main;flush;write;ksys_write %1|main;handle;parse;scan %2|main;handle;render %3|"
                         "main;handle;render;libc.so.6+0x21a2b %4")
                     .arg(5 * copies)
                     .arg(8 * copies)
                     .arg(3 * copies)
                     .arg(4 * copies));
        QCOMPARE(totalOf(profile, {"alloc"}), 7168 * copies);
        QCOMPARE(totalOf(profile, {"cpu", "value", R"(service.name = "billing")"}), 30'000'000 * copies);
        QCOMPARE(totalOf(profile, {"cpu", "events", R"(span_id = "0102030405060708")"}), 8 * copies);
        QCOMPARE(totalOf(profile, {"cpu", "events", "thread.id = 101", {{}, 1'400'000'000}}), 2 * copies);
        QCOMPARE(profile->code.strings[profile->code.mappings[2].buildId], "bb22bb22");
        QCOMPARE(noticesOf(profile), "");
    }

    void tellsTheGenerationsApart()
    {
        Blob all;
        for (const int minor : {3, 4, 6, 7, 8, 9, 10}) {
            const ProfilePtr profile = load(otlpMessage(minor));
            VERIFY_HOLDS(profile->origins[0].version, QString("1.%1").arg(minor));
            QCOMPARE(stacksOf(profile), "main 12|main;work 30");
            QCOMPARE(valuesOf(profile, "cpu", "thread.name"), "one|-");
            QCOMPARE(valuesOf(profile, "cpu", "service.name"), "shop|shop");
            all += lengthFramed(otlpMessage(minor));
        }
        QCOMPARE(stacksOf(load(all)), "main 84|main;work 210");
    }

    void doesNotTakeAnUnpackedAttributeForAWeight()
    {
        for (const Blob& sample : {number(2, 30) + number(3, 1), number(4, 30) + number(2, 1)})
            QCOMPARE(stacksOf(load(otlpWithSamples({number(1, 1) + sample}))), "main;work 30");
    }

    void keepsASampleWithNoStack()
    {
        QCOMPARE(stacksOf(load(otlpWithSamples({packed(4, {7}), number(1, 2) + packed(4, {1})}))),
                 "[no stack] 7|main 1");
    }

    void namesAFrameByItsAddressEvenIfZero()
    {
        const Blob tables
            = nested(2, packed(4, {1})) + nested(2, number(2, 0x7f12ab)) + nested(7, packed(1, {4, 3, 0}));
        QCOMPARE(stacksOf(load(otlpWithSamples({number(1, 3) + packed(4, {1})}, tables))), "[unknown];0x0;0x7f12ab 1");
    }

    void makesEventsOfValuesAndTimestamps()
    {
        const auto values
            = [](const Blob& sample) { return valuesOf(load(otlpWithSamples({sample})), "cpu", "value"); };
        QCOMPARE(values(timestamps({1, 2})), "1|1");
        QCOMPARE(values(packed(4, {5, -6})), "5|-6");
        QCOMPARE(values(packed(4, {5, 6}) + timestamps({1, 2})), "5|6");
        QCOMPARE(values(packed(4, {11}) + timestamps({1, 2, 3})), "4|4|3");
    }

    void flattensNestedAttributesWithinALimit()
    {
        const Blob pair = nested(1, nested(1, "size") + nested(2, nested(5, nested(1, number(3, 9)))));
        QCOMPARE(valuesOf(load(withAttribute(nested(6, pair))), "cpu", "work.size.0"), "9");
        Blob deep = number(3, 1);
        for (int level = 0; level < 100; ++level)
            deep = nested(5, nested(1, deep));
        VERIFY_HOLDS(refusalOf(withAttribute(deep)), "limit of 64 levels");
    }

    void keepsJsonIntegersOutOfDoubles()
    {
        const Blob json = R"({"resourceProfiles":[{"scopeProfiles":[{"profiles":[{"sampleType":{},"samples":[
            {"values":["9007199254740993", 9007199254740995]}]}]}]}],"dictionary":{"stringTable":[""]}})";
        QCOMPARE(stacksOf(load(json)), "[no stack] 18014398509481988");
    }

    void skipsOtherSignals()
    {
        const Blob spans = "{\"resourceSpans\":[]}\n";
        const ProfilePtr profile = load(spans + fixture("small.otlp.json") + spans);
        QCOMPARE(totalOf(profile, {"cpu", "events"}), 20);
        VERIFY_HOLDS(noticesOf(profile), "traces, metrics or logs was skipped. (2 times, first at line 1)");
        VERIFY_HOLDS(refusalOf(spans), "no profiles");

        const Blob span = nested(1, Blob(16, 't')) + nested(2, Blob(8, 's')) + nested(5, "GET /") + fixed(7, 1);
        QCOMPARE(totalOf(load(lengthFramed(nested(1, nested(2, nested(2, span)))) + lengthFramed(otlpMessage(10)))),
                 42);
    }

    void keepsTheMessagesBeforeACut()
    {
        for (const Blob& message :
             {lengthFramed(fixture("small.otlp")), fixture("small.otlp.json"), fixture("small.otlp")}) {
            const Blob half = message.substr(0, message.size() / 2);
            const ProfilePtr profile = load(message + half);
            QCOMPARE(totalOf(profile, {"cpu", "events"}), 20);
            VERIFY_HOLDS(noticesOf(profile), "truncated");
            VERIFY_HOLDS(refusalOf(half), "truncated");
        }
    }

    void refusesAnIndexOutsideItsTable()
    {
        VERIFY_HOLDS(refusalOf(otlpWithSamples({number(1, 3) + packed(4, {1})})), "index 3 is outside the stack table");
    }

    void readsALargeProfileInShares()
    {
        const Blob samples = repeated(nested(2, number(1, 1) + packed(4, {3}) + packed(2, {1})), 300'000);
        const Blob small = otlpWithSamples({});
        const Blob profile = nested(1, number(1, 1) + number(2, 2)) + samples;
        const ProfilePtr loaded = load(nested(1, nested(2, nested(2, profile))) + small);
        QCOMPARE(stacksOf(loaded, {"cpu", "value", R"(thread.name = "one")"}), "main;work 900000");
    }
};

SUITE("otlp", OtlpTest)

} // namespace emberglass::testing

#include "tst_otlp.moc"
