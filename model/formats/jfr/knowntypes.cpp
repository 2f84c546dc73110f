#include "formats/jfr/knowntypes.h"

#include "formats/reader.h"
#include "profile/units.h"

namespace emberglass::jfr {
namespace {

struct KnownType {
    std::string_view name;
    std::string_view weight;
    int interest = 0;
};

constexpr std::string_view inNewTlab = "jdk.ObjectAllocationInNewTLAB";
constexpr std::string_view outsideTlab = "jdk.ObjectAllocationOutsideTLAB";
constexpr std::string_view allocationSample = "jdk.ObjectAllocationSample";
constexpr int allocationsInterest = 5;

constexpr auto knownTypes = std::to_array<KnownType>({
    {"jdk.CPUTimeSample", "samplingPeriod", 9},
    {"jdk.ExecutionSample", "events", 8},
    {"datadog.ExecutionSample", "events", 7},
    {"profiler.WallClockSample", "samples", 6},
    {"profiler.Malloc", "size", 4},
    {"profiler.LiveObject", "allocationSize", 3},
    {allocationSample, "weight"},
    {inNewTlab, "tlabSize"},
    {outsideTlab, "allocationSize"},
    {"jdk.JavaMonitorEnter", "duration", 2},
    {"jdk.JavaMonitorWait", "duration"},
    {"jdk.ThreadPark", "duration"},
    {"jdk.ThreadSleep", "duration"},
    {"jdk.VirtualThreadPinned", "duration"},
    {"jdk.MethodTrace", "duration"},
    {"profiler.NativeLock", "duration"},
    {"jdk.FileRead", "duration"},
    {"jdk.FileWrite", "duration"},
    {"jdk.SocketRead", "duration"},
    {"jdk.SocketWrite", "duration"},
});

bool hasEvents(const EventType& part)
{
    return !part.blocks.empty() && part.blocks[0].size() > 0;
}

const EventType* findWithEvents(const Recording& recording, std::string_view name)
{
    const auto found = std::ranges::find_if(
        recording.types, [&](const EventType& part) { return part.name == name && hasEvents(part); });
    return found == recording.types.end() ? nullptr : &*found;
}

/// The samples are drawn from the very allocations that the TLAB events record, so the two are never added.
void addAllocations(Recording& recording)
{
    const bool hasTlabEvents = findWithEvents(recording, inNewTlab) || findWithEvents(recording, outsideTlab);
    for (size_t i = 0, count = recording.types.size(); i < count; ++i) {
        const std::string& name = recording.types[i].name;
        if (hasTlabEvents ? name != inNewTlab && name != outsideTlab : name != allocationSample)
            continue;
        EventType part = recording.types[i];
        const std::optional<size_t> weight = part.findAttribute(part.defaultMeasure);
        if (!weight || !hasEvents(part))
            continue;
        if (hasTlabEvents) {
            Attribute bytes
                = measureAttribute("weight", units::bytes, Tr::tr("The allocated bytes that the event stands for"));
            bytes.kind = part.attributes[*weight].kind;
            part.addColumn(std::move(bytes), part.blocks[0].columns[*weight]);
        }
        part.name = "allocations";
        part.label = Tr::tr("Allocations").toStdString();
        part.description = (hasTlabEvents ? Tr::tr("New TLABs by their size, and objects outside TLABs by theirs")
                                          : Tr::tr("Allocation samples by their weight"))
                               .toStdString();
        part.defaultMeasure = "weight";
        part.interest = allocationsInterest;
        recording.types.push_back(std::move(part));
    }
}

QString producerOf(const Recording& recording, ProfileBuilder& builder)
{
    QStringList producers;
    if (std::ranges::any_of(recording.types, [](const EventType& part) { return part.name.starts_with("profiler."); }))
        producers << "async-profiler";
    for (const std::string_view name : {"jdk.JVMInformation", "vm/info"}) {
        const EventType* info = findWithEvents(recording, name);
        const std::optional<size_t> version = info ? info->findAttribute("jvmVersion") : std::nullopt;
        if (version && info->attributes[*version].kind == ValueKind::Text)
            producers << toQString(builder.text(StringId(info->blocks[0].columns[*version].at(0).value_or(0))))
                             .section(" for ", 0, 0);
    }
    return producers.join(", ");
}

} // namespace

void applyKnownTypes(Recording& recording, ProfileBuilder& builder)
{
    for (EventType& part : recording.types) {
        if (const auto* known = std::ranges::find(knownTypes, part.name, &KnownType::name); known != knownTypes.end()) {
            part.defaultMeasure = known->weight;
            part.interest = known->interest;
        }
    }
    addAllocations(recording);
    recording.origin.producer = producerOf(recording, builder);
    for (const std::string_view name : {"jdk.DataLoss", "jdk.CPUTimeSamplesLost"}) {
        if (findWithEvents(recording, name))
            recording.notices.add(
                Tr::tr("The recorder dropped events; the type %1 tells how many.").arg(toQString(name)));
    }
}

} // namespace emberglass::jfr
