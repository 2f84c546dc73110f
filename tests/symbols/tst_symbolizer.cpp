#include "base/error.h"
#include "profile/builder.h"
#include "symbols/symbolizer.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace emberglass;

namespace {

#ifdef SPECIMENS
const QString specimens = SPECIMENS;
#else
const QString specimens;
#endif

QString outputOf(const QString& program, const QStringList& arguments = {})
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput().trimmed();
}

uint64_t hexWord(const QString& line, int index)
{
    return line.section(' ', index, index).toULongLong(nullptr, 16);
}

QString buildIdOf(const QString& name)
{
    return "ab" + QString(38, name == "pie" ? '1' : '2');
}

QString hashOf(const QString& path)
{
    const QString script = R"({ head -c 4096 "$0"; tail -c 4096 "$0"; printf "$1"; } | sha256sum)";
    const QString length = QString("%1").arg(QFileInfo(path).size(), 16, 16, QChar('0'));
    return outputOf("bash", {"-c", script, path, QString(length).replace(QRegularExpression("(..)"), R"(\x\1)")})
        .left(32);
}

/// How a profile speaks of a specimen.
struct Description {
    QString producer = "pprof";
    QString buildId = {};
    QString hash = {};
};

/// One build of specimen.cpp, and every address of its function `work`.
class Specimen {
public:
    explicit Specimen(const QString& name)
        : m_name(name)
        , m_path(specimens + "/whole/" + name)
    {
        const QString symbol = outputOf("nm", {"-S", m_path}).split('\n').filter("_ZN8specimen4workEi").value(0);
        m_linkAddress = hexWord(symbol, 0);
        m_size = hexWord(symbol, 1);
        const QString run = outputOf(m_path);
        m_mapping = {hexWord(run, 0), hexWord(run, 1), hexWord(run, 2)};
        m_runAddress = hexWord(run, 3);
    }

    [[nodiscard]] ProfilePtr profile(const Description& description) const
    {
        ProfileBuilder builder;
        const auto string = [&](const QString& text) { return builder.string(text.toStdString()); };
        Mapping mapping = description.producer == "pprof" ? m_mapping : Mapping();
        mapping.fileName = string("/opt/elsewhere/" + m_name);
        uint64_t first = m_runAddress;
        if (description.producer == "ebpf") {
            first = m_linkAddress;
            mapping.attributes = {{string("process.executable.build_id.gnu"), string(description.buildId)},
                                  {string("process.executable.build_id.htlhash"), string(description.hash)}};
        } else {
            mapping.buildId = string(description.buildId);
        }
        if (description.producer == "early ebpf")
            first = m_linkAddress;
        if (description.producer == "perf")
            first = m_runAddress - m_mapping.memoryStart + m_mapping.fileOffset;
        const MappingId id = builder.mapping(mapping);
        for (uint64_t offset = 0; offset < m_size; ++offset)
            builder.location(id, first + offset, {});
        return builder.snapshot();
    }

    [[nodiscard]] QStringList addr2line() const
    {
        QStringList arguments = {"-fiC", "-e", m_path};
        for (uint64_t offset = 0; offset < m_size; ++offset)
            arguments << QString::number(m_linkAddress + offset, 16);
        return outputOf("addr2line", arguments).remove(QRegularExpression(R"( \(discriminator \d+\))")).split('\n');
    }

private:
    QString m_name;
    QString m_path;
    Mapping m_mapping;
    uint64_t m_linkAddress = 0;
    uint64_t m_runAddress = 0;
    uint64_t m_size = 0;
};

/// As addr2line prints them: innermost first, each as a name and then a place.
QStringList framesOf(const ProfilePtr& profile)
{
    const CodeTables& code = profile->code;
    QStringList lines;
    for (LocationId id = 1; id < code.locations.size(); ++id) {
        for (const Frame& frame : std::views::reverse(code.framesAt(id))) {
            lines << toQString(code.frameName(id, frame));
            lines << toQString(code.strings[code.functions[frame.function].file]) + ':' + QString::number(frame.line);
        }
    }
    return lines;
}

QString copyTo(const QTemporaryDir& folder, const QString& specimen, const QString& name)
{
    QString path = folder.filePath(name);
    QDir().mkpath(QFileInfo(path).path());
    QFile::copy(specimens + '/' + specimen, path);
    return path;
}

} // namespace

class SymbolizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (specimens.isEmpty())
            QSKIP("Needs Linux and libdw");
    }

    void agreesWithAddr2line_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("producer");
        QTest::addColumn<QString>("folders");
        for (const char* name : {"pie", "fixed"}) {
            for (const char* producer : {"pprof", "ebpf", "perf"}) {
                for (const char* folders : {"whole", "stripped debug", "debug"})
                    QTest::addRow("%s, %s, %s", name, producer, folders) << name << producer << folders;
            }
        }
        QTest::newRow("run-time addresses with no mapping start") << "fixed" << "old perf" << "whole";
    }

    void agreesWithAddr2line()
    {
        QFETCH(QString, name);
        QFETCH(QString, producer);
        QFETCH(QString, folders);
        SymbolSources sources;
        for (const QString& folder : folders.split(' '))
            sources.paths << specimens + '/' + folder;
        const Specimen specimen(name);
        const ProfilePtr bare = specimen.profile({producer, buildIdOf(name), hashOf(specimens + "/stripped/" + name)});
        const ProfilePtr named = symbolize(bare, sources);

        QCOMPARE(framesOf(named), specimen.addr2line());
        QVERIFY(framesOf(named).contains("int specimen::square<int>(int)"));
        QVERIFY(countUnnamedLocations(*bare) > 0);
        QCOMPARE(countUnnamedLocations(*named), 0U);
        QCOMPARE(named->stacks, bare->stacks);
        QVERIFY(named->notices.empty());
    }

    void marksInlinedFramesAndKeepsSystemNames()
    {
        const ProfilePtr named = symbolize(Specimen("pie").profile({"pprof", buildIdOf("pie")}), {{specimens}});
        const CodeTables& code = named->code;
        size_t deepest = 0;
        for (LocationId id = 1; id < code.locations.size(); ++id) {
            const std::span<const Frame> frames = code.framesAt(id);
            QCOMPARE(toQString(code.strings[code.functions[frames[0].function].systemName]), "_ZN8specimen4workEi");
            QCOMPARE(frames[0].kind, FrameKind::Native);
            QCOMPARE(size_t(std::ranges::count(frames, FrameKind::Inlined, &Frame::kind)), frames.size() - 1);
            deepest = std::max(deepest, frames.size());
        }
        QCOMPARE(deepest, 3U);
    }

    void findsFilesByIdWhateverTheirName_data()
    {
        QTest::addColumn<QString>("place");
        QTest::newRow("tree") << ".build-id/ab/" + QString(38, '1') + ".debug";
        QTest::newRow("scan") << "some/where/renamed";
    }

    void findsFilesByIdWhateverTheirName()
    {
        QFETCH(QString, place);
        const QTemporaryDir folder;
        copyTo(folder, "debug/pie.debug", place);
        copyTo(folder, "whole/fixed", "pie");
        const Specimen specimen("pie");
        const ProfilePtr named = symbolize(specimen.profile({"pprof", buildIdOf("pie").toUpper()}), {{folder.path()}});
        QCOMPARE(framesOf(named), specimen.addr2line());
    }

    void matchesByHashAndThenFindsTheDebugFile()
    {
        for (const QString name : {"pie", "anonymous"}) {
            const Specimen specimen(name);
            const QString hash = hashOf(specimens + "/stripped/" + name);
            const SymbolSources sources = {{specimens + "/stripped", specimens + "/debug"}};
            QCOMPARE(framesOf(symbolize(specimen.profile({"ebpf", {}, hash}), sources)), specimen.addr2line());
            QCOMPARE(framesOf(symbolize(specimen.profile({"early ebpf", hash}), sources)), specimen.addr2line());
        }
    }

    void refusesADebugFileWithAnotherChecksum()
    {
        const QTemporaryDir folder;
        const QString binary = copyTo(folder, "stripped/anonymous", "anonymous");
        copyTo(folder, "whole/anonymous", "anonymous.debug");
        const ProfilePtr bare = Specimen("anonymous").profile({"ebpf", {}, hashOf(binary)});
        QCOMPARE(symbolize(bare, {{folder.path()}}), bare);
    }

    void refusesAnotherBuildEvenWhenChosen()
    {
        const QString binary = specimens + "/whole/pie";
        for (const Description& other : {Description{"pprof", QString(40, 'c')},
                                         {"ebpf", {}, QString(32, 'c')},
                                         {"ebpf", QString(40, 'c'), hashOf(binary)}}) {
            const ProfilePtr bare = Specimen("pie").profile(other);
            const ProfilePtr result = symbolize(bare, {.chosenFiles = {binary}});
            QCOMPARE(framesOf(result), framesOf(bare));
            QCOMPARE(result->notices.size(), 1U);
            QVERIFY(result->notices[0].text.contains(binary));
            QCOMPARE(symbolize(result, {.chosenFiles = {binary}}), result);
        }
    }

    void usesAFileWithoutIdOnlyWhenChosen()
    {
        const Specimen specimen("pie");
        const ProfilePtr bare = specimen.profile({"perf"});
        QCOMPARE(symbolize(bare, {{specimens, specimens + "/whole/pie"}}), bare);
        QCOMPARE(symbolize(bare, {.chosenFiles = {specimens + "/whole/anonymous"}}), bare);
        QCOMPARE(framesOf(symbolize(bare, {{specimens + "/debug"}, {specimens + "/stripped/pie"}})),
                 specimen.addr2line());
    }

    void fallsBackOnTheSymbolTable()
    {
        const QTemporaryDir folder;
        outputOf("objcopy", {"--strip-debug", specimens + "/whole/pie", folder.filePath("pie")});
        QStringList frames
            = framesOf(symbolize(Specimen("pie").profile({"pprof", buildIdOf("pie")}), {{folder.path()}}));
        frames.removeDuplicates();
        QCOMPARE(frames, QStringList({"specimen::work(int)", ":0"}));
    }

    void passesOverFilesThatAreCutShort()
    {
        const QTemporaryDir folder;
        const ProfilePtr bare = Specimen("pie").profile({"pprof", buildIdOf("pie")});
        for (const int size : {4, 64, 1000, 5000})
            QVERIFY(QFile::resize(copyTo(folder, "whole/pie", QString::number(size)), size));
        QCOMPARE(framesOf(symbolize(bare, {{folder.path()}})), framesOf(bare));
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        const ProfilePtr bare = Specimen("pie").profile({"pprof", buildIdOf("pie")});
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = symbolize(bare, {{specimens}}, stop.get_token()));
    }

    void tellsBinariesFromOtherFiles()
    {
        QVERIFY(isBinaryFile(specimens + "/debug/pie.debug"));
        QVERIFY(!isBinaryFile(FIXTURES "/small.jfr"));
        QVERIFY(!isBinaryFile(specimens));
    }
};

QTEST_GUILESS_MAIN(SymbolizerTest)
#include "tst_symbolizer.moc"
