#include "gui/windowtest.h"
#include "timeline/timelineview.h"

#include <QApplication>
#include <QLineEdit>

namespace emberglass::testing {

/// Each control that filters, groups or reshapes.
class FilteringTest : public WindowTest {
    Q_OBJECT

    static constexpr int64_t second = 1000000000;
    static constexpr const char* all = "main;export;zip;zip 30|main;render 20|main;serve 50";

    /// An event each second: 50 that serve, 30 that export, and 20 that render.
    void openServer()
    {
        const plain::Call zip = {"zip", "zip.c", 7};
        plain::Events events;
        for (int index = 0; index < 100; ++index) {
            const int part = (index >= 50) + (index >= 80);
            const std::array<std::vector<plain::Call>, 3> calls
                = {{{{"serve", "web.c", 2}}, {{"export", "web.c", 3}, zip, zip}, {{"render", "web.c", 4}}}};
            plain::Event& event
                = events.emplace_back(plain::Event{calls[part], 1, std::array{"web", "batch", "ui"}[part], index % 10});
            event.stack.insert(event.stack.begin(), {"main", "main.c", 1});
            event.time = index * second;
        }
        open(events);
    }

    [[nodiscard]] QLineEdit& filterBar() const { return find<QLineEdit>("Filter events"); }
    [[nodiscard]] Spot moment(double seconds) const
    {
        const auto& timeline = find<TimelineView>("Timeline");
        return {&timeline, {timeline.xOf(int64_t(seconds * second)), 5}};
    }

private Q_SLOTS:
    void clicksOnValuesKeepAddAndExclude()
    {
        openServer();
        QCOMPARE(cells("Values", {"Value", "Weight"}), "web 50|batch 30|ui 20");
        click(row("Values", "ui"));
        QCOMPARE(stacks(), "main;render 20");
        QCOMPARE(cells("Values", {"Value", "Weight"}), "web 50|batch 30|ui 20");
        click(row("Values", "web"), Qt::ControlModifier);
        QCOMPARE(filterBar().text(), "thread in (\"ui\", \"web\")");
        press(Qt::Key_Escape);
        QCOMPARE(stacks(), all);
        click(row("Values", "batch"), Qt::ShiftModifier);
        QCOMPARE(stacks(), "main;render 20|main;serve 50");
        filter("size < 2");
        QCOMPARE(cells("Values", {"Value", "Weight"}), "web 10|batch 6|ui 4");
        find<QLineEdit>("Search values").setFocus();
        type("B");
        QCOMPARE(cells("Values", {"Value"}), "web|batch");
    }

    void aDragOnTheHistogramKeepsARange()
    {
        openServer();
        click(row("Attributes", "size"));
        const QWidget& histogram = find("Histogram");
        drag({&histogram, {histogram.width() * 0.45, 20}}, {histogram.width() * 0.26, 20});
        QCOMPARE(filterBar().text(), "size >= 2 and size <= 4");
        QCOMPARE(stacks(), "main;export;zip;zip 9|main;render 6|main;serve 15");
        click(button("size >= 2"));
        QCOMPARE(filterBar().text(), "size <= 4");
    }

    void theFilterBarCompletesKeysAndValues()
    {
        openServer();
        press(Qt::CTRL | Qt::Key_L);
        type("thr");
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_Tab);
        type(" = ");
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(filterBar().text(), "thread = \"batch\"");
        QCOMPARE(stacks(), "main;export;zip;zip 30");
    }

    void aWrongFilterIsMarkedAndTheLastResultStays()
    {
        openServer();
        filter("thread = \"ui\"");
        filter("thraed = \"web\"");
        VERIFY_HOLDS(filterBar().accessibleDescription(), "thread");
        VERIFY_HOLDS(labelTexts(), "thraed");
        QCOMPARE(stacks(), "main;render 20");
        QCOMPARE(banner(), "");
        press(Qt::Key_Escape);
        QCOMPARE(filterBar().text() + filterBar().accessibleDescription(), "thread = \"ui\"");
        filter("thread = \"ui\" and size > 50");
        VERIFY_HOLDS(session->result()->notes.join(' '), "size > 50");
    }

    void aDragOnTheTimelineIsOneStepThatFiltersEveryPane()
    {
        openServer();
        drag(moment(84.5), moment(39.5).point);
        QCOMPARE(stacks(), "main;export;zip;zip 30|main;render 5|main;serve 10");
        QCOMPARE(cells("Values", {"Value", "Weight"}), "batch 30|web 10|ui 5");
        press(Qt::Key_Return);
        QVERIFY(moment(40).point.x() < 30 && moment(84).point.x() > find("Timeline").width() - 30);
        press(Qt::Key_Minus);
        const double x = moment(20).point.x();
        turnWheel(moment(20), 3);
        QVERIFY(std::abs(moment(20).point.x() - x) < 2 && moment(10).point.x() < 0);
        press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(stacks(), all);
        QVERIFY(!session->canGoBack());
    }

