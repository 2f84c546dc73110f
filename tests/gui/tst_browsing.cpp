#include "bars/searchbar.h"
#include "gui/windowtest.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>

namespace emberglass::testing {

/// The flame graph, the search, the pickers and the trees.
class BrowsingTest : public WindowTest {
    Q_OBJECT

    void openShop()
    {
        drop({folder->write("shop",
                            "main;draw 25\nmain;draw;scan 15\nmain;parse 10\nmain;parse;scan;scan 40\nidle 10\n")});
    }

    [[nodiscard]] double shareOfWidth(const FramePath& path) const
    {
        return std::round(100 * flame().rectOf(path).width() / flame().viewport()->width());
    }

    [[nodiscard]] QString current(const QString& table) const
    {
        return find<ItemView>(table).currentIndex().siblingAtColumn(0).data().toString();
    }

private Q_SLOTS:
    void aNewColourSchemeRecomputesNoPane()
    {
        drop({FIXTURES "/small.otlp"});
        showPane("Functions");
        const auto tables = [&] {
            return std::pair(&find<ItemView>("Functions").columnModel().table(),
                             &find<ItemView>("Values").columnModel().table());
        };
        const QSignalSpy functions(&find<ItemView>("Functions"), &ItemView::refilled);
        const auto before = tables();
        choose("Colours", "Warm");
        QCOMPARE(session->result()->view.colors, ColorScheme::Hot);
        QVERIFY(tables() == before && functions.isEmpty());
        filter("false");
        QVERIFY(!functions.isEmpty());
    }

    void aClickSelectsAndHoveringTellsTheWeights()
    {
        openShop();
        hover(box("main;draw"));
        QCOMPARE(find<QLabel>("status").text(), "draw · total 40 (40.0 %) · self 25");
        click(box("main;parse"));
        QCOMPARE(selectedPath(), "main;parse");
        QCOMPARE(shareOfWidth({"main", "parse"}), 50);
    }

    void zoomsInAndOutAndGoesBackAndForward()
    {
        openShop();
        doubleClick(box("main;parse"));
        QCOMPARE(shareOfWidth({"main", "parse", "scan"}), 80);
        QCOMPARE(chips(), QStringList{"zoomed to parse"});
        click(box("main"));
        press(Qt::Key_Return);
        QCOMPARE(shareOfWidth({"main", "draw"}), 44);
        press(Qt::Key_Escape);
        QCOMPARE(shareOfWidth({"main"}), 90);
        QCOMPARE(selectedPath(), "main");

        press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(view().zoom, FramePath{"main"});
        click(box("main"), {}, Qt::BackButton);
        QCOMPARE(shareOfWidth({"main", "parse"}), 100);
        click(box("main"), {}, Qt::ForwardButton);
        QCOMPARE(view().zoom, FramePath{"main"});
        press(Qt::ALT | Qt::Key_Right);
        QVERIFY(view().zoom.empty() && !session->canGoForward());
        press(Qt::Key_Escape);
        QVERIFY(session->selection().isEmpty());
    }

    void arrowsWalkTheFramesAsTheyAreDrawn()
    {
        openShop();
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
            press(key);
            visited << selectedPath();
        }
        QCOMPARE(visited.join('|'), "main|main;parse|main;parse;scan|main;draw;scan|main;draw|main;parse");
        QVERIFY(box("main;parse").point.y() < box("main").point.y());
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        QVERIFY(box("main;parse").point.y() > box("main").point.y());
        press(Qt::Key_Down);
        QCOMPARE(selectedPath(), "main;parse;scan");
    }

    void theWheelMagnifiesAtThePointerAndADragPans()
    {
        openShop();
        const Spot pointer = box("main;draw;scan");
        turnWheel(pointer, 2, Qt::ControlModifier);
        QVERIFY(shareOfWidth({"main", "draw", "scan"}) > 25);
        QVERIFY(std::abs(box("main;draw;scan").point.x() - pointer.point.x()) < 2);
        drag(pointer, pointer.point - QPointF(100, 0));
        QVERIFY(std::abs(box("main;draw;scan").point.x() - (pointer.point.x() - 100)) < 2);
        QVERIFY(session->selection().isEmpty());
        press(Qt::Key_Escape);
        QCOMPARE(box("main;draw;scan").point, pointer.point);
    }

