#include "formats/otlp/series.h"

namespace emberglass::otlp {
namespace {

void describeWellKnownKeys(EventType& type)
{
    describe(type, "trace_id", Tr::tr("The trace that was running, in hex"));
    describe(type, "span_id", Tr::tr("The span that was running, in hex"));
    describe(type, "thread.name", Tr::tr("The name of the sampled thread"));
    describe(type, "thread.id", Tr::tr("The id of the sampled thread"));
    describe(type, "cpu.logical_number", Tr::tr("The processor that the thread was on"));
    describe(type, "process.pid", Tr::tr("The id of the sampled process"));
    describe(type, "process.executable.name", Tr::tr("The file name of the process's program"));
    describe(type, "process.executable.path", Tr::tr("The path of the process's program"));
    describe(type, "container.id", Tr::tr("The container that the process ran in"));
    describe(type, "service.name", Tr::tr("The service that the process belongs to"));
    describe(type, "service.version", Tr::tr("The version of the service"));
    describe(type, "host.name", Tr::tr("The machine that the process ran on"));
    describe(type, "k8s.namespace.name", Tr::tr("The Kubernetes namespace"));
    describe(type, "k8s.deployment.name", Tr::tr("The Kubernetes deployment"));
    describe(type, "k8s.pod.name", Tr::tr("The Kubernetes pod"));
    describe(type, "k8s.container.name", Tr::tr("The container's name in its Kubernetes pod"));
    describe(type, "k8s.node.name", Tr::tr("The Kubernetes node"));
}

} // namespace

Series::Series(StringId type, StringId unit, QString description)
    : m_type(type)
    , m_unit(unit)
    , m_description(std::move(description))
{
}

void Series::reserve(size_t events)
{
    m_stacks.reserve(events);
}

void Series::addEvents(StackId stack, uint32_t attributes, std::span<const int64_t> values,
                       std::span<const int64_t> times)
{
    const size_t before = size();
    m_stacks.insert(m_stacks.end(), values.size(), stack);
    // Returns where the new events go, having given the earlier ones the value that they had left unsaid.
    const auto extend = [&](auto& column, auto unsaid) {
        column.reserve(m_stacks.capacity());
        column.resize(before, unsaid);
        column.resize(size());
        return column.data() + before;
    };
    if (attributes != 0 || !m_codes.empty())
        std::fill_n(extend(m_codes, 0), values.size(), attributes);
    if (!m_values.empty() || std::ranges::any_of(values, [](int64_t value) { return value != 1; }))
        std::ranges::copy(values, extend(m_values, 1));
    if (!times.empty())
        std::ranges::transform(times, extend(m_times, noTime), [](int64_t time) { return time > 0 ? time : noTime; });
    else if (!m_times.empty())
        std::fill_n(extend(m_times, noTime), values.size(), noTime);
}

std::optional<int64_t> Series::earliestTime() const
{
    // Unsigned, `noTime` comes after every date.
    auto earliest = uint64_t(noTime);
    for (const int64_t time : m_times)
        earliest = std::min(earliest, uint64_t(time));
    return earliest == uint64_t(noTime) ? std::nullopt : std::optional(int64_t(earliest));
}

EventType Series::finish(ProfileBuilder& builder)
{
    EventType type = {.name = std::string(builder.text(m_type)),
                      .description = m_description.toStdString(),
                      .defaultMeasure = "value"};
    Values values;
    values.cells = std::move(m_values);
    type.addColumn(
        measureAttribute("value", std::string(builder.text(m_unit)), Tr::tr("The value that the profiler recorded")),
        values.cells.empty() ? Column::constant(1) : Column::of(std::move(values)));
    m_attributeSets.addColumnsTo(type, std::move(m_codes), builder);
    type.setEvents(std::move(m_stacks), std::move(m_times));
    describeWellKnownKeys(type);
    return type;
}

} // namespace emberglass::otlp
