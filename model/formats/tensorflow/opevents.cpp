#include "formats/tensorflow/opevents.h"

#include <cmath>

namespace emberglass::tensorflow {
namespace {

int64_t nanosecondsOf(double wallTime)
{
    constexpr double lastSecond = 9e9;
    if (std::isnan(wallTime) || wallTime <= 0 || wallTime > lastSecond)
        return noTime;
    // In two parts, since a double cannot hold the product exactly.
    const auto seconds = int64_t(wallTime);
    return seconds * 1'000'000'000 + std::llround((wallTime - double(seconds)) * 1e9);
}

/// A column with a slot for each code. `cellOf` gives a negative number where the attribute is absent.
template <typename CellOf>
Column codedColumn(size_t codeCount, const std::shared_ptr<const Codes>& codes, const CellOf& cellOf)
{
    Values values;
    for (uint32_t code = 0; code < codeCount; ++code) {
        const Cell cell = cellOf(code);
        values.append(cell < 0 ? std::nullopt : std::optional(cell));
    }
    return Column::of(std::move(values), codes);
}

} // namespace

OpEvents::OpEvents(Kind kind)
    : m_kind(kind)
{
}

uint32_t OpEvents::codeOf(const OpLabels& labels)
{
    return cached(m_codeOfLabels, labels, [&] {
        m_labels.push_back(labels);
        return uint32_t(m_labels.size() - 1);
    });
}

void OpEvents::add(double wallTime, StackId stack, uint32_t labels, const Health& health)
{
    m_stacks.push_back(stack);
    m_times.push_back(nanosecondsOf(wallTime));
    m_labelCodes.push_back(labels);
    m_healthCodes.push_back(cached(m_codeOfHealth, health, [&] {
        m_healths.push_back(health);
        return uint32_t(m_healths.size() - 1);
    }));
}

void OpEvents::markAsFirst(size_t row, size_t ailment)
{
    if (!m_firstsOfCodes.contains(m_healthCodes[row])) { // Its code is shared with others until now.
        const Health health = m_healths[m_healthCodes[row]];
        m_healthCodes[row] = uint32_t(m_healths.size());
        m_healths.push_back(health);
    }
    m_firstsOfCodes[m_healthCodes[row]][ailment] = true;
}

EventType OpEvents::emptyType() const
{
    const auto described = [](const char* name, int interest, const QString& label, const QString& description) {
        return EventType{
            .name = name, .label = label.toStdString(), .description = description.toStdString(), .interest = interest};
    };
    if (m_kind == Kind::Creation)
        return described("tf.op_creation", 1, Tr::tr("Op creations"), Tr::tr("An op was added to a graph"));
    if (m_kind == Kind::EagerExecution)
        return described("tf.eager_execution", 2, Tr::tr("Eager executions"),
                         Tr::tr("An eager op ran, or a tf.function was called"));
    return described("tf.graph_execution", 3, Tr::tr("Graph executions"),
                     Tr::tr("An op in a graph gave an output. The stack is the one that created the op."));
}

void OpEvents::addLabelColumns(EventType& type)
{
    const auto codes = std::make_shared<const Codes>(std::move(m_labelCodes));
    const auto addText = [&](const char* key, StringId OpLabels::* label, const QString& description) {
        type.addColumn(describedAttribute(key, ValueKind::Text, description),
                       codedColumn(m_labels.size(), codes, [&](uint32_t code) {
                           return m_labels[code].*label ? Cell(m_labels[code].*label) : -1;
                       }));
    };
    addText("op_type", &OpLabels::opType, Tr::tr("The kind of op, such as MatMul"));
    type.attributes.back().role = AttributeRole::Object;
    if (m_kind != Kind::EagerExecution)
        addText("op_name", &OpLabels::opName, Tr::tr("The op's name in its graph"));
    if (m_kind == Kind::GraphExecution) {
        type.addColumn(
            describedAttribute("output_slot", ValueKind::Signed, Tr::tr("Which of the op's outputs this is, from 0")),
            codedColumn(m_labels.size(), codes, [&](uint32_t code) { return m_labels[code].outputSlot; }));
    }
    addText("graph", &OpLabels::graph,
            m_kind == Kind::EagerExecution ? Tr::tr("The graph of the tf.function that was called")
                                           : Tr::tr("The graph that holds the op"));
    if (m_kind != Kind::Creation)
        addText("device", &OpLabels::device, Tr::tr("The device that holds the output"));
    addText("host", &OpLabels::host, Tr::tr("The machine that wrote the event"));
    addText("run", &OpLabels::run, Tr::tr("The debugger's id of the run"));
}

void OpEvents::addHealthColumns(EventType& type)
{
    const auto codes = std::make_shared<const Codes>(std::move(m_healthCodes));
    const auto columnOf = [&](int64_t Health::* number) {
        return codedColumn(m_healths.size(), codes, [&](uint32_t code) { return m_healths[code].*number; });
    };
    const auto withCaveat = [](const QString& description) {
        return Tr::tr(
                   "%1. It is absent where the debug mode or the dtype cannot tell, and absent does not mean healthy.")
            .arg(description);
    };
    type.addColumn(
        measureAttribute("element_count", {}, Tr::tr("The elements in the output, where the debug mode tells")),
        columnOf(&Health::elementCount));
    type.addColumn(measureAttribute("nan_count", {}, withCaveat(Tr::tr("The elements that are NaN"))),
                   columnOf(&Health::nanCount));
    type.addColumn(measureAttribute("inf_count", {}, withCaveat(Tr::tr("The elements that are infinite"))),
                   columnOf(&Health::infCount));
    type.addColumn(describedAttribute("has_nan_or_inf", ValueKind::Signed,
                                      withCaveat(Tr::tr("1 if any element is NaN or infinite, else 0"))),
                   columnOf(&Health::hasNanOrInf));
    const std::array<QString, ailments.size()> descriptions
        = {Tr::tr("1 on the earliest event of its run that has a NaN or an infinity, else 0"),
           Tr::tr("1 on the earliest event of its run that has a NaN, else 0"),
           Tr::tr("1 on the earliest event of its run that has an infinity, else 0")};
    for (size_t ailment = 0; ailment < ailments.size(); ++ailment) {
        type.addColumn(describedAttribute(ailments[ailment].key, ValueKind::Signed, withCaveat(descriptions[ailment])),
                       codedColumn(m_healths.size(), codes, [&](uint32_t code) {
                           const bool isKnown = m_healths[code].*ailments[ailment].count != Health::unknown;
                           return isKnown ? Cell(valueOr(m_firstsOfCodes, code)[ailment]) : Health::unknown;
                       }));
    }
}

EventType OpEvents::finish()
{
    EventType type = emptyType();
    type.setEvents(std::move(m_stacks), std::move(m_times));
    addLabelColumns(type);
    if (m_kind != Kind::Creation)
        addHealthColumns(type);
    return type;
}

} // namespace emberglass::tensorflow
