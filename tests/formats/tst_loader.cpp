#include "formats/reading.h"

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <thread>

namespace emberglass::testing {

class LoaderTest : public QObject {
    Q_OBJECT

    const NamedBlobs m_twoFiles = {{"run/a.folded", "main;a 1\n"}, {"run/deep/b.folded", "main;b 0.5\n"}};

    static void verifyMerged(const ProfilePtr& profile)
    {
        QCOMPARE(stacksOf(profile), "main;a 1|main;b 0.5");
        QCOMPARE(valuesOf(profile, "sample", "file"), "a.folded|deep/b.folded");
    }

private Q_SLOTS:
    void unpacksByContent()
    {
        const Blob text = "main;work 3\n";
        for (const char* filter : {"gzip", "zstd", "lz4", "xz", "bzip2"}) {
            QCOMPARE(stacksOf(load(compressed(filter, text))), "main;work 3");
            QCOMPARE(stacksOf(load(repeated(compressed(filter, text), 2))), "main;work 6");
        }
        QCOMPARE(stacksOf(load(archived("zip", {{"x", compressed("gzip", text)}}))), "main;work 3");
    }

    void leavesOutTheHalfLineOfACutStream()
    {
        Blob text;
        for (int line = 0; line < 2000; ++line)
            text += "f" + std::to_string(line) + " 1000000\n";
        const Blob packedText = compressed("gzip", text);
        const ProfilePtr profile = load(packedText.substr(0, packedText.size() / 2));
        QCOMPARE(totalOf(profile), int64_t(profile->types[0].eventCount) * 1'000'000);
        VERIFY_HOLDS(noticesOf(profile), "truncated");
    }

    void mergesFilesFoldersAndArchives()
    {
        const ScratchFolder folder(m_twoFiles);
        verifyMerged(
            loadProfile(sourcesNamed({folder.filePath("run/a.folded"), folder.filePath("run/deep/b.folded")})));
        verifyMerged(loadProfile(sourcesNamed({folder.path()})));
        verifyMerged(loadProfile(sourcesNamed({folder.path(), folder.filePath("run/a.folded")})));
        verifyMerged(load(archived("zip", m_twoFiles)));
        verifyMerged(load(compressed("zstd", archived("gnutar", m_twoFiles))));
    }

