#pragma once

#include "formats/tensorflow/opevents.h"
#include "formats/tensorflow/pythonframe.h"

#include <map>

namespace emberglass::tensorflow {

/// What the records of one set of six files refer to.
struct FileSet {
    StringId host = 0;
    StringId run = 0;
    std::vector<PythonFile> files = {};
    HashMap<std::string, LocationId> frames = {};
    HashMap<std::string, StackId> stacks = {}; ///< By their encoded CodeLocation.
    HashMap<uint64_t, StringId> devices = {};
};

/// Turns the records of a dump into events. A file must be read after those that it refers to, in any set.
class DumpReader {
public:
    explicit DumpReader(ReadContext& context);

    /// Keeps the records before the first that is short or damaged. `name` is for notices.
    void readFile(const Input& input, const QString& name, FileSet& set);
    [[nodiscard]] Recording finish();

private:
    struct Op {
        StackId stack = 0;
        StringId type = 0;
    };
    struct Creation {
        double time = 0;
        StackId stack = 0;
        OpLabels labels;
        StringId graphId = 0;
    };
    struct TracedOutput {
        StackId stack = 0;
        uint32_t labels = 0;
        bool isKnown = false;
    };
    struct Unhealthy {
        double time = 0;
        OpEvents* events = nullptr;
        size_t row = 0;
    };
    /// What the sets of one run share.
    struct Run {
        HashMap<StringId, StringId> graphNames;
        HashMap<std::array<StringId, 2>, Op> ops; ///< By graph id and op name.
        std::array<std::optional<Unhealthy>, ailments.size()> firsts;
    };

    void markFirstAilments();
    /// Returns the number of the field that holds its content.
    uint32_t readRecord(std::string_view record, FileSet& set);
    void readMetadata(std::string_view bytes, FileSet& set);
    void readSourceFile(std::string_view bytes, FileSet& set);
    void readOpCreation(std::string_view bytes, double time, FileSet& set);
    void readExecution(std::string_view bytes, double time, FileSet& set);
    void readTrace(std::string_view bytes, double time, const FileSet& set);
    [[nodiscard]] StackId stackOf(std::string_view codeLocation, FileSet& set);
    [[nodiscard]] StringId textId(std::string_view text);
    void noteHealth(const Health& health, double time, OpEvents& events, const FileSet& set);

    ReadContext& m_context;
    ProfileBuilder& m_builder;
    Recording m_recording;
    std::map<StringId, Run> m_runs;
    std::vector<Creation> m_creations; ///< They wait for the names of their graphs, which may come later.
    OpEvents m_executions = OpEvents(OpEvents::Kind::EagerExecution);
    OpEvents m_traces = OpEvents(OpEvents::Kind::GraphExecution);
    TensorInspector m_inspector;
    HashMap<std::string, StringId> m_textIds;

    // These are about the file that is being read.
    HashMap<std::string, TracedOutput> m_tracedOutputs;
    std::string m_outputKey;
    int64_t m_unknownFrameCount = 0;
    int64_t m_unknownOpCount = 0;
};

} // namespace emberglass::tensorflow
