#include "formats/reading.h"

#include <sys/resource.h>

namespace emberglass::testing {

class LimitsTest : public QObject {
    Q_OBJECT

    static Blob zeros(size_t mebibytes) { return repeated(compressed("zstd", Blob(1 << 20, '\0')), mebibytes); }

    /// 100 samples, each of `depth` references to one location of `lines` inlined calls of a function.
    static Blob multiplied(size_t depth, size_t lines, const Blob& name)
    {
        Blob samples;
        for (size_t sample = 0; sample < 100; ++sample)
            samples += nested(2, nested(1, Blob(depth + sample, 50)) + number(2, 1));
        const Blob location = nested(4, number(1, 50) + repeated(nested(4, number(1, 9)), lines));
        return pprofWith(samples + location + nested(5, number(1, 9) + number(2, 11))) + nested(6, name);
    }

private Q_SLOTS:
    // All of these must hold in a process that is as confined as under `ulimit -v 2000000`.
    void initTestCase()
    {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
        const rlimit space = {2'048'000'000, 2'048'000'000};
        m_isConfined = setrlimit(RLIMIT_AS, &space) == 0;
#endif
    }

    void refusesPastALimitAndNamesIt_data()
    {
        QTest::addColumn<Blob>("bytes");
        QTest::addColumn<QString>("limit");
        Blob layered = "main 1\n";
        Blob zipped = layered;
        for (int layer = 0; layer < 5; ++layer) {
            layered = compressed("gzip", layered);
            zipped = archived("zip", {{"inner", zipped}});
        }
        Blob labels;
        Blob keys;
        for (uint64_t key = 0; key <= 10'000; ++key) {
            labels += nested(3, number(1, 11 + key) + number(3, 1));
            keys += nested(6, std::to_string(key));
        }
        QTest::newRow("bomb") << zeros(2000) << "unpacks to more than the limit";
        QTest::newRow("bombs in an archive")
            << archived("zip", NamedBlobs(100, {"a", compressed("zstd", Blob(100 << 20, '\0'))}))
            << "unpacks to more than the limit";
        QTest::newRow("layers") << layered << "limit of 4 layers";
        QTest::newRow("archives") << zipped << "limit of 4 layers";
        QTest::newRow("depth") << repeated("f;", 1'000'000) + "f 1\n" << "limit of 1000000 frames";
        QTest::newRow("depth by inlining") << multiplied(2000, 2000, "f") << "limit of 1000000 frames";
        QTest::newRow("frames by inlining") << multiplied(1000, 900, "f") << "references expand";
        QTest::newRow("long name, often used") << multiplied(1000, 1, Blob(100'000, 'f')) << "references expand";
        QTest::newRow("attributes") << pprofWith(pprofSample({10}, 1, labels)) + keys << "limit of 10000 attributes";
        QTest::newRow("weight") << Blob("main 9223372036854775808\n") << "limit of 2^63";
        QTest::newRow("count") << jfrChunk({Blob{4} + varint(1 << 30)}) << "remaining bytes";
    }

    void refusesPastALimitAndNamesIt()
    {
        QFETCH(Blob, bytes);
        QFETCH(QString, limit);
        const QString refusal = refusalOf(bytes);
        VERIFY_HOLDS(refusal, limit);
        VERIFY_HOLDS(refusal, "Cannot open input");
    }

    /// `zstd --long=31` asks for a window of 2 GiB when it reads a pipe, however little comes.
    void opensOrRefusesTheLargestWindowOfZstd()
    {
        const Blob frame = Blob("\x28\xb5\x2f\xfd\x00\xa8\x39\x00\x00", 9) + "main 1\n";
        if (m_isConfined)
            VERIFY_HOLDS(refusalOf(frame), "not enough memory");
        else
            QCOMPARE(stacksOf(load(frame)), "main 1");
    }

    void neverWrapsASum()
    {
        QCOMPARE(stacksOf(load("a 9000000000000000000\n")), "a 9000000000000000000");
        QVERIFY_THROWS_EXCEPTION(Error, stacksOf(load("a 9000000000000000000\nb 9000000000000000000\n")).clear());
    }

    void tellsOfRunningOutOfMemory()
    {
        if (!m_isConfined)
            QSKIP("Sanitizers need all the address space.");
        const ScratchFolder folder;
        const QString path = folder.write("huge", pprofWith({}) + varint(2 << 3 | 2) + varint(2'500'000'000));
        QVERIFY(QFile::resize(path, 3'000'000'000));
        VERIFY_HOLDS(refusalOfPaths({path}), "not enough memory");
    }

private:
    bool m_isConfined = false;
};

SUITE("limits", LimitsTest)

} // namespace emberglass::testing

#include "tst_limits.moc"
