#include "formats/reading.h"

namespace emberglass::testing {

class TensorFlowTest : public QObject {
    Q_OBJECT

    static constexpr const char* traces = "tf.graph_execution";

    static Blob& fileOf(NamedBlobs& files, std::string_view suffix)
    {
        return std::ranges::find_if(files, [&](const auto& file) { return file.first.ends_with(suffix); })->second;
    }

    static Blob doubles(std::initializer_list<double> values)
    {
        Blob content;
        for (const double value : values)
            content += littleEndian(std::bit_cast<uint64_t>(value), 8);
        return tensor(2, values.size(), nested(4, content));
    }

    static Blob tensor(int dtype, size_t size, const Blob& values)
    {
        return number(1, dtype) + nested(2, nested(2, number(1, size))) + values;
    }

private Q_SLOTS:
    // TensorFlow's own DebugDataReader gives these numbers.
    void readsARealDump()
    {
        const ProfilePtr profile = loadProfile(sourcesNamed({FIXTURES "/nan-dump"}));
        QCOMPARE(totalOf(profile), 16);
        QCOMPARE(totalOf(profile, {"tf.op_creation"}), 10);
        QCOMPARE(totalOf(profile, {"tf.eager_execution"}), 9);
        QCOMPARE(totalOf(profile, {"tf.eager_execution", "nan_count"}), 4);
        QCOMPARE(totalOf(profile, {traces, "element_count", R"(host = "trainer" and graph = "step")"}), 40);
        QCOMPARE(valuesOf(profile, traces, "nan_count"), "0|0|0|0|0|0|0|0|0|0|1|1|0|0|2|1");
        const QString first = stacksOf(profile, {traces, "events", "first_nan_or_inf = 1"});
        QVERIFY(first.startsWith("<module> (train.py);train (train.py);"));
        VERIFY_HOLDS(first, "step (train.py);loss_of (train.py);wrapper (weak_tensor_ops.py);log (gen_math_ops.py);");
        QVERIFY(!first.contains('|'));
        QCOMPARE(noticesOf(profile), "");
        QCOMPARE(profile->sources.size(), size_t(1));
        VERIFY_HOLDS(toQString(*profile->sources[0].text), "tf.math.log(shifted)");
    }

    void takesAnyOneFileOrAllOfThemForTheDump()
    {
        QStringList paths;
        for (const auto& file : dumpFiles()) {
            paths << FIXTURES "/nan-dump/" + toQString(file.first);
            QCOMPARE(totalOf(loadProfile(sourcesNamed({paths.back()}))), 16);
        }
        QCOMPARE(totalOf(loadProfile(sourcesNamed(paths))), 16);
        QCOMPARE(totalOf(load(compressed("gzip", archived("ustar", dumpFiles())))), 16);
    }

    void keepsWhatAKilledWriterLeft()
    {
        NamedBlobs files = dumpFiles();
        fileOf(files, "traces").pop_back();
        fileOf(files, "graphs").clear();
        const ProfilePtr profile = loadProfile(sourcesNamed({ScratchFolder(files).path()}));
        QCOMPARE(stacksOf(profile, {traces}), "[no stack] 15");
        VERIFY_HOLDS(noticesOf(profile), "truncated");
        VERIFY_HOLDS(noticesOf(profile), "lacks the creation of its op. (15 times");
    }

    void stopsAtABadChecksum()
    {
        NamedBlobs files = dumpFiles();
        fileOf(files, "traces").back() ^= 1;
        QCOMPARE(totalOf(loadProfile(sourcesNamed({ScratchFolder(files).path()})), {traces}), 15);
    }

    void joinsAWorkersTracesToTheChiefsOps()
    {
        NamedBlobs files = dumpFiles();
        const Blob metadata = fileOf(files, "metadata");
        const Blob worked = std::exchange(fileOf(files, "traces"), {});
        files.emplace_back("tfdbg_events.1.w.example.org.metadata", metadata);
        files.emplace_back("tfdbg_events.1.w.example.org.graph_execution_traces", worked);
        QCOMPARE(totalOf(loadProfile(sourcesNamed({ScratchFolder(files).path()})),
                         {traces, "events", R"(host = "w.example.org" and op_type = "Log")"}),
                 4);
    }

    void countsInEveryDebugMode_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<Blob>("content");
        QTest::addColumn<QString>("counts");
        QTest::newRow("no tensor") << 1 << Blob() << "- - - -";
        QTest::newRow("curt") << 2 << doubles({7, 1}) << "- - - 1";
        QTest::newRow("concise") << 3 << doubles({7, 10, 1, 2, 4}) << "10 4 3 1";
        QTest::newRow("shape") << 5 << doubles({7, 1, 2, 6, 2, 3, 0, 0, 0, 0}) << "6 - - -";
        QTest::newRow("full") << 7 << doubles({1, NAN, HUGE_VAL, -HUGE_VAL}) << "4 1 2 1";
        QTest::newRow("halves, the last repeated") << 7 << tensor(19, 5, packed(13, {0x7C00, 0x7E00})) << "5 4 1 1";
        QTest::newRow("integers") << 7 << tensor(3, 2, nested(4, Blob(8, '\xff'))) << "2 - - -";
    }

    void countsInEveryDebugMode()
    {
        QFETCH(int, mode);
        QFETCH(Blob, content);
        const ProfilePtr profile = load(tfRecord(fixed(1, 1) + nested(10, number(4, mode) + nested(5, content))));
        QStringList counts;
        for (const char* key : {"element_count", "nan_count", "inf_count", "has_nan_or_inf"})
            counts << valuesOf(profile, traces, key);
        QTEST(counts.join(' '), "counts");
    }

    void warnsOfAFullRing()
    {
        VERIFY_HOLDS(noticesOf(load(repeated(tfRecord(fixed(1, 1) + nested(9, nested(1, "Add"))), 1000))),
                     "circular_buffer_size");
    }

    void readsASavedModelOnlyWithDebugInfo()
    {
        const ScratchFolder model({{"saved_model.pb", "graph"}, {"variables/variables.index", "index"}});
        VERIFY_HOLDS(refusalOfPaths({model.path()}), "save_debug_info");
        model.write("debug/saved_model_debug_info.pb", fixture("debug-info.pb"));
        for (const QString& path : {model.path(), model.filePath("saved_model.pb")}) {
            const ProfilePtr profile = loadProfile(sourcesNamed({path}));
            QCOMPARE(totalOf(profile), 35);
            QCOMPARE(stacksOf(profile, {"tf.graph_node", "events", R"(op_name = "Log")"}),
                     "<module> (train.py);save (train.py);<lambda> (train.py);loss_of (train.py) 1");
            QCOMPARE(noticesOf(profile), "");
        }
    }

    void readsTheOldFormOfDebugInfo()
    {
        const auto withFrames = [](const Blob& frames) {
            return load(nested(1, "/app/m.py") + nested(2, nested(1, "op@") + nested(2, frames)));
        };
        QCOMPARE(stacksOf(withFrames(nested(1, number(2, 9)) + nested(1, number(2, 3)))), "m.py:3;m.py:9 1");
        QVERIFY(stacksOf(withFrames(repeated(nested(1, number(2, 9)), 10))).startsWith("[truncated];m.py:9;"));
    }
};

SUITE("tensorflow", TensorFlowTest)

} // namespace emberglass::testing

#include "tst_tensorflow.moc"
