#pragma once

#include "profile/columnmerger.h"
#include "profile/expansionbudget.h"
#include "profile/snapshots.h"

namespace emberglass {

/// Joins the types of one block that readers hand over, its parts, into one type. They must outlive it.
class TypeMerger {
public:
    /// The measure of `part` that has another unit here, which keeps the part out of this type.
    [[nodiscard]] const Attribute* clashingMeasure(const EventType& part) const;

    /// `file` is the column of its file's name, where a profile has several.
    void add(const std::string& name, const EventType& part, const Column& file);

    /// Takes in the parts that are new. Only if they change the form of an attribute, as a text among numbers does,
    /// are the earlier ones converted again, and then the type has a new lineage.
    [[nodiscard]] EventType publish(CodeInterner& code, ExpansionBudget& budget, Notices& notices);

private:
    struct Part {
        const EventType* type;
        std::vector<size_t> positions; ///< Among the attributes of the whole: of its own, and then of `file`.
        Column file;
    };
    /// What has become of the first so many parts.
    struct Merged {
        uint64_t lineage = newSerialNumber();
        GrowingList<EventBlock> blocks;
        std::vector<ColumnMerger> columns;
        ProcessSplitter processes;
    };

    void addUp(const EventType& part);
    size_t positionOf(Attribute attribute);
    [[nodiscard]] bool mergeNewParts(CodeInterner& code, ExpansionBudget& budget);
    [[nodiscard]] std::string commonDefaultMeasure() const;

    EventType m_declared; ///< What the parts say of themselves, with no blocks.
    HashMap<std::string, size_t> m_positions;
    std::vector<Part> m_parts; ///< Those with events, and the snapshots that have none.
    std::vector<size_t> m_partCounts; ///< For each attribute, how many of them have it.
    std::vector<std::string> m_defaultMeasures; ///< The first few that they name.
    bool m_periodsDiffer = false;
    bool m_hasSeveralFiles = false;
    Merged m_merged;
};

/// `name:unit`, for what cannot share its name with another of a different unit.
[[nodiscard]] std::string withUnit(const std::string& name, const std::string& unit);

} // namespace emberglass
