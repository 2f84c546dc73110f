#include "formats/reading.h"

namespace emberglass::testing {

class JfrTest : public QObject {
    Q_OBJECT

    const Blob m_small = fixture("small.jfr");
    static constexpr size_t stateByte = 64;

private Q_SLOTS:
    // The JDK's own `jfr summary` and `jfr print` give these numbers.
    void readsARealRecording()
    {
        const ProfilePtr profile = load(m_small);
        QCOMPARE(profile->types[0].name, "cpu");
        QCOMPARE(totalOf(profile, {"cpu", "samples"}), 25);
        QCOMPARE(totalOf(profile, {"jdk.ExecutionSample"}), 25);
        QCOMPARE(totalOf(profile, {"allocations"}), 49'098'296);
        QCOMPARE(totalOf(profile, {"allocations", "events"}), 71 + 3);
        QCOMPARE(totalOf(profile, {"allocations", "events", R"(objectClass.sourceName = "long[]" and weight > 8MiB)"}),
                 3);
        QCOMPARE(stacksOf(profile, {"test.Order", "quantity", R"(thread = "main" and rush = true)"}),
                 "Small.main;Small.takeRushOrders;Small.place 500");
        QCOMPARE(totalOf(profile, {"test.Order", "quantity", R"(item = "tea")"}), 55);
        QCOMPARE(noticesOf(profile), "");

        const EventType& order = *profile->findType("test.Order");
        QCOMPARE(order.description, "An order was placed");
        QCOMPARE(order.attributes[*order.findAttribute("size")].unit, "bytes");
    }

    void scalesTicksAndMarksWhatAStackLacks()
    {
        const ProfilePtr profile = load(jfrChunk({jfrString("a"), jfrString("b")}));
        QCOMPARE(stacksOf(profile, {"test.Note", "duration"}), "[truncated];[unknown];app.Main.run 10000000");
        QCOMPARE(profile->duration(), 20'000'000);
        const EventBlock& block = profile->types[0].blocks[0];
        QCOMPARE(profile->code.framesAt(profile->stacks->runs[block.stacks->front()].back())[0].line, 42U);
    }

    void decodesEveryFormOfString()
    {
        const ProfilePtr profile = load(jfrChunk({{0},
                                                  {1},
                                                  {2, 7},
                                                  jfrString("\xf0\x9f\x94\xa5"),
                                                  jfrString("\xed\xa0\xbd\xed\xb4\xa5"),
                                                  jfrString("lone \xed\xa0\xbd"),
                                                  Blob{4, 2} + varint(0xD83D) + varint(0xDD25),
                                                  jfrString("caf\xe9", 5),
                                                  jfrString("a\xc0\x80z")}));
        QCOMPARE(valuesOf(profile, "test.Note", "text"),
                 QString("-||pooled|🔥|🔥|lone \ufffd|🔥|café|a") + QChar(0) + "z");
    }

    void looksUpAReusedLegacyKeyByTime()
    {
        const ProfilePtr profile = load(legacyJfrChunk());
        QCOMPARE(profile->origins[0].version, "0.9");
        QCOMPARE(stacksOf(profile, {"jdk.ExecutionSample"}),
                 "[no stack] 1|app.Main.first;oracle.jrockit.jfr.VMJFR.kept 1|"
                 "app.Main.second;oracle.jrockit.jfr.VMJFR.kept 1");
        QCOMPARE(valuesOf(profile, "jdk.ExecutionSample", "thread"), "early|late|-");
    }

    void joinsChunksOfAnyVersionByName()
    {
        const ProfilePtr profile = load(m_small + legacyJfrChunk() + jfrChunk({jfrString("a")}) + m_small);
        QCOMPARE(totalOf(profile, {"jdk.ExecutionSample"}), 25 + 3 + 25);
        QCOMPARE(totalOf(profile, {"test.Note"}), 1);
        QCOMPARE(profile->origins[0].version, "2.1, 0.9");
    }

    void readsAChunkInProgressUpToItsLastFlush()
    {
        Blob unfinished = m_small + "events whose pools are not written yet";
        unfinished[stateByte] = 3;
        const ProfilePtr profile = load(unfinished + m_small);
        QCOMPARE(totalOf(profile), 50);
        QCOMPARE(noticesOf(profile),
                 "input: A chunk was still being written, and was read up to its last flush. (at byte 0)");
    }

    void keepsTheChunksBeforeACut()
    {
        const ProfilePtr profile = load(m_small + m_small.substr(0, 5000));
        QCOMPARE(totalOf(profile), 25);
        VERIFY_HOLDS(noticesOf(profile), QString("left out. (at byte %1)").arg(m_small.size()));
        VERIFY_HOLDS(refusalOf(m_small.substr(0, 5000)), "truncated");
    }

    void keepsTheChunkThatFollowsOneCutShort()
    {
        const ProfilePtr profile = load(m_small.substr(0, 5000) + m_small);
        QCOMPARE(totalOf(profile), 25);
        VERIFY_HOLDS(noticesOf(profile), "left out");
    }

    void readsARepositoryFolder()
    {
        const ScratchFolder folder(
            {{"2024_01_01/a.jfr", m_small}, {"2024_01_01/b.jfr", m_small}, {"2024_01_01/c.part", ""}});
        const ProfilePtr profile = loadProfile(sourcesNamed({folder.path()}));
        QCOMPARE(totalOf(profile), 50);
        VERIFY_HOLDS(noticesOf(profile), "c.part");
    }

    void refusesALaterFormat()
    {
        Blob later = m_small;
        later[5] = 3;
        VERIFY_HOLDS(refusalOf(later), "format 3.1");
    }
};

SUITE("jfr", JfrTest)

} // namespace emberglass::testing

#include "tst_jfr.moc"
