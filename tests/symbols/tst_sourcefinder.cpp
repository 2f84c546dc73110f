#include "base/inputlimits.h"
#include "profile/builder.h"
#include "symbols/sourcearchive.h"
#include "symbols/sourcefinder.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

using namespace emberglass;

class SourceFinderTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& text)
    {
        QFile file(m_folder->filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        if (file.open(QIODevice::WriteOnly))
            file.write(text);
        return file.fileName();
    }

    QString writeZip(const QString& name, const char* member, const QByteArray& text)
    {
        QString path = write(name, {});
        archive* writer = archive_write_new();
        archive_write_set_format_zip(writer);
        archive_write_open_filename(writer, qPrintable(path));
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, member);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(writer, entry);
        archive_write_data(writer, text.constData(), text.size());
        archive_entry_free(entry);
        archive_write_free(writer);
        return path;
    }

    static SourceText find(const QString& path, const QStringList& folders = {})
    {
        ProfileBuilder builder;
        const StringId id = builder.string(path.toStdString());
        return findSource(*builder.snapshot(), 0, id, {folders}).value_or(SourceText{"missing", {}});
    }

    QString textUnderFolder(const QString& path) { return find(path, {m_folder->path()}).text; }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void prefersTheEmbeddedTextOfTheRightHost()
    {
        ProfileBuilder builder;
        const StringId path = builder.string(write("train.py", "on disk").toStdString());
        const StringId first = builder.string("first");
        const StringId second = builder.string("second");
        const StringId third = builder.string("third");
        Profile profile = *builder.snapshot();
        profile.sources = {{first, path, std::make_shared<std::string>("one")},
                           {second, path, std::make_shared<std::string>("two")}};

        const SourceText embedded = findSource(profile, second, path, {}).value();
        QCOMPARE(embedded.text, "two");
        QVERIFY(embedded.origin.contains("second"));
        QVERIFY(embedded.diskPath.isEmpty());
        const SourceText onDisk = findSource(profile, third, path, {}).value();
        QCOMPARE(onDisk.text, "on disk");
        QCOMPARE(onDisk.diskPath, m_folder->filePath("train.py"));

        const SourcePlaces located = {{}, {{m_folder->filePath("train.py"), write("moved.py", "located")}}};
        QCOMPARE(findSource(profile, third, path, located).value().text, "located");
        QCOMPARE(findSource(profile, second, path, located).value().text, "two");
    }

    void takesTheLongestSharedEnd()
    {
        write("a/util.c", "name");
        write("a/net/util.c", "folder");
        write("b/lib/net/util.c", "two folders");
        const QStringList folders = {m_folder->filePath("a"), m_folder->filePath("b")};
        QCOMPARE(find("/build/lib/net/util.c", folders).text, "two folders");
        QCOMPARE(find(R"(C:\build\net\util.c)", folders).text, "folder");
        QCOMPARE(find("/build/util.c", folders).text, "name");
    }

    void looksDeeperButDoesNotGuess()
    {
        write("x/net/util.c", "net");
        write("x/disk/util.c", "disk");
        write("x/disk/only.c", "only");
        QCOMPARE(textUnderFolder("/build/net/util.c"), "net");
        QCOMPARE(textUnderFolder("/build/only.c"), "only");
        QCOMPARE(textUnderFolder("/build/util.c"), "missing");
    }

    void staysInsideTheFolders()
    {
        write("outside.c", "outside");
        write("inside/other.c", "other");
        QCOMPARE(find("../outside.c", {m_folder->filePath("inside")}).text, "missing");
    }

    void findsJavaByItsPackage()
    {
        write("app/src/main/java/shop/Cart.java", "cart");
        const QString jar = writeZip("libs/lib-sources.jar", "lib/Cart.java", "archived");
        QCOMPARE(textUnderFolder("shop/Cart.java"), "cart");
        QCOMPARE(textUnderFolder("lib/Cart.java"), "archived");
        QCOMPARE(textUnderFolder("other/Cart.java"), "missing");
        QVERIFY(find("lib/Cart.java", {jar}).origin.contains(jar));
        QVERIFY(find("lib/Cart.java", {jar}).diskPath.isEmpty());
    }

    void findsTheSourcesOfTheJdk()
    {
        writeZip("jdk/lib/src.zip", "java.base/java/util/HashMap.java", "class HashMap");
        const auto restore = qScopeGuard([home = qgetenv("JAVA_HOME")] { qputenv("JAVA_HOME", home); });
        qputenv("JAVA_HOME", m_folder->filePath("jdk").toLocal8Bit());
        QCOMPARE(find("java/util/HashMap.java").text, "class HashMap");
    }

    void leavesOutAJdkOfAnotherVersion()
    {
        const QString sources = writeZip("jdk/lib/src.zip", "java.base/java/util/HashMap.java", "class HashMap");
        write("jdk/release", "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"17.0.2\"\n");
        const auto restore = qScopeGuard([home = qgetenv("JAVA_HOME")] { qputenv("JAVA_HOME", home); });
        qputenv("JAVA_HOME", m_folder->filePath("jdk").toLocal8Bit());
        QVERIFY(jdkSourceArchives(17).contains(sources));
        QVERIFY(!jdkSourceArchives(21).contains(sources));
        QCOMPARE(javaVersionOf("OpenJDK 64-Bit Server VM (17.0.2+8-86)"), 17);
        QCOMPARE(javaVersionOf("async-profiler, OpenJDK 64-Bit Server VM (21+35-2513)"), 21);
        QCOMPARE(javaVersionOf("Java HotSpot(TM) 64-Bit Server VM (25.161-b12)"), 8);
        QCOMPARE(javaVersionOf("\"1.8.0_402\""), 8);
        QCOMPARE(javaVersionOf("async-profiler"), 0);
    }

    void readsOnlyRegularTextFilesOfASaneSize()
    {
        const QString pipe = m_folder->filePath("pipe.c");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QCOMPARE(find(pipe).text, "missing");
        QCOMPARE(find(m_folder->path()).text, "missing");
        QCOMPARE(find(write("binary.c", QByteArray("a\0b", 3))).text, "missing");
        const QByteArray huge(limits::sourceFileBytes + 1, 'x');
        for (const SourceText& source :
             {find(write("huge.c", huge)), find("a/Huge.java", {writeZip("huge.jar", "a/Huge.java", huge)})}) {
            QVERIFY(source.text.isEmpty());
            QVERIFY2(source.origin.contains("limit of 16 MiB"), qPrintable(source.origin));
        }
    }

    void withholdsWhatIsNotNamedAsSource()
    {
        const QString secret = write(".aws/credentials", "key");
        QVERIFY(QFile::link(secret, m_folder->filePath("link.c")));
        for (const QString& path :
             {secret, write(".env.py", "key"), write("app.yaml", "key"), m_folder->filePath("link.c")}) {
            QCOMPARE(find(path).withheld, SourceText::Withheld::NotNamedAsSource);
            QCOMPARE(find(path).text, "");
        }
        QCOMPARE(find("/elsewhere/.aws/credentials", {m_folder->path()}).text, "");
        QCOMPARE(find(write("include/c++/12/vector", "code")).text, "code");
    }

    void decodesText()
    {
        QCOMPARE(find(write("utf8.c", "\xEF\xBB\xBFé\r\nb")).text, "é\nb");
        QCOMPARE(find(write("latin1.c", "caf\xE9")).text, "café");
    }

    void aLocatedFileResolvesItsNeighbours()
    {
        const QString located = write("checkout/lib/net/socket.c", "socket");
        write("checkout/app/main.c", "main");
        const QString root = sourceRootFor("/build/lib/net/socket.c", located);
        QCOMPARE(root, m_folder->filePath("checkout"));
        QCOMPARE(find("/build/app/main.c", {root}).text, "main");
        QCOMPARE(sourceRootFor("/build/renamed.c", located), m_folder->filePath("checkout/lib/net"));
        QCOMPARE(sourceRootFor("a/B.java", "/jars/a-sources.jar"), "/jars/a-sources.jar");
    }

    void buildsEditorCommandsWithoutAShell()
    {
        QCOMPARE(editorCommand(R"("my editor" --goto %f:%l)", "/a b/$(c);%l.c", 7),
                 QStringList({"my editor", "--goto", "/a b/$(c);%l.c:7"}));
        QCOMPARE(editorCommand("vi +%l", "--help", 0), QStringList({"vi", "+1", QDir::current().filePath("--help")}));
        QCOMPARE(editorCommand(" ", "/a.c", 1), QStringList());
        QCOMPARE(editorCommand("%f", "/a.c", 1), QStringList());
    }
};

QTEST_GUILESS_MAIN(SourceFinderTest)
#include "tst_sourcefinder.moc"
