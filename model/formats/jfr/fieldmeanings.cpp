#include "formats/jfr/fieldmeanings.h"

#include "base/hashing.h"
#include "base/tr.h"

namespace emberglass::jfr {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// Format 0.9 names its types by paths.
bool isRecordersOwn(std::string_view type)
{
    return type.starts_with("jdk.") || type.starts_with("profiler.") || type.starts_with("datadog.")
        || type.starts_with("vm/") || type.starts_with("os/") || type.starts_with("java/")
        || type.starts_with("recordings/");
}

/// In the recorders' own types without stacks, most numbers tell a state. These tell what happened in the one event.
bool isAmount(std::string_view type, std::string_view key)
{
    if (type.ends_with("EvacuationYoungStatistics") || type.ends_with("EvacuationOldStatistics")
        || type == "datadog.ExceptionCount")
        return true;
    if (key == "size")
        return isAmong(type, {"jdk.ZAllocationStall", "jdk.ZPageAllocation", "jdk.HeapDump"});
    return isAmong(key,
                   {"lostSamples",    "amount",       "sumOfPauses",  "userTime",  "systemTime",     "realTime",
                    "bytesCopied",    "regionsFreed", "objectSize",   "plabSize",  "codeSize",       "inlinedBytes",
                    "freedMemory",    "uncommitted",  "relocate",     "increment", "iterations",     "addedCount",
                    "removedCount",   "samples",      "samplesCount", "weight",    "allocationSize", "tlabSize",
                    "samplingPeriod", "bytesRead",    "bytesWritten"})
        || key.ends_with("Failed.objectCount") || key.ends_with("Failed.totalSize");
}

bool isLevel(std::string_view type, std::string_view key, TypeTraits traits)
{
    if (!isRecordersOwn(type))
        return traits.isPeriodic;
    if (key == "lastKnownHeapUsage")
        return true;
    // Types that are written in Java all had a field for a stack until JDK 21, and the samplers are periodic too.
    const bool isSampler = type.ends_with("Sample") && type != "profiler.ProcessSample";
    return (!traits.hasStack || (traits.isPeriodic && !isSampler)) && !isAmount(type, key);
}

bool isGauge(std::string_view type, std::string_view key)
{
    if (key == "thread.javaThreadId" || key == "thread.osThreadId")
        return type.starts_with("jdk.Thread") || type == "java/statistics/thread_allocation";
    if (key == "type")
        return !type.ends_with("RegionInformation");
    if (key == "name")
        return type.ends_with("Usage") || type.contains("Flag") || type.contains("/flag/") || type.ends_with("Counter");
    if (key == "id")
        return type.starts_with("jdk.ZStatistics");
    return isAmong(key,
                   {"objectClass", "class", "classLoaderData", "networkInterface", "codeBlobType", "index", "age",
                    "finalizableClass", "metadataType"})
        || (key == "pid" && type == "profiler.ProcessSample")
        || (key.starts_with("method") && type == "jdk.MethodTiming")
        || (key == "compiler" && type == "jdk.CompilerQueueUtilization");
}

bool isPrivate(std::string_view type, std::string_view key)
{
    if (isAmong(key,
                {"commandLine", "cmdLine", "command", "jvmArguments", "jvmFlags", "javaArguments", "uid", "userName",
                 "username"}))
        return true;
    if (isAmong(type,
                {"jdk.InitialEnvironmentVariable", "os/initial_environment_variable", "jdk.InitialSystemProperty",
                 "vm/initial_system_property", "jdk.InitialSecurityProperty", "jdk.SecurityPropertyModification",
                 "jdk.StringFlag", "jdk.StringFlagChanged", "vm/flag/string", "datadog.ProfilerSetting"}))
        return isAmong(key, {"key", "value", "oldValue", "newValue"});
    return isRecordersOwn(type) && isAmong(key, {"directory", "destination", "options"});
}

bool isWait(std::string_view type)
{
    return isAmong(type,
                   {"jdk.JavaMonitorEnter", "jdk.JavaMonitorWait", "jdk.ThreadPark", "jdk.ThreadSleep",
                    "jdk.VirtualThreadPinned", "profiler.NativeLock", "jdk.FileRead", "jdk.FileWrite", "jdk.FileForce",
                    "jdk.SocketRead", "jdk.SocketWrite", "jdk.ZAllocationStall"});
}

AttributeRole roleOf(std::string_view type, std::string_view key)
{
    if (key == "thread")
        return AttributeRole::Thread;
    if (key == "state" && type.ends_with("Sample") && type != "profiler.ProcessSample")
        return AttributeRole::State;
    if (isAmong(key,
                {"object.holder", "objectClass.sourceName", "monitorClass.sourceName", "parkedClass.sourceName",
                 "class.sourceName", "klass.sourceName", "thrownClass.sourceName"}))
        return AttributeRole::Object;
    return AttributeRole::None;
}

QString trackTitleOf(std::string_view type, std::string_view key)
{
    if (type == "jdk.GCPhasePause" && key == "duration")
        return Tr::tr("GC pauses");
    if (type == "jdk.GCHeapSummary" && key == "heapUsed")
        return Tr::tr("Heap in use");
    if (type == "jdk.CPULoad" && key == "jvmUser")
        return Tr::tr("CPU load, user");
    return type == "jdk.CPULoad" && key == "machineTotal" ? Tr::tr("CPU load, machine") : QString();
}

/// The parts of a thread or class, and the thread under its field's name.
bool isDetail(const Attribute& attribute)
{
    const std::string_view key = attribute.key;
    return attribute.role == AttributeRole::None && !attribute.isMeasure
        && ((key.contains('.') && key != "object.path") || key == "eventThread" || key == "sampledThread");
}

} // namespace

void stateFieldMeanings(EventType& part, TypeTraits traits)
{
    part.encloses = !isRecordersOwn(part.name) && !traits.isPeriodic;
    bool hasLevels = false;
    for (Attribute& attribute : part.attributes) {
        attribute.role = roleOf(part.name, attribute.key);
        attribute.isDetail = isDetail(attribute);
        attribute.isPrivate = isPrivate(part.name, attribute.key);
        attribute.track = trackTitleOf(part.name, attribute.key).toStdString();
        if (attribute.key == "thread.javaThreadId" || attribute.key == "thread.osThreadId")
            attribute.role = AttributeRole::ThreadId;
        const bool isBatch = part.name == "profiler.WallClockSample" && attribute.key == "timeSpan";
        if (attribute.isMeasure && (attribute.key == "duration" || isBatch))
            attribute.meaning
                = {.kind = MeasureKind::Span, .subject = isWait(part.name) ? Subject::Waiting : Subject::Unknown};
        else if (attribute.isMeasure && isLevel(part.name, attribute.key, traits))
            attribute.meaning.kind = MeasureKind::Level;
        hasLevels |= attribute.meaning.kind == MeasureKind::Level;
    }
    for (Attribute& attribute : part.attributes) {
        if (hasLevels && (traits.isPeriodic || !traits.hasStack) && isGauge(part.name, attribute.key))
            attribute.role = AttributeRole::Gauge;
    }
}

} // namespace emberglass::jfr
