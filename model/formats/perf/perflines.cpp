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

bool isMadeOf(std::string_view word, std::string_view characters)
{
    return !word.empty() && word.find_first_not_of(characters) == nowhere;
}

bool looksLikeTimestamp(std::string_view word)
{
    const size_t point = word.ends_with(':') ? word.find('.') : nowhere;
    const auto isDigits = [](std::string_view part) {
        return !part.empty()
            && std::ranges::all_of(part, [](char character) { return character >= '0' && character <= '9'; });
    };
    return point != nowhere && isDigits(word.substr(0, point))
        && isDigits(word.substr(point + 1, word.size() - point - 2));
}

size_t decimalsOf(std::string_view timestamp)
{
    return timestamp.size() - timestamp.find('.') - 2;
}

/// The fraction is a number of µs or of ns: an old simpleperf leaves out its leading zeros. Nothing for the time near
/// 2^64 ns that perf gives to off-CPU samples.
std::optional<int64_t> timeOf(std::string_view timestamp)
{
    const size_t point = timestamp.find('.');
    const size_t decimals = decimalsOf(timestamp);
    const auto seconds = numberIn<uint32_t>(timestamp.substr(0, point));
    const auto fraction = numberIn<uint32_t>(timestamp.substr(point + 1, decimals));
    if (!seconds || !fraction || decimals > 9)
        return {};
    return int64_t(*seconds) * 1'000'000'000 + int64_t(*fraction) * (decimals <= 6 ? 1000 : 1);
}

/// A word, and how wide it is with the blanks before it.
struct Cell {
    std::string_view word;
    size_t width = 0;

    /// perf pads addresses, weights and the like to 16 places.
    [[nodiscard]] bool isWideNumber() const { return width >= 16 && numberIn<uint64_t>(word, 16); }
};

