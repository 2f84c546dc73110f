#include "formats/perf/perflines.h"

#include <algorithm>
#include <charconv>

namespace emberglass::perf {
namespace {

constexpr size_t nowhere = std::string_view::npos;

template <typename Number = int64_t>
std::optional<Number> numberIn(std::string_view text, int base = 10)
{
    Number number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

constexpr auto isBlank = [](char character) { return character == ' ' || character == '\t'; };

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view firstWord(std::string_view text)
{
    return {text.begin(), std::ranges::find_if(text, isBlank)};
}

std::string_view lastWord(std::string_view text)
{
    return {std::find_if(text.rbegin(), text.rend(), isBlank).base(), text.end()};
}

void dropFirstWord(std::string_view& text)
{
    text = trimmed(text.substr(firstWord(text).size()));
}

void dropLastWord(std::string_view& text)
{
    text = trimmed(text.substr(0, text.size() - lastWord(text).size()));
}

std::optional<int64_t> timestampIn(std::string_view word)
{
    const size_t point = word.ends_with(':') ? word.find('.') : nowhere;
    if (point == nowhere)
        return {};
    const std::string_view decimals = word.substr(point + 1, word.size() - point - 2);
    const auto seconds = numberIn<uint32_t>(word.substr(0, point));
    const auto fraction = numberIn<uint32_t>(decimals);
    if (!seconds || !fraction || (decimals.size() != 6 && decimals.size() != 9))
        return {};
    return int64_t(*seconds) * 1'000'000'000 + int64_t(*fraction) * (decimals.size() == 6 ? 1000 : 1);
}

std::optional<int64_t> cpuIn(std::string_view word)
{
    return word.size() > 2 && word.starts_with('[') && word.ends_with(']') ? numberIn(word.substr(1, word.size() - 2))
                                                                           : std::nullopt;
}

/// Reads `pid/tid` or `tid`.
bool readIds(std::string_view word, Header& header)
{
    const size_t slash = word.find('/');
    const auto tid = numberIn(word.substr(slash + 1));
    const auto pid = slash == nowhere ? std::nullopt : numberIn(word.substr(0, slash));
    if (!tid || (slash != nowhere && !pid))
        return false;
    header.tid = tid;
    header.pid = pid;
    return true;
}

/// Reads `comm [pid/]tid [[cpu]] [flags]`, from the right.
void readThread(std::string_view text, Header& header)
{
    if (lastWord(text).find_first_not_of("KUHGgMESp.") == nowhere) {
        std::string_view beforeFlags = text;
        dropLastWord(beforeFlags);
        if (Header probe; cpuIn(lastWord(beforeFlags)) || readIds(lastWord(beforeFlags), probe))
            text = beforeFlags;
    }
    header.cpu = cpuIn(lastWord(text));
    if (header.cpu)
        dropLastWord(text);
    if (readIds(lastWord(text), header))
        dropLastWord(text);
    header.comm = text;
}

std::string_view withoutModifiers(std::string_view event)
{
    const size_t mark = event.find_last_of(":/");
    if (mark == nowhere || event.find_first_not_of("ukhIGHpPSDWeb", mark + 1) != nowhere)
        return event;
    return event.substr(0, event[mark] == '/' ? mark + 1 : mark);
}

/// Reads `event[:modifiers]: [payload]`, either of which `-F` can leave out.
void readEvent(std::string_view text, Header& header)
{
    header.isSideRecord = text.starts_with("PERF_RECORD_");
    if (const std::string_view word = firstWord(text); word.ends_with(':')) {
        header.event = withoutModifiers(word.substr(0, word.size() - 1));
        dropFirstWord(text);
    }
    header.payload = text;
}

/// With no timestamp between them, only its padding to ten columns tells a period from a tid after a comm that ends
/// in a number.
std::optional<Header> parseUntimedHeader(std::string_view before, std::string_view rest)
{
    Header header;
    std::string_view thread = before;
    dropLastWord(thread);
    Header probe;
    const std::string_view previous = lastWord(thread);
    const bool isPadded = before.size() - thread.size() > 10;
    if (cpuIn(previous) || (readIds(previous, probe) && (probe.pid || isPadded)))
        header.period = numberIn(lastWord(before));
    readThread(header.period ? thread : before, header);
    readEvent(rest, header);
    if ((!header.tid && !header.cpu) || header.comm.ends_with(':') || (header.event.empty() && !header.isSideRecord))
        return {};
    return header;
}

std::string_view withoutOffset(std::string_view name)
{
    const size_t plus = name.rfind("+0x");
    return plus != nowhere && numberIn<uint64_t>(name.substr(plus + 3), 16) ? name.substr(0, plus) : name;
}

/// Where the last balanced `(…)` starts, if it ends the text and follows a space.
size_t mappingStart(std::string_view text)
{
    int depth = 0;
    for (size_t end = text.ends_with(')') ? text.size() : 0; end > 0; --end) {
        const size_t at = end - 1;
        depth += text[at] == ')' ? 1 : text[at] == '(' ? -1 : 0;
        if (depth == 0)
            return at == 0 || isBlank(text[at - 1]) ? at : nowhere;
    }
    return nowhere;
}

} // namespace

std::optional<Header> parseHeader(std::string_view line)
{
    if (line.starts_with('\t'))
        return {};
    line = trimmed(line);
    const auto before = [&](std::string_view rest) { return trimmed(line.substr(0, line.size() - rest.size())); };
    for (std::string_view rest = line; !rest.empty(); dropFirstWord(rest)) {
        const std::optional<int64_t> time = timestampIn(firstWord(rest));
        if (!time)
            continue;
        Header header;
        header.time = time;
        readThread(before(rest), header);
        dropFirstWord(rest);
        header.period = numberIn(firstWord(rest));
        if (header.period)
            dropFirstWord(rest);
        readEvent(rest, header);
        return header;
    }
    // Without a timestamp, a comment of `--header` such as `# node 0 size: 64` would pass for an event. So would a
    // warning, unless the name is as short as the kernel keeps it.
    constexpr size_t longestComm = 16;
    for (std::string_view rest = line.starts_with("# ") ? "" : line; !rest.empty(); dropFirstWord(rest)) {
        if (!firstWord(rest).ends_with(':') && !rest.starts_with("PERF_RECORD_"))
            continue;
        if (const auto header = parseUntimedHeader(before(rest), rest); header && header->comm.size() <= longestComm)
            return header;
    }
    return {};
}

std::optional<FrameLine> parseFrame(std::string_view line)
{
    line = trimmed(line);
    const auto address = numberIn<uint64_t>(firstWord(line), 16);
    if (!address)
        return {};
    dropFirstWord(line);
    FrameLine frame = {*address, line, {}};
    if (const size_t open = mappingStart(line); open != nowhere) {
        frame.mapping = line.substr(open + 1, line.size() - open - 2);
        frame.symbol = trimmed(line.substr(0, open));
    }
    frame.symbol = withoutOffset(frame.symbol);
    frame.mapping = withoutOffset(frame.mapping); // `-F +dsoff` adds one.
    frame.isInlined = frame.mapping == "inlined";
    if (frame.isInlined || frame.mapping == "[unknown]")
        frame.mapping = {};
    if (frame.symbol == "[unknown]")
        frame.symbol = {};
    return frame;
}

bool endsInMapping(std::string_view line)
{
    return mappingStart(line) != nowhere;
}

std::optional<SourceLine> parseSourceLine(std::string_view line)
{
    if (line.size() < 3 || !line.starts_with("  ") || isBlank(line[2]) || parseFrame(line) || parseHeader(line))
        return {};
    constexpr std::string_view inlinedMark = " (inlined)";
    SourceLine source = {{}, 0, line.ends_with(inlinedMark)};
    line = trimmed(line.substr(0, line.size() - (source.isInlined ? inlinedMark.size() : 0)));
    const size_t colon = line.rfind(':');
    if (colon != nowhere && !line.starts_with("??")) {
        source.file = line.substr(0, colon);
        source.line = numberIn<uint32_t>(firstWord(line.substr(colon + 1))).value_or(0);
    }
    return source;
}

} // namespace emberglass::perf
