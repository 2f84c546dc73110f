#include "gui/windowtest.h"
#include "session/commandline.h"
#include "session/settings.h"

#include <QLineEdit>

namespace emberglass::testing {

/// From a frame to its callers, its binary and its source.
class CausesTest : public WindowTest {
    Q_OBJECT

    [[nodiscard]] QString currentCode() const
    {
        const auto& source = find<ItemView>("Source");
        return source.currentIndex().siblingAtColumn(source.model()->columnCount() - 1).data().toString();
    }

private Q_SLOTS:
    void functionsLeadToCallersAndCalleesUnderRecursion()
    {
        drop({folder->write("walk", "main;a;walk;walk;leaf 6\nmain;b;walk 2\nmain;other 1\n")});
        showPane("Functions");
        click(heading("Functions", "Total"));
        QCOMPARE(cells("Functions", {"Function", "Self", "Total"}).section('|', 0, 1), "main 0 9|walk 2 8");
        find<QLineEdit>("Search functions").setFocus();
        type("wal");
        QCOMPARE(cells("Functions", {"Function"}), "walk");
        click(row("Functions", "walk"));
        showPane("Callers and callees");
        const auto& callers = find<FlameView>("Callers");
        QCOMPARE(std::round(4 * callers.rectOf({"walk", "b", "main"}).width() / callers.rectOf({"walk"}).width()), 1);
        doubleClick(box("walk;b", "Callers"));
        QCOMPARE(session->selection().name, "b");
        QVERIFY(!find<FlameView>("Callees").rectOf({"b", "walk"}).isEmpty());
    }

    void aMappingCanBeOpenedFocusedAndHidden()
    {
        drop({FIXTURES "/small.otlp"});
        showPane("Mappings");
        VERIFY_HOLDS(cells("Mappings", {"Mapping", "Memory start", "File offset", "File"}),
                     "libc.so.6 0x7f0000000000 0x20000 /usr/lib/libc.so.6");
        doubleClick(row("Mappings", "libc.so.6"));
        click(row("Mappings", "libc.so.6+0x21a2b"));
        showPane("Details");
        VERIFY_HOLDS(cells("Details", {"Property", "Value"}), "File offset 0x21a2b|Build id bb22bb22");
        click(row("Mappings", "libc.so.6"));
        click(button("Focus"));
        QCOMPARE(stacks(), "main;flush;write;ksys_write 50000000|main;handle;render;libc.so.6+0x21a2b 40000000");
        click(row("Mappings", "libc.so.6"));
        click(button("Hide"));
        QCOMPARE(stacks(), "main;flush;ksys_write 50000000|main;handle;render 40000000");
    }

    void theOverviewTellsTheFormatAndTheNotices()
    {
        drop({folder->write("torn", "main;a 1\nmain;b 2\nmain;c 3\nmain;d 4\nmain;cut sh\n")});
        VERIFY_HOLDS(find("notices").toolTip(), "line 5");
        showPane("Overview");
        VERIFY_HOLDS(cells("Overview", {"Property", "Value"}), "line 5");
    }

    void aMissingSourceListsItsLinesAndCanBeLocatedWithItsNeighbours()
    {
        const plain::Call main = {"main", "/build/app/main.c", 1};
        const auto work = [](uint32_t line) { return plain::Call{"work", "/build/app/lib/work.c", line}; };
        open({{{main, work(2)}, 3}, {{main, work(3)}, 6}, {{main, work(9)}, 1}});
        click(box("main;work"));
        QCOMPARE(cells("Source", {"Line", "Self"}), "2 3|3 6|9 1");
        VERIFY_HOLDS(labelTexts(), "work.c was not found");

        folder->write("checkout/main.c", "call();\n");
        click(button("Locate"));
        chooseFile(folder->write("checkout/lib/work.c", "one\ntwo\nthree\n"));
        QCOMPARE(cells("Source", {"Code", "Self"}), "one|two 3|three 6|(beyond the end of the file) 1");
        QCOMPARE(currentCode(), "three");
        showPane("Source");
        press(Qt::Key_N);
        QCOMPARE(currentCode(), "two");

        restart();
        open({{{main}}});
        click(box("main"));
        QCOMPARE(currentCode(), "call();");
    }

