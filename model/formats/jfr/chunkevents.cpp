#include "formats/jfr/chunkevents.h"

#include "base/units.h"

#include <charconv>

namespace emberglass::jfr {
namespace {

/// A recording that stops resets its settings, and those must not pass for the ones that its events were taken with.
bool comesAfterEvents(int64_t time, const EventType* part)
{
    return part && part->blocks[0].times && time > part->blocks[0].times->back()
        && time > std::ranges::max(*part->blocks[0].times);
}

void readActiveSettings(ChunkEvents& chunk, ProfileBuilder& builder)
{
    const EventType* part = chunk.find("jdk.ActiveSetting");
    if (!part)
        return;
    const FieldReader ids(*part, "id");
    const FieldReader names(*part, "name");
    const FieldReader values(*part, "value");
    HashSet<std::array<int64_t, 2>> seen;
    for (size_t row = 0; row < sizeOf(*part); ++row) {
        const int64_t id = ids.integer(row).value_or(0);
        const auto type = chunk.typeNames.find(uint64_t(id));
        if (type == chunk.typeNames.end())
            continue;
        std::string& known = chunk.settings[{type->second, std::string(builder.text(names.text(row)))}];
        const std::string_view value = builder.text(values.text(row));
        const bool isFirst = seen.insert({id, names.text(row)}).second;
        if (isFirst || (known != value && !comesAfterEvents(part->blocks[0].timeAt(row), chunk.find(type->second))))
            known = value;
    }
}

void readLegacySettings(ChunkEvents& chunk)
{
    const EventType* part = chunk.find("recordings/recording_setting");
    for (const char* name : {"period", "threshold"}) {
        if (!part)
            break;
        const FieldReader ids(*part, "id");
        const FieldReader values(*part, name);
        for (size_t row = 0; row < sizeOf(*part); ++row) {
            if (const auto type = chunk.typeNames.find(uint64_t(ids.integer(row).value_or(0)));
                type != chunk.typeNames.end())
                chunk.settings[{type->second, name}] = std::to_string(values.integer(row).value_or(0));
        }
    }
}

} // namespace

EventType* ChunkEvents::find(std::string_view name)
{
    const auto found
        = std::ranges::find_if(types, [&](const EventType& part) { return sizeOf(part) > 0 && part.name == name; });
    return found == types.end() ? nullptr : &*found;
}

std::string ChunkEvents::setting(const std::string& type, const std::string& name) const
{
    const auto found = settings.find({type, name});
    return found == settings.end() ? std::string() : found->second;
}

bool ChunkEvents::isFromAsyncProfiler() const
{
    return std::ranges::any_of(types, [](const EventType& part) { return part.name.starts_with("profiler."); })
        || settings.contains({"jdk.ActiveRecording", "event"});
}

void readSettings(std::span<ChunkEvents> chunks, ProfileBuilder& builder)
{
    const ChunkEvents* previous = nullptr;
    for (ChunkEvents& chunk : chunks) {
        readActiveSettings(chunk, builder);
        readLegacySettings(chunk);
        if (previous)
            chunk.process = previous->process;
        for (const std::string_view name : {"jdk.JVMInformation", "vm/info"}) {
            if (const EventType* info = chunk.find(name))
                chunk.process = mixed(FieldReader(*info, "pid").integer(0).value_or(0) + 1,
                                      FieldReader(*info, "jvmStartTime").integer(0).value_or(0));
        }
        if (previous && chunk.settings.empty() && chunk.process == previous->process) {
            builder.countItems(previous->settings.size());
            chunk.settings = previous->settings;
        }
        previous = &chunk;
    }
}

int64_t quantityIn(std::string_view setting)
{
    int64_t number = 0;
    std::string_view unit(std::from_chars(setting.begin(), setting.end(), number).ptr, setting.end());
    unit.remove_prefix(std::min(unit.find_first_not_of(' '), unit.size()));
    const Unit known = unitNamed(unit == "m" ? "min" : unit);
    return number > 0 && (unit.empty() || known.dimension == Dimension::Time) ? saturated(Int128(number) * known.factor)
                                                                              : 0;
}

FieldReader::FieldReader(const EventType& part, std::string_view key)
{
    if (const std::optional<size_t> position = part.findAttribute(key)) {
        m_kind = part.attributes[*position].kind;
        m_column = part.blocks[0].columns[*position];
    }
}

std::optional<int64_t> FieldReader::integer(size_t row) const
{
    return m_kind == ValueKind::Signed || m_kind == ValueKind::Unsigned ? m_column.at(row) : std::nullopt;
}

double FieldReader::number(size_t row) const
{
    return m_kind == ValueKind::Double ? std::bit_cast<double>(m_column.at(row).value_or(0))
                                       : double(integer(row).value_or(0));
}

StringId FieldReader::text(size_t row) const
{
    return m_kind == ValueKind::Text ? StringId(m_column.at(row).value_or(0)) : StringId(0);
}

FieldReader threadIdsOf(const EventType& part)
{
    return {part, part.findAttribute("thread.javaThreadId") ? "thread.javaThreadId" : "thread.osThreadId"};
}

} // namespace emberglass::jfr
