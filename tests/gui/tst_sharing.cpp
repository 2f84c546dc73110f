#include "gui/windowtest.h"

#include "base/threadpool.h"
#include "session/commandline.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QCommandLineParser>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextDocument>
#include <QXmlStreamReader>

#include <latch>

namespace emberglass::testing {

/// Comparisons, and the ways out of the window.
class SharingTest : public WindowTest {
    Q_OBJECT

    /// Empty unless it is well-formed.
    static QString textOfXml(const QString& xml)
    {
        QXmlStreamReader reader(xml);
        reader.readNextStartElement();
        const QString text = reader.readElementText(QXmlStreamReader::IncludeChildElements);
        return reader.hasError() ? QString() : text;
    }

    QString exportedTable()
    {
        QFile::remove(folder->filePath("table.csv"));
        choose("File", "Export the table");
        chooseFile(folder->filePath("table"));
        return contentOf(folder->filePath("table.csv"));
    }

    /// All that the window has to say, as Qt would show it.
    [[nodiscard]] QStringList shownTexts() const
    {
        QStringList texts;
        const auto add = [&](const QString& text, bool isRich) {
            QTextDocument document;
            document.setHtml(text);
            texts << (isRich ? document.toPlainText() : text);
        };
        const auto addTip = [&](const QString& tip) { add(tip, Qt::mightBeRichText(tip)); };
        const auto addWithKey = [&](QString text) { texts << text.replace(QRegularExpression("&(.)"), "\\1"); };
        for (const char* title : {"File", "Group by", "Split into lanes"})
            Q_EMIT menuNamed(title).aboutToShow();
        for (const QWidget* widget : QApplication::allWidgets()) {
            addTip(widget->toolTip());
            texts << widget->windowTitle();
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                add(label->text(), label->textFormat() != Qt::PlainText && Qt::mightBeRichText(label->text()));
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                addWithKey(button->text());
            for (const QAction* action : widget->actions())
                addWithKey(action->text());
            const auto* list = qobject_cast<const QAbstractItemView*>(widget);
            const QAbstractItemModel* model = list && list->isVisible() ? list->model() : nullptr;
            for (int column = 0; model && column < model->columnCount(); ++column) {
                texts << model->headerData(column, Qt::Horizontal).toString()
                      << model->index(0, column).data().toString();
                addTip(model->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
                addTip(model->index(0, column).data(Qt::ToolTipRole).toString());
            }
        }
        return texts;
    }

private Q_SLOTS:
    void fromDropToAnSvgOfTheView()
    {
        drop({FIXTURES "/small.otlp"});
        click(box("main;flush"));
        press(Qt::Key_D);
        doubleClick(box("main;handle;parse"));
        press(Qt::CTRL | Qt::Key_E);
        chooseFile(folder->filePath("picture"));
        const QString text = textOfXml(contentOf(folder->filePath("picture.svg")));
        for (const char* part : {"small.otlp", "CPU time: 150 ms", "drop flush", "zoomed to parse", "scan"})
            VERIFY_HOLDS(text, part);
        QVERIFY(!text.contains("ksys_write"));

        choose("File", "Export…");
        chooseFile(folder->filePath("stacks.folded"));
        QCOMPARE(contentOf(folder->filePath("stacks.folded")).trimmed().replace('\n', '|'), stacks());
    }

    void anExportNeverOverwritesItsInput()
    {
        const QString input = folder->write("in.folded", "main 1\n");
        drop({input});
        press(Qt::CTRL | Qt::Key_E);
        window->findChild<QFileDialog*>()->setOption(QFileDialog::DontConfirmOverwrite);
        chooseFile(input);
        VERIFY_HOLDS(banner(), "in.folded");
        QCOMPARE(contentOf(input), "main 1\n");
    }

    void tablesExportAsTheyAreShownButNeverWithSourceText()
    {
        const std::string file = folder->write("main.c", "secret();\n").toStdString();
        open({{{{"main", file, 1}, {"=cmd(a,b)"}}, 3}, {{{"main", file, 1}}, 1}});
        showPane("Functions");
        QCOMPARE(exportedTable(),
                 "Function,Self,Self share,Total,Total share,Module\n\"'=cmd(a,b)\",3,0.750000,3,0.750000,\n"
                 "main,1,0.250000,4,1.000000,"
                     + toQString(file) + '\n');
        showPane("Call tree");
        QCOMPARE(exportedTable().section('\n', 1),
                 "main,4,1.000000,1,0.250000\n\"'=cmd(a,b)\",3,0.750000,3,0.750000\n");
        click(row("Call tree", "main"));
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text().section('\n', 1), "main,4,1.000000,1,0.250000\n");
        click(row("Source", "secret();"));
        QCOMPARE(exportedTable(), "Self,Self share,Total,Total share,Line\n1,0.250000,4,1.000000,1\n");
    }