    void convertsUnitsOfOneKindAndNeverAddsOthers()
    {
        const ProfilePtr profile = load(archived("zip",
                                                 {{"a", pprofWith(pprofSample({10}, 5))},
                                                  {"b", pprofWith(pprofSample({10}, 70), "microseconds")},
                                                  {"c", pprofWith(pprofSample({10}, 1), "ns")},
                                                  {"d", pprofWith(pprofSample({10}, 9), "bytes")}}));
        QCOMPARE(totalOf(profile, {"sample"}), 70'006);
        QCOMPARE(totalOf(profile, {"sample:bytes"}), 9);
    }

    void aRefusedFileLeavesNothing()
    {
        const Blob sound = "main;work 1\n";
        const ProfilePtr alone = load(archived("zip", {{"b", sound}}));
        const ProfilePtr after
            = load(archived("zip", {{"a", pprofWith(pprofSample({10, 20}, 1) + pprofSample({11}, 1))}, {"b", sound}}));
        QCOMPARE(stacksOf(after), "main;work 1");
        QCOMPARE(after->code.mappings.size(), alone->code.mappings.size());
        QCOMPARE(after->code.functions.size(), alone->code.functions.size());
        QCOMPARE(after->stacks->size(), alone->stacks->size());
    }

    void passesOverWhatFollowsGzip()
    {
        const ProfilePtr profile = load(compressed("gzip", "main 1\n") + "garbage\n");
        QCOMPARE(stacksOf(profile), "main 1");
        QCOMPARE(noticesOf(profile), "");
    }

    void tellsOfWhatElseIsInAFolder()
    {
        const ScratchFolder folder(m_twoFiles);
        const QString notes = folder.write("notes.txt", "Recorded on Monday\n");
        VERIFY_HOLDS(noticesOf(loadProfile(sourcesNamed({folder.path()}))), "notes.txt");
        VERIFY_HOLDS(refusalOfPaths({folder.filePath("run"), notes}), "Cannot open " + notes);
        VERIFY_HOLDS(refusalOfPaths({ScratchFolder().path()}), "empty");
    }

    void saysWhatARefusedFileIs_data()
    {
        QTest::addColumn<Blob>("bytes");
        QTest::addColumn<QString>("advice");
        QTest::newRow("empty") << Blob() << "empty";
        QTest::newRow("empty when unpacked") << compressed("gzip", "\n") << "empty";
        QTest::newRow("perf.data") << Blob("PERFILE2h") << "perf script";
        QTest::newRow("Austin") << Blob("# austin: 3.6.0\n# mode: full\n\nP1;T1;a.py:f:3 120,0,4096\n") << "Austin";
        QTest::newRow("JSON error") << Blob("{\n\"resourceProfiles\": [\n{},\n{,}\n]\n}\n") << "line 4";
        QTest::newRow("old pprof") << Blob("heap profile: 1: 2 [3: 4] @ heap/5\n") << "go tool pprof -proto";
        QTest::newRow("JSON") << Blob(R"({"nodes": [], "startTime": 5})") << "seems to be: JSON";
        QTest::newRow("pretty JSON") << Blob("{\n\"nodes\": 5\n}\n") << "seems to be: JSON";
        QTest::newRow("prose") << Blob("Dear all,\nsee chapter 5\nfor more.\n") << "no format that Emberglass reads";
        QTest::newRow("binary") << Blob(100, '\1') << "no format that Emberglass reads";
    }

    void saysWhatARefusedFileIs()
    {
        QFETCH(Blob, bytes);
        QFETCH(QString, advice);
        VERIFY_HOLDS(refusalOf(bytes), advice);
    }

    void readsAPipeAndStandardInput()
    {
        const ScratchFolder folder;
        const QByteArray pipe = folder.filePath("pipe").toLocal8Bit();
        QCOMPARE(mkfifo(pipe, 0600), 0);
        const std::jthread writer([&] { std::ofstream(pipe) << compressed("gzip", "main 3\n"); });
        QCOMPARE(stacksOf(loadProfile(sourcesNamed({pipe}))), "main 3");
        QVERIFY(std::freopen(FIXTURES "/small.jfr", "r", stdin));
        QCOMPARE(totalOf(loadProfile(sourcesNamed({"-"}))), 25);
    }

    void isCancelledEvenWhileAPipeIsSilent()
    {
        const ScratchFolder folder;
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        std::stop_source stop;
        const std::jthread canceller([&] { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 refusalOfPaths({folder.filePath("pipe")}, {.stop = stop.get_token()}).clear());
    }

    void passesOverLinkLoopsAndPipesInAFolder()
    {
        const ScratchFolder folder(m_twoFiles);
        QVERIFY(QFile::link(folder.path(), folder.filePath("run/up")));
        QVERIFY(QFile::link(folder.filePath("run/self"), folder.filePath("run/self")));
        QCOMPARE(mkfifo(qPrintable(folder.filePath("run/pipe")), 0600), 0);
        verifyMerged(loadProfile(sourcesNamed({folder.path()})));
        VERIFY_HOLDS(refusalOfPaths({folder.filePath("run/self")}), "cannot be read");
    }

    void refusesWhatIsNoFile()
    {
        VERIFY_HOLDS(refusalOfPaths({"/dev/zero"}), "device");
        VERIFY_HOLDS(refusalOfPaths({FIXTURES "/missing"}), "No such file");
    }

    void survivesAFileThatShrinksOrVanishes()
    {
        const ScratchFolder folder;
        const QString path = folder.write("long", repeated("main;work 1\n", 1'000'000));
        const QByteArray name = path.toLocal8Bit();
        const auto shrink = [&](double) { std::ignore = truncate(name, 10); };
        VERIFY_HOLDS(refusalOfPaths({path}, {.progress = shrink}), "became shorter");
        folder.write("long", repeated("main;work 1\n", 1'000'000));
        QCOMPARE(totalOf(loadProfile(sourcesNamed({path}), {.progress = [&](double) { unlink(name); }})), 1'000'000);
    }

    void keepsNamesThatAreNotAscii()
    {
        const NamedBlobs files = {{"größe/一.folded", "a 1\n"}, {"größe/二.folded", "a 2\n"}};
        QCOMPARE(valuesOf(loadProfile(sourcesNamed({ScratchFolder(files).path()})), "sample", "file"),
                 "一.folded|二.folded");
        QCOMPARE(valuesOf(load(archived("zip", files)), "sample", "file"), "一.folded|二.folded");
    }
};

SUITE("loader", LoaderTest)

} // namespace emberglass::testing

#include "tst_loader.moc"
