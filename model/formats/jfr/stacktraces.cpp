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

inline StackTraces::FrameBytes StackTraces::FrameBytes::at(const char* start, size_t length)
{
    static constexpr std::string_view ones("\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                           "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
                                           32);
    const char* mask = ones.data() + sizeof(FrameBytes) - length;
    const auto word
        = [&](size_t at) { return qFromLittleEndian<uint64_t>(start + at) & qFromLittleEndian<uint64_t>(mask + at); };
    return {word(0), word(8) | length << 56};
}

std::vector<StackId> StackTraces::internUsed(const std::stop_token& stop)
{
    std::vector<Object> traces;
    std::vector<std::pair<uint64_t, uint32_t>> order;
    traces.reserve(m_uses.size());
    order.reserve(m_uses.size());
    for (const auto& [type, key, ticks] : m_uses)
        traces.push_back(m_chunk.pooled(*type, key, ticks));
    for (uint32_t index = 0; index < traces.size(); ++index)
        order.emplace_back(traces[index].at.fileOffset(), index);
    std::ranges::sort(order);
    m_recentFrames.resize(std::bit_ceil(std::min<size_t>(4 * traces.size() + 1, 1 << 14)));
    StackList list = m_builder.stackList();
    for (const auto& [offset, index] : order) {
        throwIfStopped(stop);
        readFrames(traces[index]);
        list.add(m_locations, m_chunk.numberOf(m_chunk.member(traces[index], "truncated")) != 0);
    }
    std::vector<StackId> stacks(traces.size() + 1);
    for (size_t position = 0; const StackId stack : list.take())
        stacks[order[position++].second + 1] = stack;
    return stacks;
}

/// A recording has millions of frames but few distinct ones, so they are looked up by their bytes, undecoded.
size_t StackTraces::takeKnownFrames(ByteCursor& in, size_t varintsInFrame, size_t left)
{
    RecentFrame* const recents = m_recentFrames.data();
    LocationId* const locations = m_locations.data();
    const size_t mask = m_recentFrames.size() - 1;
    for (size_t taken = 1; taken > 0; in.bytes(taken)) {
        const char* const start = in.position();
        fetchEarly(start + std::min<size_t>(in.remaining(), 256));
        taken = 0;
        for (uint64_t ends = in.varintEnds(); left > 0; ends &= ends - 1) {
            for (size_t field = 1; field < varintsInFrame; ++field)
                ends &= ends - 1;
            const size_t length = std::countr_zero(ends) + 1 - taken;
            if (ends == 0 || length >= sizeof(FrameBytes))
                break;
            const FrameBytes bytes = FrameBytes::at(start + taken, length);
            RecentFrame& recent = recents[((bytes.low + bytes.high * 31) * goldenRatio >> 48) & mask];
            if (recent.bytes != bytes) [[unlikely]] {
                const auto known = m_frames.find(bytes);
                if (known == m_frames.end())
                    break;
                recent = {bytes, known->second};
            }
            locations[--left] = recent.location;
            taken += length;
        }
    }
    return left;
}

void StackTraces::readFrames(const Object& trace)
{
    m_locations.clear();
    Member frames = m_chunk.member(trace, "frames");
    if (!frames.field || !frames.field->isArray || !frames.field->type)
        return;
    m_locations.resize(m_chunk.takeCount(frames.at));
    const Type& type = *frames.field->type;
    const bool isPlain = !frames.field->isKey && type.isAllVarints && type.fields.size() < sizeof(FrameBytes);
    for (size_t left = m_locations.size(); left > 0;) {
        if (isPlain)
            left = takeKnownFrames(frames.at, type.fields.size(), left);
        if (left == 0)
            break;
        const Member frame = frames;
        m_chunk.skipItem(frames.at, *frames.field);
        const size_t length = frame.at.remaining() - frames.at.remaining();
        const auto decode = [&] { return newLocation(m_chunk.objectOf(frame)); };
        const bool isShort = isPlain && length < sizeof(FrameBytes) && frame.at.remaining() >= sizeof(FrameBytes);
        m_locations[--left]
            = isShort ? cached(m_frames, FrameBytes::at(frame.at.position(), length), decode) : decode();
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
                          : 0;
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
