#include "graph/chartview.h"
#include "gui/windowtest.h"
#include "timeline/heatmappane.h"
#include "timeline/threadsview.h"

namespace emberglass::testing {

/// The views of time, on the problems that tests/fixtures/producers/Depot.java plants.
class IncidentTest : public WindowTest {
    Q_OBJECT

    static constexpr int64_t millisecond = 1'000'000;

    void openDepot(const std::string& type = {})
    {
        drop({FIXTURES "/depot.jfr.zst"});
        if (!type.empty())
            pick("Event type", toQString(type));
    }

    [[nodiscard]] double shareOf(const QString& function) const
    {
        const CallTree& tree = *session->result()->topDown;
        return findMatches(tree, {function}, {}).share;
    }

private Q_SLOTS:
    void aFindingLeadsToItsCause()
    {
        openDepot();
        showPane("Overview");
        click(row("Findings", "Blocked on a lock"));
        QVERIFY(flame().isVisible());
        QVERIFY(shareOf("Depot.weigh") > 0.9);
    }

    void idleThreadsAreOneClickAway()
    {
        openDepot("wall");
        QCOMPARE(chips(), QStringList{"idle = false"});
        QVERIFY(shareOf("getTask") < 0.01); // It also runs for a moment.
        filter("");
        QVERIFY(shareOf("getTask") > 0.2);
    }

    void aDragOverThreadsKeepsThemAndThatTime()
    {
        openDepot("wall");
        click(button("Threads"));
        VERIFY_HOLDS(find("Tracks").accessibleDescription(), "GC pauses, Heap in use");
        const auto& threads = find<ThreadsView>("Threads");
        drag({&threads, threads.pointOf("loader-*", 2250 * millisecond)},
             threads.pointOf("loader-*", 2400 * millisecond));
        VERIFY_HOLDS(view().choice.where, R"(thread in ("loader-1", "loader-2", "loader-3", "loader-4"))");
        QCOMPARE(shareOf("Depot.findRoute"), 1);

        QVERIFY(threads.pointOf("loader-3", 0).isNull());
        click({&threads, {10, threads.pointOf("loader-*", 0).y()}});
        click({&threads, {30, threads.pointOf("loader-3", 0).y()}});
        VERIFY_HOLDS(view().choice.where, R"(thread = "loader-3")");
    }

    void aDragOnTheHeatMapChoosesTheRange()
    {
        openDepot();
        showPane("Heat map");
        const auto& map = find<HeatMapPane>("Heat map");
        drag({&map, map.pointOf(1210 * millisecond)}, map.pointOf(2490 * millisecond));
        QVERIFY(view().choice.range == TimeRange(1200 * millisecond, 2500 * millisecond));
    }

    void theFlameChartZoomsSelectsAndIsExported()
    {
        openDepot("wall");
        filter(R"(thread = "loader-2")");
        showPane("Flame chart");
        const auto& chart = find<ChartView>("Flame chart");
        const QRectF stall = chart.rectOf("depot.Depot.findRoute");
        QVERIFY(stall.left() > chart.width() * 0.45 && stall.right() < chart.width() * 0.7);
        doubleClick({chart.viewport(), stall.center()});
        QCOMPARE(session->selection().name, "depot.Depot.findRoute");
        QVERIFY(chart.rectOf("depot.Depot.findRoute").width() > chart.width() * 0.9);
        press(Qt::CTRL | Qt::Key_E);
        chooseFile(folder->filePath("chart"));
        VERIFY_HOLDS(contentOf(folder->filePath("chart.svg")), "in time order");
    }

    void aSlowJobLeadsToWhatItsThreadDid()
    {
        openDepot("depot.Job");
        QVERIFY(find("Events").isVisible());
        click(row("Attributes", "duration"));
        QCOMPARE(cells("Statistics", {"Events"}), "160");
        filter("duration > 300ms");
        click(row("Events", cells("Events", {"thread"}).section('|', 0, 0)));
        click(button("This thread during this event"));
        QVERIFY(flame().isVisible());
        QCOMPARE(view().choice.type, "wall");
        QVERIFY(shareOf("Depot.findRoute") > 0.6);
    }
};

SUITE("incident", IncidentTest)

} // namespace emberglass::testing

#include "tst_incident.moc"