Cell takeCell(std::string_view& text)
{
    const size_t blanks = std::ranges::find_if_not(text, isBlank) - text.begin();
    const std::string_view word = firstWord(text.substr(blanks));
    text.remove_prefix(blanks + word.size());
    return {word, blanks + word.size()};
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

/// Reads `[VM:n] [VCPU:n] comm [pid/]tid [[cpu]] [flags] [date time]`, from the right. `text` has its padding.
void readThread(std::string_view text, Header& header)
{
    const char* paddingEnd = text.data() + text.size();
    text = trimmed(text);
    if (const std::string_view time = lastWord(text);
        time.size() >= 8 && time[2] == ':' && isMadeOf(time, "0123456789:.")) {
        std::string_view before = text;
        dropLastWord(before);
        if (const std::string_view date = lastWord(before); date.size() == 10 && isMadeOf(date, "0123456789-")) {
            paddingEnd = date.data();
            text = before;
            dropLastWord(text);
        }
    }
    if (const std::string_view flags = lastWord(text); isMadeOf(flags, "KUHGgMESp.")) {
        std::string_view beforeFlags = text;
        dropLastWord(beforeFlags);
        const bool isPadded = flags.size() <= 2 && paddingEnd - flags.data() >= 6;
        if (Header probe; isPadded || cpuIn(lastWord(beforeFlags)) || readIds(lastWord(beforeFlags), probe))
            text = beforeFlags;
    }
    header.cpu = cpuIn(lastWord(text));
    if (header.cpu)
        dropLastWord(text);
    if (readIds(lastWord(text), header))
        dropLastWord(text);
    for (const std::string_view guest : {"VM:", "VCPU:"}) {
        if (std::string_view rest = trimmed(text.substr(std::min(text.size(), guest.size())));
            text.starts_with(guest) && numberIn(firstWord(rest))) {
            dropFirstWord(rest);
            text = rest;
        }
    }
    header.comm = text;
}

/// Reads `event[:modifiers]: [payload]`, either of which `-F` can leave out.
void readEvent(std::string_view text, Header& header)
{
    header.payload = text;
    const std::string_view word = takeCell(text).word;
    header.isSideRecord = word.starts_with("PERF_RECORD_");
    if (word.ends_with(':')) {
        header.event = word.substr(0, word.size() - 1);
        header.payload = text;
    }
}

/// With no timestamp between them, only its padding to ten columns tells a period from a tid after a comm that ends
/// in a number.
std::optional<Header> parseUntimedHeader(std::string_view before, std::string_view rest)
{
    Header header;
    const std::string_view padded = before;
    before = trimmed(before);
    std::string_view thread = before;
    dropLastWord(thread);
    Header probe;
    const std::string_view previous = lastWord(thread);
    const bool isPadded = before.size() - thread.size() > 10;
    if (cpuIn(previous) || (readIds(previous, probe) && (probe.pid || isPadded)))
        header.period = numberIn(lastWord(before));
    readThread(header.period ? thread : padded, header);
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
    const auto before = [&](std::string_view rest) { return line.substr(0, rest.data() - line.data()); };
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view word = takeCell(rest).word;
        if (!looksLikeTimestamp(word))
            continue;
        Header header;
        readThread(before(word), header);
        // A name may hold a word such as `1.5:` too.
        if (decimalsOf(word) != 6 && decimalsOf(word) != 9 && !header.tid && !header.cpu)
            continue;
        header.time = timeOf(word);
        std::string_view afterPeriod = rest;
        if (const Cell period = takeCell(afterPeriod); period.width < 17 || takeCell(afterPeriod).word.ends_with(':'))
            header.period = numberIn(period.word);
        if (header.period)
            takeCell(rest);
        readEvent(rest, header);
        return header;
    }
    line = trimmed(line);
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

Header parseBareHeader(std::string_view line)
{
    Header header;
    std::string_view rest = line;
    const char* threadEnd = line.data();
    for (std::string_view next = rest; !next.empty(); rest = next) {
        const bool isFirst = next.size() == line.size();
        const Cell cell = takeCell(next);
        // A name is padded to 16 places, and may be made of hex digits. A period is padded to 10, and ids to fewer.
        if (cell.isWideNumber() && (!isFirst || cell.width > 16))
            break;
        if (cell.word.ends_with(':') && !cell.word.starts_with("VM:"))
            header.event = cell.word.substr(0, cell.word.size() - 1);
        else if (const auto number = numberIn(cell.word);
                 number && cell.width >= 10 && cell.word.size() < cell.width + isFirst)
            header.period = number;
        if (!header.period && header.event.empty())
            threadEnd = std::ranges::find_if_not(next, isBlank);
    }
    readThread({line.begin(), threadEnd}, header);
    header.payload = rest;
    return header;
}

std::string_view frameAmongColumns(std::string_view payload)
{
    // A frame's address has one blank more before it than the other columns, and only a physical address follows it.
    std::string_view frame;
    bool isOpen = false;
    for (std::string_view rest = payload; !rest.empty();) {
        const Cell cell = takeCell(rest);
        const bool isWide = cell.isWideNumber();
        if (isWide && cell.width > 16) {
            frame = cell.word;
            isOpen = true;
        } else if (isOpen) {
            const std::string_view word = cell.word;
            const bool isPageSize = word == "N/A"
                || (word.size() > 1 && isMadeOf(word.substr(0, word.size() - 1), "0123456789")
                    && isMadeOf(word.substr(word.size() - 1), "KMG"));
            const bool isBranch = std::ranges::count(word, '/') >= 4 && !word.starts_with('(') && !word.ends_with(')');
            const bool followsMapping = endsInMapping(frame) && (frame.contains(" (/") || frame.contains(" (["));
            isOpen = !isWide && !isPageSize && !isBranch && !followsMapping && word != "ilen:" && word != "insn:"
                && !word.starts_with("ABI:");
            frame = isOpen ? std::string_view(frame.begin(), rest.begin()) : frame;
        }
    }
    return frame;
}

std::string_view withoutModifiers(std::string_view event)
{
    const size_t mark = event.find_last_of(":/");
    if (mark == nowhere || event.find_first_not_of("ukhIGHpPSDWeb", mark + 1) != nowhere)
        return event;
    return event.substr(0, event[mark] == '/' ? mark + 1 : mark);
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
