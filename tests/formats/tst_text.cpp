#include "formats/reading.h"

namespace emberglass::testing {

class TextTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const Blob& text, const char* stacks) { QTest::newRow(name) << text << stacks; }

private Q_SLOTS:
    void readsStacks_data()
    {
        QTest::addColumn<Blob>("text");
        QTest::addColumn<QString>("stacks");
        row("repeats", "a;b 1\n\nc\t2\na;b  3", "a;b 4|c 2");
        row("fractions", "a 0.1\na 0.2\nb 6.\nc 1.5e+06\n", "a 0.3|b 6|c 1500000");
        row("beyond doubles", "a 9007199254740993\n", "a 9007199254740993");
        row("comments", "# interval: 100\n#<Class:Order>#find 3\n", "#<Class:Order>#find 3");
        row("blank names", "a;;b 1\n 5\n", "[no stack] 5|a;[unknown];b 1");
        row("numbers in names", "Thread 1 100\nmain 5\n", "Thread 1 100|main 5");
        row("like JSON", "{closure};[T; N] 2\n", "{closure};[T; N] 2");
        row("Windows", "\xef\xbb\xbfn;b 1\r\n", "n;b 1");
        row("CR alone", "a 1\rb 2\r", "a 1|b 2");
        row("UTF-16", Blob("\xff\xfe\xe9\0 \0\x31\0", 8), "é 1");
        row("not UTF-8", "caf\xe9 1\n", "caf\ufffd 1");

        const Blob header = "app 7 1.000001: cycles:\n";
        row("perf", header + "\tb f(int) const+0x1c (/My App (x86)/b.so)\n\ta main (/app)", "main;f(int) const 1");
        row("perf, nameless", header + "\t1a2b [unknown] (/l/libfoo.so)\n\t0 [unknown] ([unknown])\n",
            "0x0;libfoo.so+0x1a2b 1");
        row("perf, JIT", header + "\t2 a->b (/tmp/perf-7.map)\n\t1 operator-> (/app)\n", "operator->;a;b 1");
        row("perf, source lines", header + "\t1 f\n  a.c:3 (inlined)\n\t1 f (/app)\n  a.c:9\n", "f;f 1");
        row("perf, no call chain",
            "   dd 7 1.000001: 5 cycles: ff read (/app)\n   dd 7 1.000002: 6 cycles: ff read (/app)\n", "read 11");
        row("perf, no call chain but lines", "   dd 7 1.000001: cycles: ff read (/app)\n  a.c:3\n", "read 1");
        row("perf, offset in file", header + "\t1a [unknown] (/l/libfoo.so+0x1a)\n", "libfoo.so+0x1a 1");
        row("perf, no time", "cc1 7 cycles:\n\t1 f (/app)\n", "f 1");
        row("perf, tracepoint", "a 7 [0] 1.000001: sched:sched_switch: a:7 [120] S ==> b:0\n", "[no stack] 1");
        row("perf, side record", "a 7 1.000000: PERF_RECORD_COMM: a:7/7\n" + header + "\t1 f (/app)\n", "f 1");
    }

    void readsStacks()
    {
        QFETCH(Blob, text);
        const ProfilePtr profile = load(text);
        QTEST(stacksOf(profile), "stacks");
        QCOMPARE(noticesOf(profile), "");
    }

    void guessesTwoColumnsUnlessTold()
    {
        const Blob text = "a 1 2\nb 3 4\n";
        QCOMPARE(stacksOf(load(text)), "a 2|b 4");
        QCOMPARE(stacksOf(load(text), {"sample", "before"}), "a 1|b 3");
        VERIFY_HOLDS(noticesOf(load(text)), "--folded-columns");
        QCOMPARE(stacksOf(load(text, {.foldedColumns = 1})), "# Folded stacks, each with one weight|a 1 2|b 3 4");
        QCOMPARE(stacksOf(load(repeated("a 1 2\n", 400'000) + "b 3\n")), "a 1 800000|b 3");
    }

    void numbersSkippedLinesAcrossPieces()
    {
        const ProfilePtr profile = load(repeated("main;work 1\n", 200'000) + "oops\nmain 1\nagain\n");
        QCOMPARE(stacksOf(profile), "main 1|main;work 200000");
        VERIFY_HOLDS(noticesOf(profile), "(2 times, first at line 200001)");
    }

    void readsAStackLongerThanTheHead()
    {
        const Blob stack = repeated("recurse_deeper;", 30'000) + "leaf 1";
        QCOMPARE(stacksOf(load(stack)), toQString(stack));
    }

    void keepsPerfEventsApartWithTheirThreads()
    {
        const ProfilePtr profile = load("a 1/2 b 7/8 [010] 1.000000: 5000000000 cycles:u:\n\t1 f (/app)\n\n"
                                        ":-1 -1 [001] 1.500000000: 3 cycles:u:\n\t1 f (/app)\n\n"
                                        "#render 9 [001] 2.000000: 9 cpu_core/cycles/u:\n\t1 g (/app)\n");
        QCOMPARE(stacksOf(profile, {"cycles"}), "f 5000000003");
        QCOMPARE(stacksOf(profile, {"cpu_core/cycles/", "period", "comm = \"#render\""}), "g 9");
        QCOMPARE(valuesOf(profile, "cycles", "comm"), "a 1/2 b|:-1");
        QCOMPARE(valuesOf(profile, "cycles", "pid"), "7|-");
        QCOMPARE(valuesOf(profile, "cycles", "tid"), "8|-1");
        QCOMPARE(valuesOf(profile, "cycles", "cpu"), "10|1");
        QCOMPARE(profile->duration(), 1'000'000'000);
    }

    void leavesOutAPerfEventThatEndsWithinAFrame()
    {
        const Blob header = "app 7 1.000001: cycles:\n";
        const Blob start = header + "\t 2 work (/app)\n";
        const Blob last = "\t 1 main(int) (/app)";
        const Blob whole = start + last + "\n\n";
        for (size_t length = 1; length < last.size(); ++length) {
            const ProfilePtr cut = load(whole + start + last.substr(0, length));
            QCOMPARE(stacksOf(cut), "main(int);work 1");
            VERIFY_HOLDS(noticesOf(cut), "truncated");
        }
        VERIFY_HOLDS(refusalOf(start + "\t 1 ma"), "truncated");
        const Blob packed = compressed("gzip", whole + start);
        QCOMPARE(stacksOf(load(packed.substr(0, packed.size() - 4))), "main(int);work 1");
        QCOMPARE(stacksOf(load(whole + start + last)), "main(int);work 2");
        QCOMPARE(stacksOf(load(whole + "\tstray")), "main(int);work 1");
        QCOMPARE(stacksOf(load(header + "\t2 work(int)\n\t1 main")), "main;work(int) 1");
    }

    void neverSplitsAPerfEventBetweenPieces()
    {
        const Blob event = "app 7 1.000001: cycles:\n\t2 work (/app)\n  a.c:3\n\t1 main (/app)\n\n";
        QCOMPARE(stacksOf(load(repeated(event, 50'000))), "main;work 50000");
    }
};

SUITE("text", TextTest)

} // namespace emberglass::testing

#include "tst_text.moc"
