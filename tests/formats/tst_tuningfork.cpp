#include "formats/reading.h"

#include <limits>

namespace emberglass::testing {

class TuningForkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesStacksOfOverlappingTimers()
    {
        const ProfilePtr profile
            = load(traceHead() + traceEvents(0, {{0, StopC}, {100, StartA}, {110, StartB}, {130, StopB}})
                   + traceEvents(1, {{150, StartB}, {160, Tick}, {170, StopA}, {200, StopB}})
                   + traceEvents(2, {{210, Tick}, {300, StartC}, {350, Tick}}));
        QCOMPARE(stacksOf(profile), "A 30|A;B 40|B 30|C 50");
        QCOMPARE(stacksOf(profile, {"Tick"}), "A;B;Tick 1|C;Tick 1|Tick 1");
        QCOMPARE(stacksOf(profile, {"interval", "duration", "continued = 1"}), "B 30");
        QCOMPARE(stacksOf(profile, {"interval", "duration", R"(unfinished = 1 and feedlet = "main")"}), "C 50");
        QCOMPARE(profile->notices.size(), size_t(3));
    }

    void addsFractionalWeightsExactly()
    {
        const Blob loads = traceLoad(1, 0.1, "\xed\xa0\xbd\xed\xb4\xa5") + traceLoad(2, 0.2, "")
            + traceLoad(3, std::numeric_limits<double>::quiet_NaN(), "") + traceLoad(4, -HUGE_VAL, "");
        const ProfilePtr profile = load(traceHead() + traceEvents(0, {}, loads));
        QCOMPARE(stacksOf(profile, {"Load", "load"}), "Load 0.3");
        QCOMPARE(stacksOf(profile, {"Load", "load", R"(note = "🔥")"}), "Load 0.1");
    }

    void ordersChunksAndEndsTimersAtAGap()
    {
        const ProfilePtr profile
            = load(traceHead() + traceEvents(2, {{500, StopA}}) + traceEvents(0, {{0, StartA}, {40, Tick}}));
        QCOMPARE(stacksOf(profile), "A 40");
        VERIFY_HOLDS(noticesOf(profile), "gap");
    }

    void roundsNegativeTicksDown()
    {
        QCOMPARE(stacksOf(load(traceHead("3") + traceEvents(0, {{-1, StartA}, {1, StopA}}))), "A 666666667");
        VERIFY_HOLDS(noticesOf(load(traceHead("") + traceEvents(0, {{1, Tick}}))), "tick frequency");
    }

    void leavesOutAChunkThatDoesNotEndWithAnEvent()
    {
        const ProfilePtr profile = load(traceHead() + traceEvents(0, {{1, Tick}}) + traceEvents(1, {{2, Tick}}, "x"));
        QCOMPARE(stacksOf(profile, {"Tick"}), "Tick 1");
        VERIFY_HOLDS(noticesOf(profile), "left out");
    }

    void neverLoadsTheEnvironment()
    {
        const ProfilePtr profile = load(traceHead() + traceEvents(0, {{1, Tick}}));
        for (StringId id = 0; id < profile->code.strings.size(); ++id)
            QVERIFY(profile->code.strings[id] != "secret");
    }
};

SUITE("tuningfork", TuningForkTest)

} // namespace emberglass::testing

#include "tst_tuningfork.moc"
