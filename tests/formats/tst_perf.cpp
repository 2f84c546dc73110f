#include "formats/reading.h"

namespace emberglass::testing {

class PerfTest : public QObject {
    Q_OBJECT

    static Blob eventOf(const Blob& header, const char* leaf) { return header + " \n\t 1173 " + leaf + " (/app)\n\n"; }

private Q_SLOTS:
    // As perf 6.1 prints them.
    void readsEveryLayout_data()
    {
        QTest::addColumn<Blob>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* fields, const Blob& text, const char* expected) {
            QTest::newRow(fields) << text << expected;
        };
        const Blob start = "               w 11111 [000]  1711.135847:        300 page-faults: ";
        const Blob frame = "     5603204e3173 fill+0x17 (/app)";
        const Blob chain = "\n\t            1173 fill\n\t            1192 main\n";
        row("+misc,+tod",
            "   w 11111 [000] U     2027-01-06 06:34:44.077926  1711.135847:        300 page-faults: " + frame,
            "w fill 300");
        row("+addr,+data_src,+weight",
            start + "    7f4d7f2fa010 [unknown] (//anon)      1e05080021 |OP N/A|BLK  N/A               0" + frame,
            "w fill 300");
        row("+phys_addr,+data_page_size", start + frame + "               0 N/A 4K", "w fill 300");
        row("+uregs", start + frame + " ABI:2    AX:0x7f4d7f4d4010    BX:0x7fffcc8b6a28 ", "w fill 300");
        row("+insn,-dso", start + "     5603204e3173 fill ilen: 3 insn: c6 02 01", "w fill 300");
        row("+brstack", start + frame + " 0x4005/0x4010/P/-/-/0  0x4015/0x4020/P/-/-/0", "w fill 300");
        row("+machine_pid,+vcpu", "VM: 1234 VCPU:001 w 11111 1711.135847:        300 page-faults: " + frame,
            "w fill 300");
        row("comm,ip,sym", "              dd      5603204e3173 fill", "dd fill 1");
        row("comm,tid,period,ip,sym", "               w 11111        300      5603204e3173 fill", "w fill 300");
        row("comm,pid,misc,event,ip,sym", "               w 11111 U     page-faults:      5603204e3173 fill",
            "w fill 1");
        row("comm,tid,tod,ip,sym", "               w 11111 2027-01-06 06:34:44.077926      5603204e3173 fill",
            "w fill 1");
        row("ip,sym", "     5603204e3173 fill", "no such attribute fill 1");
        row("-g ip,sym", chain + '\n' + chain, "no such attribute main;fill 2");
        row("-g comm,period,ip,sym", "w        300 " + chain, "w main;fill 300");
        row("-g comm,pid,tid,ip,sym", "w     7/7     " + chain, "w main;fill 1");
        row("-g +phys_addr,+srccode",
            "w 7 1.000001: 300 page-faults: " + chain + "               0 N/A 4K\n|4   p[i] = 1;", "w main;fill 300");
    }

    void readsEveryLayout()
    {
        QFETCH(Blob, text);
        QFETCH(QString, expected);
        const ProfilePtr profile = load(text + '\n');
        QCOMPARE(valuesOf(profile, profile->types[0].name.c_str(), "comm") + ' ' + stacksOf(profile), expected);
        QCOMPARE(noticesOf(profile), "");
    }

    void takesOddTimestampsForWhatTheyAre()
    {
        const ProfilePtr profile
            = load(eventOf("app 7 10.999000: 1 cycles:", "a") + eventOf("app 7 11.8000: 1 cycles:", "b")
                   + eventOf("app 7 18446744069.414584: 5000 offcpu-time:", "wait"));
        QCOMPARE(profile->duration(), 9'000'000);
        QCOMPARE(stacksOf(profile, {"offcpu-time"}), "wait 5000");
    }

    void cpuHoldsEveryKindOfCoreAndNoMomentTwice()
    {
        const auto cpuOf = [](const char* first, const char* second) {
            return stacksOf(load(eventOf(Blob("app 7 1.000001: 10 ") + first + ':', "a")
                                 + eventOf(Blob("app 7 1.000002: 20 ") + second + ':', "b")));
        };
        QCOMPARE(cpuOf("cpu_atom/cycles/P", "cpu_core/cycles/P"), "a 10|b 20");
        QCOMPARE(cpuOf("cycles:u", "cycles:k"), "a 10|b 20");
        QCOMPARE(cpuOf("cpu-clock:u", "cpu-clock"), "b 20");
        QCOMPARE(cpuOf("cycles", "task-clock/period=20/"), "b 20");
        QCOMPARE(cpuOf("instructions", "cycles"), "b 20");
    }

    void countsWhatWasLost()
    {
        const ProfilePtr profile
            = load(eventOf("app 7 1.000001: 10 cycles:", "a") + "app 7 1.000002: PERF_RECORD_LOST lost 61\n");
        QCOMPARE(profile->types[0].lostCount, 61);
    }
};

SUITE("perf", PerfTest)

} // namespace emberglass::testing

#include "tst_perf.moc"