    void copiesThePictureTheNameAndTheStack()
    {
        drop({FIXTURES "/small.otlp"});
        click(box("main;handle;parse"));
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "parse");
        choose("Edit", "Copy the stack");
        QCOMPARE(QGuiApplication::clipboard()->text(), "parse\nhandle\nmain");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        const QImage picture = QGuiApplication::clipboard()->image();
        QVERIFY(picture.width() >= flame().viewport()->width() && !picture.allGray());
    }

    void aCopiedCommandGivesTheSameViewThroughAShell()
    {
        const QString path = folder->write("it's $(a) *.otlp", fixture("small.otlp"));
        drop({path});
        drop({FIXTURES "/small.otlp.json"}, Zone::Compare);
        pick("Measure", "events");
        pick("What is compared", "Shares");
        pick("Widths", "widths from both");
        filter("thread.name != \"a'b\\\"`c`\"");
        session->changeView([](View& changed) { changed.choice.range = {1500, 1800000001}; });
        choose("Group by", "service.name");
        choose("Colours", "By kind");
        doubleClick(box(stacks().section(';', 0, 1)));
        press(Qt::SHIFT | Qt::Key_F);
        press(Qt::Key_C);
        press(Qt::CTRL | Qt::Key_F);
        type("-a.b !");
        choose("Edit", "Copy as command");

        const QString output
            = outputOf(R"(emberglass() { printf '%s\n' emberglass "$@"; }; )" + QGuiApplication::clipboard()->text());
        QCommandLineParser parser;
        addOptions(parser, OptionScope::Exports);
        QVERIFY(parser.parse(output.chopped(1).split('\n')));
        const Request request = parseRequest(parser);
        QCOMPARE(argumentsOf(request.sources + request.baselineSources),
                 QStringList({path, FIXTURES "/small.otlp.json"}));
        QCOMPARE(argumentsFor(request), argumentsFor(opener->currentRequest()));
        const ResultPtr copied = session->result();
        restart();
        opener->open(request);
        settle();
        QCOMPARE(stacks(), plain::linesOf(*copied->tree()).join('|'));
        View reopened = session->result()->view;
        QCOMPARE(std::exchange(reopened.search, copied->view.search).pattern(), copied->view.search.pattern());
        QVERIFY(reopened == copied->view);
    }

    void aCopiedCommandKeepsTheOptionsOfTheStart()
    {
        const QString path = folder->write("in", "main 1\n");
        const QStringList words = {path, "--dark", "--title", "Before", "--source", folder->path()};
        QCommandLineParser parser;
        addOptions(parser, OptionScope::Exports);
        QVERIFY(parser.parse(QStringList("emberglass") + words));
        opener->open(parseRequest(parser));
        settle();
        choose("Edit", "Copy as command");
        QCOMPARE(QGuiApplication::clipboard()->text(), shellCommand(QStringList("emberglass") + words));
    }

