#include "query/buckets.h"

#include "base/error.h"
#include "base/parallel.h"
#include "query/eventmask.h"

namespace emberglass {
namespace {

/// The rows of one block, in classes whose rows have the same slot in each key's column. That is found from codes
/// alone, so values and names are later looked up once for each class, and not for each event.
struct RowClasses {
    Buffer<uint32_t> ofRows;
    std::vector<uint32_t> firstRows; ///< By class.
};

/// Starts with one class, and splits the classes by one column after another.
RowClasses classifyRows(const EventBlock& block, std::span<const size_t> columns, const std::stop_token& stop)
{
    RowClasses classes = {Buffer<uint32_t>(block.size(), 0), {}};
    for (const size_t position : columns) {
        throwIfStopped(stop);
        const Column column = block.column(position).values ? block.column(position) : Column::constant(0);
        HashMap<std::array<uint32_t, 2>, uint32_t> finerClasses; // By the class so far, and the slot.
        classes.firstRows.clear();
        column.withSlots([&](auto slotOf) {
            for (uint32_t row = 0; row < block.size(); ++row) {
                const auto [finer, isNew] = finerClasses.try_emplace({classes.ofRows[row], uint32_t(slotOf(row))},
                                                                     uint32_t(finerClasses.size()));
                classes.ofRows[row] = finer->second;
                if (isNew)
                    classes.firstRows.push_back(row);
            }
        });
    }
    return classes;
}

/// Numbers values, groups and buckets in the order in which they are first seen.
class BucketNumbers {
public:
    BucketNumbers(Buckets known, const Profile& profile, const EventType& type)
        : m_buckets(std::move(known))
        , m_strings(profile.code.strings)
        , m_type(type)
        , m_groupIds(m_buckets.groups)
    {
        for (const std::string& key : m_buckets.groupBy)
            m_columns.push_back(requireAttribute(type, key));
        for (const Buckets::Value& value : m_buckets.values)
            m_valueIds.emplace(value, uint32_t(m_valueIds.size()));
        for (const Buckets::Bucket& bucket : m_buckets.all)
            m_bucketIds.emplace(bucket, BucketId(m_bucketIds.size()));
    }

    [[nodiscard]] std::span<const size_t> columns() const { return m_columns; }

    Buffer<BucketId> bucketsOf(const EventBlock& block, const RowClasses& classes)
    {
        std::vector<uint32_t> groupOfClass;
        groupOfClass.reserve(classes.firstRows.size());
        for (const uint32_t row : classes.firstRows)
            groupOfClass.push_back(groupOf(block, row));
        Buffer<BucketId> buckets(block.size());
        for (size_t row = 0; row < buckets.size(); ++row)
            buckets[row] = numberOf({(*block.stacks)[row], groupOfClass[classes.ofRows[row]]});
        return buckets;
    }

    [[nodiscard]] Buckets take()
    {
        m_buckets.isUsed.assign(m_buckets.all.size(), true);
        return std::move(m_buckets);
    }

private:
    BucketId numberOf(const Buckets::Bucket& bucket)
    {
        const auto [entry, isNew] = m_bucketIds.try_emplace(bucket, BucketId(m_buckets.all.size()));
        if (isNew)
            m_buckets.all.push_back(bucket);
        return entry->second;
    }

    uint32_t numberOf(uint32_t key, std::optional<Cell> cell)
    {
        const Buckets::Value value = {key, cell.has_value(), cell.value_or(0)};
        return cached(m_valueIds, value, [&] {
            const Attribute& attribute = m_type.attributes[m_columns[key]];
            m_buckets.values.push_back(value);
            m_buckets.groupNames.push_back(attribute.key + '='
                                           + (cell ? attribute.toText(*cell, m_strings) : "[none]"));
            return uint32_t(m_buckets.values.size() - 1);
        });
    }

    uint32_t groupOf(const EventBlock& block, size_t row)
    {
        m_group.clear();
        for (uint32_t key = 0; key < m_columns.size(); ++key)
            m_group.push_back(numberOf(key, block.column(m_columns[key]).at(row)));
        if (m_group.size() > 1)
            return m_groupIds.intern(m_buckets.groups, m_group);
        // With one key each value is a group, which spares a lookup.
        return m_group[0] < m_buckets.groups.size() ? m_group[0] : m_buckets.groups.append(m_group);
    }

    Buckets m_buckets;
    const TextTable& m_strings;
    const EventType& m_type;
    std::vector<size_t> m_columns;
    HashMap<Buckets::Value, uint32_t> m_valueIds;
    RunIndex<uint32_t> m_groupIds;
    HashMap<Buckets::Bucket, BucketId> m_bucketIds;
    std::vector<uint32_t> m_group;
};

Buckets sortByGroupAndStack(Buckets known, const Profile& profile, const EventType& type, SortedEvents& sorted,
                            const std::stop_token& stop)
{
    BucketNumbers numbers(std::move(known), profile, type);
    const auto blocks = std::span(type.blocks).subspan(sorted.ofEvents.size());
    std::vector<RowClasses> classes(blocks.size());
    parallelFor(blocks.size(), stop,
                [&](size_t index, size_t) { classes[index] = classifyRows(blocks[index], numbers.columns(), stop); });
    for (size_t index = 0; index < blocks.size(); ++index) {
        throwIfStopped(stop);
        sorted.ofEvents.append(std::make_shared<const Buffer<BucketId>>(
            numbers.bucketsOf(blocks[index], std::exchange(classes[index], {}))));
    }
    return numbers.take();
}

Buckets sortByStack(Buckets buckets, const Profile& profile, const EventType& type, SortedEvents& sorted,
                    const std::stop_token& stop)
{
    if (buckets.groups.size() == 0)
        buckets.groups.append({});
    for (auto stack = StackId(buckets.all.size()); stack < profile.stacks->size(); ++stack)
        buckets.all.push_back({stack, 0});
    buckets.isUsed.resize(buckets.all.size(), false);
    for (const EventBlock& block : std::span(type.blocks).subspan(sorted.ofEvents.size())) {
        throwIfStopped(stop);
        sorted.ofEvents.append(block.stacks);
        for (const StackId stack : *block.stacks)
            buckets.isUsed[stack] = true;
    }
    return buckets;
}

} // namespace

SortedEvents sortIntoBuckets(const Profile& profile, const EventType& type, const std::vector<std::string>& groupBy,
                             const std::stop_token& stop, SortedEvents known)
{
    if (known.buckets && known.ofEvents.size() == type.blocks.size())
        return known;
    Buckets earlier = known.buckets ? *known.buckets : Buckets();
    earlier.groupBy = groupBy;
    Buckets buckets
        = (groupBy.empty() ? sortByStack : sortByGroupAndStack)(std::move(earlier), profile, type, known, stop);
    if (!known.buckets || std::ranges::count(buckets.isUsed, 1) > std::ranges::count(known.buckets->isUsed, 1))
        known.buckets = std::make_shared<const Buckets>(std::move(buckets));
    return known;
}

} // namespace emberglass
