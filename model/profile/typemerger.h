#pragma once

#include "profile/builder.h"

namespace emberglass {

/// Joins the types of one block that readers hand over, which must outlive it, into one type.
class TypeMerger {
public:
    /// The measure of `part` that has another unit here, which keeps the part out of this type.
    [[nodiscard]] const Attribute* clashingMeasure(const EventType& part) const;
    void add(const std::string& name, EventType& part);
    [[nodiscard]] EventType finish(ProfileBuilder& builder, Notices& notices);

private:
    struct Part {
        EventType* type;
        std::vector<size_t> positions; ///< Of its attributes, among those of the whole.
    };

    size_t positionOf(Attribute attribute);
    [[nodiscard]] std::string commonDefaultMeasure() const;

    EventType m_type;
    HashMap<std::string, size_t> m_positions;
    std::vector<Part> m_parts;
};

/// `name:unit`, for what cannot share its name with another of a different unit.
[[nodiscard]] std::string withUnit(const std::string& name, const std::string& unit);

} // namespace emberglass
