#pragma once

#include "profile/codetables.h"

#include <optional>

namespace emberglass {

/// Ids are in the order of the names, so sorting by id sorts by name.
using LabelId = uint32_t;

/// What a box stands for. Frames merge by name: the rest describes one of those that have it.
struct Label {
    enum class Role : uint8_t { Frame, Group, Marker };

    std::string_view name;
    std::string_view module = {};
    FrameKind kind = FrameKind::Unknown;
    Role role = Role::Frame;
    bool isJava = false;
};

class Labels {
public:
    /// Returns a number that `sort` later maps to the label's id.
    uint32_t add(Label label);
    std::vector<LabelId> sort();

    const Label& operator[](LabelId id) const { return m_labels[id]; }
    [[nodiscard]] size_t size() const { return m_labels.size(); }
    [[nodiscard]] std::optional<LabelId> find(std::string_view name) const;

private:
    std::string_view stored(std::string_view text);

    Arena<char> m_texts;
    Buffer<Label> m_labels;
    HashSlots<uint32_t> m_numbers;
    HashSet<std::string_view> m_modules;
};

} // namespace emberglass