    void aCancelledExportLeavesTheFileAsItWas()
    {
        drop({folder->write("in", "main 1\n")});
        const QString path = folder->write("out.svg", "earlier");
        const auto release = std::make_shared<std::latch>(1);
        for (size_t thread = 0; thread < mostJobs + workerCount(); ++thread) // So that the export has to wait.
            runInPool([release] { release->wait(); });
        waitsForJobs = false;
        window->findChild<Sharing*>()->exportView(path, {});
        const bool isOffered = QTest::qWaitFor([&] { return banner("exporting") == "Exporting out.svg…"; }, 60'000);
        find("exporting").findChild<QAbstractButton*>()->click();
        release->count_down();
        finishJobs();
        QVERIFY(isOffered);
        QCOMPARE(banner("exporting") + banner(), "");
        QCOMPARE(contentOf(path), "earlier");
    }

    void comparesWithADroppedFileInEveryPane()
    {
        drop({folder->write("after", "main;grew 6\nmain;new 2\n")});
        drop({folder->write("before", "main;grew 1\nmain;gone 3\n")}, Zone::Compare);
        for (const char* words : {"rose by 100.0 %, from 4 to 8", "Before: before", "After: after"})
            VERIFY_HOLDS(labelTexts(), words);
        hover(box("main;gone"));
        VERIFY_HOLDS(labelTexts(), "gone · total 3 (75.0 %) → 0");
        pick("Widths", "widths from after");
        QVERIFY(flame().rectOf({"main", "gone"}).isEmpty());
        QCOMPARE(cells("What changed", {"What changed", "Change"}), "grew 5|gone -3|new 2");
        click(row("What changed", "grew"));
        QCOMPARE(selectedPath(), "main;grew");
        choose("Edit", "Copy as Mar");
        VERIFY_HOLDS(QGuiApplication::clipboard()->text(), "| `grew` | 1 | 6 | +5 |");
        showPane("Functions");
        QCOMPARE(cells("Functions", {"Function", "Self change"}), "grew 5|new 2|main 0|gone -3");
        pick("What is compared", "Shares");
        QCOMPARE(cells("Functions", {"Self change"}), "0.500000|0.250000|0.000000|-0.750000");
        click(button("Swap"));
        VERIFY_HOLDS(labelTexts(), "Before: after");
        click(button("End comparison"));
        QCOMPARE(stacks(), "main;gone 3|main;grew 1");

        drop({FIXTURES "/small.otlp"}, Zone::Compare);
        VERIFY_HOLDS(banner(), "units differ");
        QVERIFY(!view().baseline && !session->baseline().profile);
    }

    void comparesWithAPinnedView()
    {
        open({{{{"a"}}, 1, "one"}, {{{"a"}}, 4, "two"}, {{{"b"}}, 2, "two"}});
        click(row("Values", "one"));
        choose("Compare", "Pin this view");
        VERIFY_HOLDS(labelTexts(), "pinned");
        click(row("Values", "two"));
        QCOMPARE(stacks(), "a 1 4|b 2");
        VERIFY_HOLDS(labelTexts(), "thread = \"one\"");
    }

    void swappingKeepsTheHistoryAndTheSelection()
    {
        drop({folder->write("after", "main;a 6\nmain;b 2\n")});
        drop({folder->write("before", "main;a 1\nmain;b 3\n")}, Zone::Compare);
        click(box("main;a"));
        click(button("Swap"));
        QCOMPARE(stacks(), "main;a 6 1|main;b 2 3");
        QCOMPARE(selectedPath(), "main;a");
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(stacks(), "main;a 1 6|main;b 3 2");
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(stacks(), "main;a 6|main;b 2");
    }

    void aPinnedBaselineKeepsItsType()
    {
        drop({FIXTURES "/small.jfr"});
        const std::string pinned = session->result()->events().type->name;
        choose("Compare", "Pin this view");
        session->changeView([](View& view) { view.choice.type = "jdk.ExecutionSample"; });
        settle();
        QCOMPARE(session->result()->sides[0]->type->name, "jdk.ExecutionSample");
        QCOMPARE(session->result()->sides[1]->type->name, pinned);
    }

    void theAttributesAndTablesHoldBothSides()
    {
        open({{{{"a"}}, 1, "one"}, {{{"a"}}, 4, "two"}});
        session->compareWith({plain::profileOf({{{{"a"}}, 7, "gone"}, {{{"a"}}, 2, "two"}})});
        settle();
        QCOMPARE(cells("Values", {"Value", "Before", "After"}), "two 2 4|one 0 1|gone 7 0");
        window->resize(1100, 720);
        for (const char* pane : {"Functions", "Call tree", "Bottom-up", "Mappings"}) {
            showPane(pane);
            QCOMPARE(find<ItemView>(pane).horizontalScrollBar()->maximum(), 0);
        }
    }

    void hostileNamesStayText()
    {
        const std::string name = "<b>&amp;\x1b%1zq";
        const QRegularExpression shown("<b>&amp;(␛|.x1b)%1zq|…"); // A regular expression spells the escape out.
        ProfileBuilder builder;
        const plain::Event event = {.stack = {{name, name, 1}}, .thread = name, .time = 1};
        EventType type = plain::blockOf({&event, 1}, name, builder);
        type.name = type.label = type.description = type.attributes[1].key = type.attributes[1].description = name;
        Recording recording
            = {{.format = toQString(name), .clock = Clock::Monotonic, .start = 0, .name = toQString(name)}};
        recording.types.push_back(std::move(type));
        builder.add(std::move(recording));
        drop({folder->write(name, "main 1\n")});
        session->open({builder.snapshot()});
        session->toggleGroup(name);
        settle();
        click(row("Values", toQString(name)));
        doubleClick({flame().viewport(), flame().rectOf({name + '=' + name, name}).center()});
        press(Qt::Key_F);
        QStringList texts;
        for (const char* pane : {"Call tree", "Functions", "Mappings", "Events", "Overview", "Details"}) {
            showPane(pane);
            texts += shownTexts().filter("zq");
        }
        drop({folder->write(name + ".bad", "\x01\x02")});
        press(Qt::CTRL | Qt::Key_W);
        texts += shownTexts().filter("zq");
        QVERIFY(texts.size() > 100);
        for (const QString& text : texts) // A long one may have lost its middle.
            QVERIFY2(!text.contains('\x1b') && text.contains(shown), qPrintable(text));
    }
};

SUITE("sharing", SharingTest)

} // namespace emberglass::testing

#include "tst_sharing.moc"
