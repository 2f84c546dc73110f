#pragma once

#include "query/functionnames.h"
#include "query/labels.h"

#include <stop_token>

namespace emberglass {

/// Throws a UsageError if there are too many, or if a pattern is not valid.
void checkTransforms(const std::vector<Transform>& transforms);

/// Applies a Shape's transforms to one profile's stacks. Names are made and matched once, when it is built.
class StackShaper {
public:
    /// The positions of the entries that stand for no frame.
    enum Marker : uint32_t { NoStack, Truncated, AllHidden };
    struct Entry {
        const Frame* frame = nullptr; ///< Null for a marker such as `[truncated]`.
        LocationId location = 0;
        uint32_t function = 0; ///< Equal for frames of one name.
        uint64_t matches = 0; ///< A bit for each transform.
    };

    StackShaper(const Profile& profile, const Shape& shape, const FunctionNames& names, Labels& labels,
                const std::stop_token& stop);
    void renumberLabels(const std::vector<LabelId>& ids);

    /// Replaces `frames` with the positions of the stack's entries, root first. False if the stack is left out.
    bool apply(StackId stack, Buffer<uint32_t>& frames) const;
    /// The same with their labels.
    bool labelsOf(StackId stack, Buffer<LabelId>& labels) const;
    [[nodiscard]] size_t entryCount() const { return m_entries.size(); }
    [[nodiscard]] const Entry& entry(uint32_t position) const { return m_entries[position]; }
    [[nodiscard]] LabelId label(uint32_t position) const { return m_labels[position]; }

private:
    /// Replaces `out` with what `table` has for each of the stack's entries.
    void expand(StackId stack, const std::vector<uint32_t>& table, Buffer<uint32_t>& out) const;
    bool transform(size_t index, Buffer<uint32_t>& frames) const;

    const Stacks* m_stacks;
    std::vector<Transform::Kind> m_transforms;
    Buffer<Entry> m_entries;
    std::vector<LabelId> m_labels;
    std::vector<uint32_t> m_positions; ///< 0, 1, 2…
    std::vector<uint32_t> m_firstEntries; ///< Of each location, and one more.
};

} // namespace emberglass
