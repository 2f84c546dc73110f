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

StackTraces::StackTraces(const Chunk& chunk, ProfileBuilder& builder, CodeCache& code)
    : m_chunk(chunk)
    , m_builder(builder)
    , m_code(code)
{
}

std::vector<StackId> StackTraces::internUsed(const std::stop_token& stop)
{
    std::vector<Object> traces;
    std::vector<std::pair<uint64_t, uint32_t>> inFileOrder; // The offset of each, and its position in `traces`.
    traces.reserve(m_uses.size());
    inFileOrder.reserve(m_uses.size());
    for (const auto& [type, key, ticks] : m_uses) {
        traces.push_back(m_chunk.pooled(*type, key, ticks));
        inFileOrder.emplace_back(traces.back().at.fileOffset(), traces.size() - 1);
    }
    std::ranges::sort(inFileOrder);

    KnownFrames known(traces.size());
    StackList list = m_builder.stackList();
    for (const auto& [offset, position] : inFileOrder) {
        throwIfStopped(stop);
        readFrames(traces[position], known);
        list.add(m_locations, m_chunk.numberOf(m_chunk.member(traces[position], "truncated")) != 0);
    }
    const Buffer<StackId> listed = list.take();
    std::vector<StackId> byNumber(traces.size() + 1);
    for (size_t index = 0; index < listed.size(); ++index)
        byNumber[inFileOrder[index].second + 1] = listed[index];
    return byNumber;
}

void StackTraces::readFrames(const Object& trace, KnownFrames& known)
{
    m_locations.clear();
    Member frames = m_chunk.member(trace, "frames");
    if (!frames.field || !frames.field->isArray || !frames.field->type)
        return;
    m_locations.resize(m_chunk.takeCount(frames.at));
    const Type& type = *frames.field->type;
    const bool isFewVarints
        = !frames.field->isKey && type.isAllVarints && type.fields.size() <= KnownFrames::longestFrame;
    for (std::span<LocationId> unread = m_locations; !unread.empty(); unread = unread.first(unread.size() - 1)) {
        if (isFewVarints)
            unread = known.readKnown(frames.at, type.fields.size(), unread);
        if (unread.empty())
            break;
        const Member frame = frames;
        m_chunk.skipItem(frames.at, *frames.field);
        const auto decode = [&] { return newLocation(m_chunk.objectOf(frame)); };
        unread.back() = isFewVarints ? known.locationOf(frame.at, frame.at.remaining() - frames.at.remaining(), decode)
                                     : decode();
    }
    if (m_chunk.isLegacy)
        std::erase(m_locations, leftOut);
}

LocationId StackTraces::newLocation(const Object& frame)
{
    const auto [methodKey, lineNumber, bytecodeIndex, type] = m_chunk.members<4>(
        frame,
        {"method", m_chunk.isLegacy ? "line" : "lineNumber", m_chunk.isLegacy ? "bci" : "bytecodeIndex", "type"});
    const Object pooled = m_chunk.objectOf(methodKey);
    if (!pooled)
        return 0;
    const Method method = cached(m_methods, pooled.at.fileOffset(), [&] { return newMethod(pooled); });
    if (method.isRecorders)
        return leftOut;
    if (!method.function)
        return 0;
    const int64_t line = m_chunk.numberOf(lineNumber);
    const int64_t index = m_chunk.numberOf(bytecodeIndex, -1);
    const auto kindOfType = [&] { return kindOf(m_chunk.textOf(type).value_or(""), method.isNative); };
    const bool isPooled = type.field && type.field->isKey && !m_chunk.isLegacy;
    const FrameKind kind = isPooled
        ? cached(m_kinds, std::array<int64_t, 2>{m_chunk.numberOf(type), method.isNative}, kindOfType)
        : kindOfType();
    const Frame result = {.function = method.function,
                          .line = uint32_t(std::max(int32_t(line), 0)),
                          .bytecodeIndex = method.isNative ? -1 : int32_t(index),
                          .kind = kind,
                          .hidden = method.isHidden};
    return m_code.location(method.mapping, result);
}

LocationId StackTraces::locationOfMethod(const Object& method)
{
    const Method known = method ? newMethod(method) : Method();
    return known.function ? m_code.location(known.mapping, {.function = known.function, .kind = FrameKind::Managed})
                          : LocationId(0);
}

StackTraces::Method StackTraces::newMethod(const Object& method)
{
    const auto [ownerKey, nameKey, descriptorKey, hidden] = m_chunk.members<4>(
        method, {m_chunk.isLegacy ? "class" : "type", "name", m_chunk.isLegacy ? "signature" : "descriptor", "hidden"});
    const Object owner = m_chunk.objectOf(ownerKey);
    const std::string className = m_chunk.textOf(owner).value_or("");
    const std::string name = m_chunk.textOf(nameKey).value_or("");
    const std::string descriptor = m_chunk.textOf(descriptorKey).value_or("");
    m_builder.countItems(className.size() + name.size() + descriptor.size());
    if (className.empty() || descriptor == "()L;" || descriptor == "(Lk;)L;") {
        return {.function = m_code.function({.name = m_code.string(name)}),
                .mapping = m_code.mapping(m_chunk.textOf(m_chunk.member(owner, "name")).value_or("")),
                .isNative = true};
    }
    // A lambda's class has a dot of its own after the `$`.
    const size_t dot = className.rfind('.', className.find('$'));
    const std::string package = className.substr(0, dot == std::string::npos ? 0 : dot);
    const std::string fullName = className + '.' + name;
    const Function function = {.name = m_code.string(fullName),
                               .systemName = m_code.string(fullName + descriptor),
                               .file = m_code.string(sourcePathOf(className)),
                               .package = m_code.string(package.empty() ? "[default package]" : package)};
    return {.function = m_code.function(function),
            .isHidden = m_chunk.numberOf(hidden) != 0,
            .isRecorders = m_chunk.isLegacy && package.starts_with("oracle.jrockit.jfr.")};
}

} // namespace emberglass::jfr