    void theWheelScrollsADeepGraph()
    {
        drop({folder->write("deep", repeated("f;", 300) + "leaf 1\n")});
        const int start = flame().verticalScrollBar()->value();
        turnWheel(box("f"), 1);
        QVERIFY(flame().verticalScrollBar()->value() < start);
        press(Qt::CTRL | Qt::Key_F);
        type("leaf");
        press(Qt::Key_Return);
        QVERIFY(flame().viewport()->rect().contains(flame().rectOf(session->selection().path).center().toPoint()));
    }

    void searchCountsNoStackTwiceAndMovesOnlyOnEnter()
    {
        openShop();
        doubleClick(box("main;draw"));
        const SearchBar& search = *window->findChild<SearchBar*>();
        const QRectF before = flame().rectOf({"main", "draw", "scan"});
        press(Qt::CTRL | Qt::Key_F);
        type("SCA");
        VERIFY_HOLDS(search.status(), "55.0 %");
        QCOMPARE(flame().rectOf({"main", "draw", "scan"}), before);
        press(Qt::Key_Return);
        QCOMPARE(selectedPath(), "main;parse;scan");
        QVERIFY(!flame().rectOf({"main", "parse", "scan"}).isEmpty());
        press(Qt::Key_Return);
        QCOMPARE(selectedPath(), "main;draw;scan");
        VERIFY_HOLDS(search.status(), "2/2");

        press(Qt::Key_Escape);
        type("^(idle|draw");
        QCOMPARE(search.status(), "no match");
        click(button(".*"));
        QCOMPARE(search.status(), "not valid");
        press(Qt::CTRL | Qt::Key_F);
        press(Qt::Key_End);
        type(")$");
        VERIFY_HOLDS(search.status(), "50.0 %");
    }

    void thePickersChooseTypeAndMeasure()
    {
        drop({FIXTURES "/small.otlp"});
        filter("has(span_id) and has(thread.name)");
        QCOMPARE(find<QComboBox>("Measure").currentText(), "time");
        pick("Event type", "alloc");
        QCOMPARE(session->result()->scale().unit, "bytes");
        QCOMPARE(chips(), QStringList{"has(thread.name)"});
        pick("Measure", "events");
        VERIFY_HOLDS(labelTexts(), "events: 3");
        session->goBack();
        session->goBack();
        settle();
        QCOMPARE(find<QComboBox>("Event type").currentText() + find<QComboBox>("Measure").currentText(), "cputime");
    }

    void allPanesShareOneSelection()
    {
        openShop();
        click(box("main;draw;scan"));
        showPane("Call tree");
        QCOMPARE(find<ItemView>("Call tree").currentIndex().parent().data().toString(), "draw");
        QCOMPARE(current("Call tree"), "scan");
        click(row("Call tree", "parse"));
        QCOMPARE(selectedPath(), "main;parse");
        showPane("Bottom-up");
        QCOMPARE(cells("Bottom-up", {"Function", "Self"}), "scan 55|draw 25|idle 10|parse 10");
        QCOMPARE(current("Bottom-up"), "parse");
        showPane("Functions");
        QCOMPARE(current("Functions"), "parse");
        click(row("Functions", "scan"));
        showPane("Call tree");
        QCOMPARE(find<ItemView>("Call tree").currentIndex().parent().data().toString(), "parse");
        QCOMPARE(session->selection().name, "scan");
    }

    void aTreeExpandsItsHotPathAndStaysOpenWhenSorted()
    {
        openShop();
        showPane("Call tree");
        press(Qt::SHIFT | Qt::Key_E);
        press(Qt::Key_E);
        QCOMPARE(selectedPath(), "main;parse;scan;scan");
        click(heading("Call tree", "Function"));
        QCOMPARE(cells("Call tree", {"Function", "Total"}), "idle 10|main 90");
        const auto& tree = find<ItemView>("Call tree");
        QVERIFY(!tree.visualRect(tree.currentIndex()).isEmpty());
        QCOMPARE(selectedPath(), "main;parse;scan;scan");
    }

    void invertingMakesTheLeavesRoots()
    {
        openShop();
        doubleClick(box("main;draw"));
        click(button("Inverted"));
        QCOMPARE(shareOfWidth({"scan"}), 55);
        QCOMPARE(shareOfWidth({"scan", "draw", "main"}), 15);
    }
};

SUITE("browsing", BrowsingTest)

} // namespace emberglass::testing

#include "tst_browsing.moc"
