#pragma once

#include "profile/recording.h"
#include "profile/typemerger.h"

#include <deque>

namespace emberglass {

/// Puts recordings on one clock, and joins their event types by name. It takes them in any number of rounds.
///
/// The first round fixes time 0, so that a time range keeps its meaning while a profile grows. What comes later may lie
/// before it.
class RecordingMerger {
public:
    /// All of a profile but its code and stacks, from these recordings and the earlier ones. If it throws, it has
    /// forgotten these.
    [[nodiscard]] Profile merge(std::vector<Recording> recordings, CodeInterner& code, ExpansionBudget& budget);

private:
    struct File {
        Origin origin;
        Notices notices = {};
        std::optional<int64_t> undatedStart = {}; ///< Time 0 on its own clock, where that gives no dates.
        uint32_t snapshotCount = 0;
    };
    /// What is known besides the events.
    struct Outline {
        std::vector<File> files;
        std::optional<int64_t> startDate;
        int64_t statedEnd = 0;
        std::vector<EmbeddedSource> sources;
        std::vector<Landmark> landmarks;
    };
    /// The first so many parts, sorted by their types.
    struct Types {
        std::vector<TypeMerger> mergers;
        HashMap<std::string, size_t> positions;
        size_t partCount = 0;
    };

    void add(Recording recording);
    void sortNewPartsIntoTypes(CodeInterner& code);
    [[nodiscard]] Profile publish(CodeInterner& code, ExpansionBudget& budget);

    Outline m_outline;
    std::deque<EventType> m_parts; ///< As the readers gave them, so that a type can be merged again.
    Types m_types;
};

} // namespace emberglass