    void theSourcePaneOffersEachFileAndAsksBeforeOneThatIsNoSource()
    {
        const std::string code = folder->write("work.c", "one\ntwo\n").toStdString();
        const std::string secret = folder->write("credentials", "key\n").toStdString();
        open({{{{"work", code, 1}}, 5}, {{{"other", code, 2}}, 3}, {{{"work", secret, 1}}, 1}});
        click(box("work"));
        QCOMPARE(cells("Source", {"Code", "Self"}), "one 5|two");
        pick("Whose weights the lines show", "Weights of the whole file");
        QCOMPARE(cells("Source", {"Code", "Self"}), "one 5|two 3");
        pick("The function's files", toQString(secret).section('/', -2));
        QCOMPARE(currentCode(), "");
        VERIFY_HOLDS(labelTexts(), "may not be source code");
        click(button("Show it anyway"));
        QCOMPARE(currentCode(), "key");
    }

    void theEditorStartsWithNoShell()
    {
        const QString file = folder->write("a b;$(echo c)'\".c", "one\ntwo\n");
        const QString editor = folder->write("editor", "#!/bin/sh\nprintf '%s|' \"$@\" > \"$0.called\"\n");
        QFile::setPermissions(editor, QFile::ReadOwner | QFile::ExeOwner);
        store->update([&](Settings& settings) { settings.editor = '"' + editor + "\" +%l %f $HOME"; });
        open({{{{"main", file.toStdString(), 2}}}});
        click(box("main"));
        click(button("Open in editor"));
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(editor + ".called"), "+2|" + file + "|$HOME|", 120000);

        store->update([&](Settings& settings) { settings.editor = folder->filePath("none"); });
        click(button("Open in editor"));
        VERIFY_HOLDS(banner(), "could not be started");
    }

    void aDroppedBinaryNamesAddressesAlsoAfterAReload()
    {
#ifdef SPECIMEN
        const QByteArrayList words = outputOf(shellCommand({SPECIMEN})).trimmed().split(' ');
        const auto word = [&](int index) { return words.value(index).toULongLong(nullptr, 16); };
        // A pprof profile with one sample at one address of one mapping.
        const QString path = folder->write(
            "bare.pb",
            nested(1, number(1, 1) + number(2, 2)) + nested(2, number(1, 1) + number(2, 5))
                + nested(3, number(1, 1) + number(2, word(0)) + number(3, word(1)) + number(4, word(2)) + number(5, 3))
                + nested(4, number(1, 1) + number(2, 1) + number(3, word(3)))
                + texts(6, {"", "samples", "count", "/opt/fixed"}));
        drop({SPECIMEN});
        VERIFY_HOLDS(banner(), "is a program");
        drop({path});
        VERIFY_HOLDS(banner("unnamed"), "without a name: 1");
        drop({SPECIMEN}, Zone::Symbols);
        VERIFY_HOLDS(stacks(), "specimen::work(int)");
        QCOMPARE(banner("unnamed"), "");
        press(Qt::Key_F5);
        VERIFY_HOLDS(stacks(), "specimen::work(int)");
#else
        QSKIP("This build cannot read symbols.");
#endif
    }

    void aNanIsThreeClicksFromItsSourceLine()
    {
        drop({FIXTURES "/nan-dump"});
        click(row("Attributes", "first_nan_or_inf"));
        click(row("Values", "1"));
        const QString frame = "loss_of (train.py)";
        click(box(stacks().section(frame, 0, 0) + frame));
        VERIFY_HOLDS(currentCode(), "tf.math.log(shifted)");

        drop({FIXTURES "/nan-dump"});
        click(button("Show the first"));
        VERIFY_HOLDS(currentCode(), "tf.math.log(shifted)");
    }

    void aNanThatComesWithAReloadIsOfferedToo()
    {
        drop({QFileInfo(folder->write("run/early", "main 1\n")).path()});
        QVERIFY(!labelTexts().contains("NaN"));
        for (const QFileInfo& file : QDir(FIXTURES "/nan-dump").entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder->filePath("run/" + file.fileName())));
        press(Qt::Key_F5);
        click(button("Show the first"));
        VERIFY_HOLDS(currentCode(), "tf.math.log(shifted)");
    }
};

SUITE("causes", CausesTest)

} // namespace emberglass::testing

#include "tst_causes.moc"
