#include "gui/windowtest.h"
#include "session/settings.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace emberglass::testing {

/// The ways in for profiles, and what the window remembers.
class FilesTest : public WindowTest {
    Q_OBJECT

    static constexpr int patience = 120000;

    void restartWithSettings(const QByteArray& content)
    {
        restart([&] {
            QFile file(QSettings().fileName());
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(content);
        });
    }

private Q_SLOTS:
    void opensEachKindOfDrop()
    {
        VERIFY_HOLDS(labelTexts(), "Drop a profile here");
        for (const auto& [name, type] :
             {std::pair("small.otlp", "cpu"), {"nan-dump", "tf.graph_execution"}, {"small.jfr", "cpu"}}) {
            drop({QString(FIXTURES "/") + name});
            QCOMPARE(banner(), "");
            VERIFY_HOLDS(window->windowTitle(), name);
            QCOMPARE(find<QComboBox>("Event type").currentText(), type);
            QVERIFY(flame().isVisible() && flame().rectOf({}).width() > 500);
        }
        drop({folder->write("a", "main;x 1\n"), folder->write("b", "main;x 2\n")});
        QCOMPARE(stacks(), "main;x 3");
        QCOMPARE(cells("Values", {"Value", "Weight"}), "b 2|a 1");
    }

    void opensFromTheDialogTheRecentFilesAndTheSample()
    {
        click(button("Try a sample"));
        VERIFY_HOLDS(window->windowTitle(), "sample.jfr");
        press(Qt::CTRL | Qt::Key_O);
        chooseFile(folder->write("größe.folded", "main 4\n"));
        QCOMPARE(stacks(), "main 4");
        press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!session->result() && !flame().isVisible());
        click(button("größe.folded"));
        QCOMPARE(stacks(), "main 4");
    }

    void aFileThatFailsIsNamedAndLeavesWhatWasOpen()
    {
        drop({folder->write("good", "main;a 1\nmain;b 2\n")});
        doubleClick(box("main;b"));
        for (const QString& bad :
             {folder->write("broken.jfr", fixture("small.jfr").substr(0, 6)), folder->filePath("missing.otlp")}) {
            for (const Zone zone : {Zone::Open, Zone::Compare}) {
                drop({bad}, zone);
                VERIFY_HOLDS(banner(), QFileInfo(bad).fileName());
                QCOMPARE(stacks(), "main;a 1|main;b 2");
                QCOMPARE(view().zoom, FramePath({"main", "b"}));
            }
        }
        drop({folder->write("next", "main 1\n")});
        QCOMPARE(banner(), "");
    }

    void aLongLoadShowsProgressAndCanBeCancelled()
    {
        drop({folder->write("good", "main 1\n")});
        waitsForJobs = false;
        drop({endlessFile()});
        QTRY_COMPARE_WITH_TIMEOUT(banner("progress"), "Opening pipe…", patience);
        settle();
        waitsForJobs = true;
        click(button("Cancel"));
        QCOMPARE(banner("progress") + banner(), "");
        QCOMPARE(stacks(), "main 1");
    }

    void anotherFileLeavesNothingOfTheLast()
    {
        drop({FIXTURES "/small.otlp"});
        const std::weak_ptr<const Profile> last = session->document().profile;
        drop({FIXTURES "/small.otlp"}, Zone::Compare);
        const std::weak_ptr<const Profile> lastBaseline = session->baseline().profile;
        filter("has(thread.name)");
        doubleClick(box("main;handle"));
        press(Qt::Key_F);
        press(Qt::CTRL | Qt::Key_F);
        type("render");
        choose("Split into lanes", "thread.name");
        for (const char* pane :
             {"Call tree", "Bottom-up", "Functions", "Mappings", "Overview", "Events", "Callers", "Details"})
            showPane(pane);
        press(Qt::CTRL | Qt::Key_L);
        type("half typed");
        press(Qt::Key_Return);

        drop({folder->write("next", "other 1\n")});
        QVERIFY(view() == View() && session->selection().isEmpty() && !session->canGoBack());
        QVERIFY(last.expired() && lastBaseline.expired());
        QCOMPARE(chips(), QStringList());
        for (const QLineEdit* field : window->findChildren<QLineEdit*>())
            QCOMPARE(field->text(), "");
        QVERIFY(flame().isVisible() && !find("Timeline").isVisible() && !find("Widths").isVisible());
        QVERIFY2(!labelTexts().contains("handle") && !labelTexts().contains("half"), qPrintable(labelTexts()));
        QCOMPARE(banner("unnamed"), "");
    }

    void opensPastedText()
    {
        QGuiApplication::clipboard()->setText("main;pasted 3\n");
        press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(stacks(), "main;pasted 3");
        choose("Edit", "Copy as command");
        VERIFY_HOLDS(banner(), "did not come from a file");
    }

    void reloadingAndFollowingKeepTheView()
    {
        drop({folder->write("live", "main;a 1\nmain;b 2\nidle 9\n")});
        doubleClick(box("main"));
        press(Qt::Key_F);
        const View before = view();
        folder->write("live", "main;a 10\nidle 9\n");
        press(Qt::Key_F5);
        QCOMPARE(stacks(), "main;a 10");
        press(Qt::SHIFT | Qt::Key_F5);
        folder->write("live", "main;a 10\nmain;c 5\n");
        QTRY_COMPARE_WITH_TIMEOUT(stacks(), "main;a 10|main;c 5", patience);
        QVERIFY(view() == before);
        QCOMPARE(selectedPath(), "main");

        QVERIFY(QFile::remove(folder->filePath("live")));
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("live"), patience);
        QCOMPARE(stacks(), "main;a 10|main;c 5");
        folder->write("live", "main;d 1\n");
        QTRY_COMPARE_WITH_TIMEOUT(stacks(), "main;d 1", patience);
        QCOMPARE(banner(), "");
    }

    void aReloadLeavesOtherMessagesInPlace()
    {
        drop({folder->write("live", "main 1\n")});
        session->toggleGroup("nothing");
        QTRY_VERIFY_WITH_TIMEOUT(banner().contains("nothing"), patience);
        folder->write("live", "main 2\n");
        press(Qt::Key_F5);
        QCOMPARE(stacks(), "main 2");
        VERIFY_HOLDS(banner(), "nothing");
    }

    void followingFollowsTheBaselineToo()
    {
        drop({folder->write("after", "main 1\n")});
        drop({folder->write("before", "main 2\n")}, Zone::Compare);
        press(Qt::SHIFT | Qt::Key_F5);
        for (const std::string weight : {"30", "400"}) {
            folder->write("before", "main " + weight + "\n");
            QTRY_COMPARE_WITH_TIMEOUT(stacks(), "main " + toQString(weight) + " 1", patience);
        }
    }

    void settingsSurviveARestart()
    {
        const QString path = folder->write("a, \"b\"", "main 1\n");
        drop({path});
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        choose("Theme", "Dark");
        showPane("Attributes");
        showPane("Attributes");
        choose("File", "Settings");
        auto* dialog = window->findChild<QDialog*>();
        dialog->findChild<QPlainTextEdit*>()->setPlainText("/one\n\n@/two, three");
        dialog->findChild<QLineEdit*>()->setText("edit \"%f\"");
        dialog->accept();

        restart();
        choose("File", "Try a sample");
        const Settings settings = SettingsStore().current();
        QCOMPARE(settings.recentFiles, QStringList{path});
        QCOMPARE(settings.symbolFolders, QStringList({"/one", "@/two, three"}));
        QCOMPARE(settings.editor, "edit \"%f\"");
        QVERIFY(view().icicle && !find("attributes").isVisible() && find("source").isVisible());
        QVERIFY(window->palette().window().color().lightness() < 100);
    }

    void readsTheSettingsOfVersion1AndKeepsWhatItDoesNotKnow()
    {
        restartWithSettings("[General]\nversion=1\nrecentFiles=/data/a.jfr, /data/b.otlp\nsymbolFolders=/debug\n"
                            "sourceFolders=@Invalid()\neditor=code --goto %f:%l\ntheme=light\nicicle=true\n"
                            "colors=kind\nnewer=kept\n");
        drop({FIXTURES "/small.otlp"});
        const Settings settings = SettingsStore().current();
        QCOMPARE(settings.recentFiles.mid(1), QStringList({"/data/a.jfr", "/data/b.otlp"}));
        QCOMPARE(settings.symbolFolders + settings.sourceFolders, QStringList{"/debug"});
        QCOMPARE(settings.editor, "code --goto %f:%l");
        QVERIFY(settings.theme == Theme::Light && view().icicle && view().colors == ColorScheme::Kind);
        QCOMPARE(QSettings().value("newer").toString(), "kept");
    }

    void damagedSettingsGiveWayToTheDefaults()
    {
        drop({FIXTURES "/small.otlp"});
        restart();
        const QByteArray layout = SettingsStore().current().layout;
        QVERIFY(layout.size() > 100);
        restartWithSettings(
            "\x01\xff[Gen\n[General]\ntheme=7\ncolors=@Variant(\\0\\0\nicicle=perhaps\n=\ngeometry=@ByteArray(x)\n");
        for (qsizetype length = 0; length < layout.size(); length += layout.size() / 4) {
            restart([&] { QSettings().setValue("layout", layout.left(length)); });
            drop({FIXTURES "/small.otlp"});
            QVERIFY(view() == View() && SettingsStore().current().theme == Theme::System);
            QVERIFY(find("attributes").isVisible() && flame().rectOf({}).width() > 500);
        }
        QCOMPARE(SettingsStore().current().recentFiles, QStringList{FIXTURES "/small.otlp"});
    }
};

SUITE("files", FilesTest)

} // namespace emberglass::testing

#include "tst_files.moc"
