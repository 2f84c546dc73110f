#include "formats/reading.h"

namespace emberglass::testing {

class PprofTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // `go tool pprof -list` gives these numbers.
    void readsARealProfile()
    {
        const ProfilePtr profile = load(fixture("go-cpu.pb.gz"));
        QCOMPARE(profile->types[0].defaultMeasure, "time");
        QCOMPARE(totalOf(profile), 1'680'000'000);
        QCOMPARE(totalOf(profile, {"sample", "samples"}), 168);
        VERIFY_HOLDS(stacksOf(profile), "runtime.main;main.main;main.countPrimes;main.divides 750000000");
    }

    void resolvesIdsAndNamesBareAddresses()
    {
        QCOMPARE(stacksOf(load(pprofWith(pprofSample({40, 20, 10}, 5) + pprofSample({}, 2)))),
                 "[no stack] 2|main;work;libfoo.so+0xcbc 5");
    }

    void sumsWithSigns()
    {
        QCOMPARE(stacksOf(load(pprofWith(pprofSample({10}, 5) + pprofSample({10}, -7) + pprofSample({20}, 1)
                                         + pprofSample({20}, -1)))),
                 "main -2");
    }

    void keepsEveryValueOfARepeatedLabel()
    {
        const Blob labels = nested(3, number(1, 6) + number(2, 7)) + nested(3, number(1, 6) + number(2, 3));
        const ProfilePtr profile = load(pprofWith(pprofSample({10}, 1, labels) + pprofSample({10}, 2)));
        QCOMPARE(valuesOf(profile, "sample", "user"), "ann|-");
        const QString second = valuesOf(profile, "sample", "user.1").section('|', 0, 0);
        QCOMPARE(totalOf(profile, {{}, {}, "user = \"" + second + '"'}), 1);
        QCOMPARE(totalOf(profile, {{}, {}, "user != \"" + second + '"'}), 2);
    }

    void partsJoinedProfiles()
    {
        QCOMPARE(totalOf(load(fixture("go-cpu.pb.gz") + fixture("go-cpu-after.pb.gz"))),
                 totalOf(load(fixture("go-cpu.pb.gz"))) + totalOf(load(fixture("go-cpu-after.pb.gz"))));
    }

    void dropsFramesExceptAtTheRoot()
    {
        const Blob samples = pprofSample({20, 30, 10}, 5) + pprofSample({20, 30}, 2) + number(7, 8);
        QCOMPARE(stacksOf(load(pprofWith(samples))), "main 5|malloc(size_t);work 2");
        QCOMPARE(stacksOf(load(pprofWith(samples + number(8, 8)))), "main;malloc(size_t);work 5|malloc(size_t);work 2");
    }

    void givesADifferenceItsTwoSides()
    {
        const ProfilePtr profile
            = load(pprofWith(pprofSample({10}, -3, nested(3, number(1, 9) + number(2, 7))) + pprofSample({10}, 8)));
        QCOMPARE(totalOf(profile), 5);
        QCOMPARE(totalOf(profile, {"sample", "cpu.before"}), 3);
        QCOMPARE(totalOf(profile, {"sample", "cpu.after"}), 8);
    }

    void refusesBrokenReferences()
    {
        VERIFY_HOLDS(refusalOf(pprofWith(pprofSample({11}, 1))), "location id 11");
        VERIFY_HOLDS(refusalOf(pprofWith(nested(2, packed(2, {1, 2})))), "has 2 values");
        VERIFY_HOLDS(refusalOf(pprofWith(number(14, 99))), "string index (99)");
        VERIFY_HOLDS(refusalOf(fixture("go-cpu.pb.gz").substr(0, 900)), "truncated");
    }
};

SUITE("pprof", PprofTest)

} // namespace emberglass::testing

#include "tst_pprof.moc"
