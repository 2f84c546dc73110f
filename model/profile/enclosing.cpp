#include "profile/enclosing.h"

#include "base/growinglist.h"
#include "base/hashing.h"
#include "base/inputlimits.h"
#include "base/tr.h"
#include "profile/spans.h"
#include <deque>
#include <mutex>

namespace emberglass {
namespace {

/// Lists of keys must stay readable, and a file may hold any number of types.
constexpr size_t mostKeys = 200;

/// The spans of one enclosing type, numbered from 1, and the fields that it lends.
class Encloser {
public:
    explicit Encloser(EventType type)
        : m_type(std::move(type))
    {
        for (size_t column = 0; column < m_type.attributes.size(); ++column) {
            const Attribute& each = m_type.attributes[column];
            if (each.role == AttributeRole::None && !each.isDetail)
                m_fields.push_back(column);
        }
    }

    [[nodiscard]] const std::string& name() const { return m_type.name; }
    [[nodiscard]] size_t fieldCount() const { return m_fields.size(); }

    [[nodiscard]] Attribute attributeOf(size_t field) const
    {
        const Attribute& own = m_type.attributes[m_fields[field]];
        return {.key = m_type.name + '.' + own.key,
                .kind = own.kind,
                .unit = own.unit,
                .description = Tr::tr("Of the %1 that the thread was in").arg(toQString(m_type.name)).toStdString(),
                .scale = own.scale,
                .isPrivate = own.isPrivate,
                .isOfEnclosing = true};
    }

    /// One for each field.
    [[nodiscard]] std::vector<Column> columnsFor(const EventBlock& block, const ThreadKeys& threads) const
    {
        std::call_once(m_indexing, [this] { index(); });
        const auto codes = std::make_shared<Codes>(block.size(), 0);
        for (size_t row = 0; row < block.size(); ++row) {
            const std::optional<uint64_t> thread = threads.at(block, row);
            const auto spans = thread ? m_stretches.find(*thread) : m_stretches.end();
            if (spans == m_stretches.end())
                continue;
            const int64_t time = block.timeAt(row);
            const auto around = std::ranges::upper_bound(spans->second, time, {}, &Stretch::end);
            if (around != spans->second.end() && around->start <= time)
                (*codes)[row] = uint32_t(around->item);
        }
        std::vector<Column> columns;
        columns.reserve(m_values.size());
        for (const std::shared_ptr<Values>& values : m_values)
            columns.push_back({values, codes});
        return columns;
    }

private:
    void index() const
    {
        const ThreadKeys threads(m_type);
        const size_t length = *m_type.findLength();
        m_values.resize(m_fields.size());
        for (std::shared_ptr<Values>& values : m_values)
            (values = std::make_shared<Values>())->append({});
        uint64_t number = 0;
        for (const EventBlock& block : m_type.blocks) {
            for (size_t row = 0; row < block.size(); ++row) {
                const std::optional<uint64_t> thread = threads.at(block, row);
                const int64_t start = block.timeAt(row);
                if (!thread || start == noTime)
                    continue;
                m_stretches[*thread].push_back({start, endOfSpan(start, block.column(length).weightAt(row)), ++number});
                for (size_t field = 0; field < m_fields.size(); ++field)
                    m_values[field]->append(block.column(m_fields[field]).at(row));
            }
        }
        for (auto& [thread, spans] : m_stretches)
            spans = innermostStretches(std::move(spans));
    }

    EventType m_type;
    std::vector<size_t> m_fields;
    mutable std::once_flag m_indexing;
    mutable HashMap<uint64_t, std::vector<Stretch>> m_stretches; ///< By thread.
    mutable std::vector<std::shared_ptr<Values>> m_values; ///< By field, and then by a span's number.
};

/// What one type has borrowed.
struct Loans {
    struct Loan {
        std::shared_ptr<const Encloser> from;
        size_t firstAttribute;
    };
    ThreadKeys threads;
    std::vector<Loan> all = {};
};

class JoinedColumns : public LateColumns {
public:
    JoinedColumns(EventBlock block, std::shared_ptr<const Loans> loans)
        : m_block(std::move(block))
        , m_loans(std::move(loans))
        , m_joins(m_loans->all.size())
    {
    }

    [[nodiscard]] const Column* find(size_t attribute) const override
    {
        for (size_t index = 0; index < m_joins.size(); ++index) {
            const Loans::Loan& loan = m_loans->all[index];
            if (attribute < loan.firstAttribute || attribute >= loan.firstAttribute + loan.from->fieldCount())
                continue;
            Join& join = m_joins[index];
            std::call_once(join.once, [&] { join.columns = loan.from->columnsFor(m_block, m_loans->threads); });
            return &join.columns[attribute - loan.firstAttribute];
        }
        return nullptr;
    }

private:
    struct Join {
        std::once_flag once;
        std::vector<Column> columns;
    };

    EventBlock m_block;
    std::shared_ptr<const Loans> m_loans;
    mutable std::deque<Join> m_joins;
};

void lendTo(EventType& type, std::span<const std::shared_ptr<const Encloser>> enclosers)
{
    const auto loans = std::make_shared<Loans>(ThreadKeys(type));
    if (!loans->threads || !type.hasTimes())
        return;
    for (const std::shared_ptr<const Encloser>& encloser : enclosers) {
        std::vector<Attribute> lent;
        lent.reserve(encloser->fieldCount());
        for (size_t field = 0; field < encloser->fieldCount(); ++field)
            lent.push_back(encloser->attributeOf(field));
        const auto isTaken = [&](const Attribute& each) { return type.findAttribute(each.key).has_value(); };
        if (encloser->name() == type.name || std::ranges::any_of(lent, isTaken)
            || type.attributes.size() + lent.size() > limits::attributesPerType)
            continue;
        loans->all.push_back({encloser, type.attributes.size()});
        type.attributes.append_range(lent);
    }
    if (loans->all.empty())
        return;
    std::vector<EventBlock> blocks(type.blocks.begin(), type.blocks.end());
    for (EventBlock& block : blocks)
        block.lateColumns = std::make_shared<const JoinedColumns>(block, loans);
    type.blocks = {};
    type.blocks.appendAll(std::move(blocks));
    type.lineage = newSerialNumber(); // A span is written at its end, so a new one may enclose old events.
}

} // namespace

void addKeysOfEnclosingEvents(std::vector<EventType>& types)
{
    std::vector<std::shared_ptr<const Encloser>> enclosers;
    size_t keyCount = 0;
    for (const EventType& type : types) {
        if (!type.encloses || !type.hasTimes() || !type.findLength() || !ThreadKeys(type))
            continue;
        auto encloser = std::make_shared<const Encloser>(type);
        if (keyCount + encloser->fieldCount() > mostKeys)
            continue;
        keyCount += encloser->fieldCount();
        enclosers.push_back(std::move(encloser));
    }
    for (EventType& type : std::span(types).first(enclosers.empty() ? 0 : types.size()))
        lendTo(type, enclosers);
}

} // namespace emberglass