    void aClickOnALanesNameKeepsItsValue()
    {
        openServer();
        choose("Split into lanes", "thread");
        const QWidget& timeline = find("Timeline");
        click({&timeline, {20, 1.5 * timeline.fontMetrics().height()}});
        QCOMPARE(filterBar().text(), "thread = \"batch\"");
    }

    void groupsByAttributesAndChoosesWhatABoxIs()
    {
        openServer();
        choose("Group by", "thread");
        choose("Boxes", "Files");
        QCOMPARE(stacks(), "thread=batch;main.c;web.c;zip.c 30|thread=ui;main.c;web.c 20|thread=web;main.c;web.c 50");
        click(button("grouped by thread"));
        choose("Boxes", "Lines");
        QCOMPARE(stacks(), "main:1;export:3;zip:7;zip:7 30|main:1;render:4 20|main:1;serve:2 50");
    }

    void eachTransformIsAChipThatTakesItBack()
    {
        const std::vector<std::pair<QKeyCombination, QString>> cases = {
            {Qt::Key_F, "main;export;zip;zip 30"},
            {Qt::Key_D, "main;render 20|main;serve 50"},
            {Qt::Key_R, "export;zip;zip 30"},
            {Qt::Key_H, "main;render 20|main;serve 50|main;zip;zip 30"},
            {Qt::SHIFT | Qt::Key_H, "main 70|main;zip;zip 30"},
            {Qt::SHIFT | Qt::Key_F, all},
            {Qt::Key_C, "main;export;zip 30|main;render 20|main;serve 50"},
        };
        openServer();
        for (const auto& [keys, expected] : cases) {
            click(box("main;export"));
            press(keys);
            QCOMPARE(stacks(), expected);
            QCOMPARE(chips().size(), 1);
            click(button(chips().front()));
            QCOMPARE(stacks(), all);
            QCOMPARE(chips(), QStringList());
        }
        chooseInContextMenu(box("main;render"), "Focus on this function");
        VERIFY_HOLDS(labelTexts(), "20, 20.0 % of all");
        press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(stacks(), all);
    }

    void hiddenFramesCanBeShown()
    {
        open({{{{"main"}, {.function = "hook", .isHidden = true}}}});
        QCOMPARE(stacks(), "main 1");
        press(Qt::CTRL | Qt::Key_H);
        QCOMPARE(stacks(), "main;hook 1");
        click(button("with hidden frames"));
        QCOMPARE(stacks(), "main 1");
    }

    void aClickOnAnExplanationFiltersToIt()
    {
        openServer();
        click(box("main;export;zip"));
        showPane("Details");
        QCOMPARE(cells("What sets it apart", {"Of this frame", "Elsewhere"}), "1.000000 0.000000");
        click(row("What sets it apart", "thread = \"batch\""));
        QCOMPARE(stacks(), "main;export;zip;zip 30");
    }

    void theEventsPaneListsWhatIsBehindTheSelection()
    {
        openServer();
        filter("size = 9");
        click(box("main;export"));
        showPane("Events");
        QCOMPARE(cells("Events", {"Time (s)", "Innermost frame", "thread"}), "59 zip batch|69 zip batch|79 zip batch");
        click(heading("Events", "Time (s)"));
        QCOMPARE(cells("Events", {"Time (s)"}), "79|69|59");
        click(row("Events", "69"));
        QCOMPARE(cells("Stack", {"Stack"}), "zip  zip.c:7|zip  zip.c:7|export  web.c:3|main  main.c:1");
        click(row("Stack", "main  main.c:1"));
        QCOMPARE(selectedPath(), "main");
        QCOMPARE(find<ItemView>("Events").currentIndex().siblingAtColumn(0).data(ExactRole), "69");
        QCOMPARE(find<ItemView>("Stack").currentIndex().row(), 3);
        VERIFY_HOLDS(cells("Events", {"Time (s)"}), "79|69|59|49");
    }

    void zoomSelectionAndSearchSurviveAFilter()
    {
        openServer();
        doubleClick(box("main;export"));
        click(box("main;export;zip"));
        press(Qt::CTRL | Qt::Key_F);
        type("zip");
        filter("thread = \"web\"");
        filter("size < 5");
        QCOMPARE(flame().rectOf({"main", "export"}).width(), flame().rectOf({}).width());
        VERIFY_HOLDS(flame().accessibleDescription(), "zip, total 15");
        QCOMPARE(session->result()->search->share, 0.3);
    }
};

SUITE("filtering", FilteringTest)

} // namespace emberglass::testing

#include "tst_filtering.moc"
