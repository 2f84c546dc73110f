#include "formats/jfr/stacktraces.h"

namespace emberglass::jfr {
namespace {

FrameKind kindOf(std::string_view frameType, bool isNative)
{
    if (frameType == "Kernel")
        return FrameKind::Kernel;
    if (isNative)
        return FrameKind::Native;
    if (frameType == "Interpreted")
        return FrameKind::Interpreted;
    if (frameType == "Inlined")
        return FrameKind::Inlined;
    return frameType.ends_with("compiled") ? FrameKind::Compiled : FrameKind::Managed;
}

/// JFR records no file names. Nearly every class lies in the file named after its outermost class.
std::string sourcePathOf(std::string className)
{
    className.resize(std::min(className.size(), className.find('$')));
    std::ranges::replace(className, '.', '/');
    return className + ".java";
}

} // namespace

StackTraces::StackTraces(const Chunk& chunk, ProfileBuilder& builder)
    : m_chunk(chunk)
    , m_builder(builder)
{
}

StackId StackTraces::internAtTime(const Type& type, uint64_t key, int64_t ticks)
{
    const Object trace = m_chunk.pooled(type, key, ticks);
    return trace ? cached(m_stacks, trace.at.fileOffset(), [&] { return read(trace); }) : 0;
}

StackId StackTraces::read(const Object& trace)
{
    Member frames = m_chunk.member(trace, "frames");
    if (!frames.field || !frames.field->isArray || !frames.field->type)
        return 0;
    m_locations.resize(m_chunk.takeCount(frames.at));
    const size_t varints
        = frames.field->isKey || !frames.field->type->isAllVarints ? 0 : frames.field->type->fields.size();
    ByteCursor in = frames.at;
    for (auto location = m_locations.rbegin(); location != m_locations.rend(); ++location) {
        const ByteCursor start = in;
        const auto decode = [&] { return newLocation(m_chunk.objectOf({frames.field, start, frames.ticks})); };
        if (varints == 0 || in.remaining() < sizeof(FrameBytes)) {
            ByteCursor next = start;
            m_chunk.skipItem(next, *frames.field);
            in = next;
            *location = decode();
            continue;
        }
        // A recording has millions of frames but few distinct ones, so they are looked up by their bytes, undecoded.
        in.skipVarints(varints);
        const size_t length = start.remaining() - in.remaining();
        if (length >= sizeof(FrameBytes)) {
            *location = decode();
            continue;
        }
        static constexpr auto masks = std::to_array<uint64_t>(
            {0, 0xFF, 0xFFFF, 0xFFFFFF, 0xFFFFFFFF, 0xFFFFFFFFFF, 0xFFFFFFFFFFFF, 0xFFFFFFFFFFFFFF, ~uint64_t(0)});
        const size_t low = std::min<size_t>(length, 8);
        const FrameBytes bytes
            = {qFromLittleEndian<uint64_t>(start.position()) & masks[low],
               (qFromLittleEndian<uint64_t>(start.position() + 8) & masks[length - low]) | length << 56};
        *location = cached(m_frames, bytes, decode);
    }
    if (m_chunk.isLegacy)
        std::erase(m_locations, leftOut);
    return m_builder.stack(m_locations, m_chunk.numberOf(m_chunk.member(trace, "truncated")) != 0);
}

LocationId StackTraces::newLocation(const Object& frame)
{
    const Object pooled = m_chunk.objectOf(m_chunk.member(frame, "method"));
    if (!pooled)
        return 0;
    const Method method = cached(m_methods, pooled.at.fileOffset(), [&] { return newMethod(pooled); });
    if (method.isRecorders)
        return leftOut;
    if (!method.function)
        return 0;
    const int64_t line = m_chunk.numberOf(m_chunk.member(frame, m_chunk.isLegacy ? "line" : "lineNumber"));
    const int64_t index = m_chunk.numberOf(m_chunk.member(frame, m_chunk.isLegacy ? "bci" : "bytecodeIndex"), -1);
    const Frame result = {.function = method.function,
                          .line = uint32_t(std::max(int32_t(line), 0)),
                          .bytecodeIndex = method.isNative ? -1 : int32_t(index),
                          .kind = kindOf(m_chunk.textOf(m_chunk.member(frame, "type")).value_or(""), method.isNative),
                          .hidden = method.isHidden};
    return m_builder.location(method.mapping, 0, {&result, 1});
}

StackTraces::Method StackTraces::newMethod(const Object& method)
{
    const auto text = [&](const Object& object, std::string_view name) {
        return m_chunk.textOf(m_chunk.member(object, name)).value_or("");
    };
    const Object owner = m_chunk.objectOf(m_chunk.member(method, m_chunk.isLegacy ? "class" : "type"));
    const std::string className = m_chunk.textOf(owner).value_or("");
    const std::string name = text(method, "name");
    const std::string descriptor = text(method, m_chunk.isLegacy ? "signature" : "descriptor");
    m_builder.countItems(className.size() + name.size() + descriptor.size());
    if (className.empty() || descriptor == "()L;" || descriptor == "(Lk;)L;") {
        return {.function = m_builder.function({.name = m_builder.string(name)}),
                .mapping = m_builder.mapping({.fileName = m_builder.string(text(owner, "name"))}),
                .isNative = true};
    }
    // A lambda's class has a dot of its own after the `$`.
    const size_t dot = className.rfind('.', className.find('$'));
    const std::string package = className.substr(0, dot == std::string::npos ? 0 : dot);
    const std::string fullName = className + '.' + name;
    const Function function = {.name = m_builder.string(fullName),
                               .systemName = m_builder.string(fullName + descriptor),
                               .file = m_builder.string(sourcePathOf(className)),
                               .package = m_builder.string(package.empty() ? "[default package]" : package)};
    return {.function = m_builder.function(function),
            .isHidden = m_chunk.numberOf(m_chunk.member(method, "hidden")) != 0,
            .isRecorders = m_chunk.isLegacy && package.starts_with("oracle.jrockit.jfr.")};
}

} // namespace emberglass::jfr
