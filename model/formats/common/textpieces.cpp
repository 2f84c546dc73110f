#include "formats/common/textpieces.h"

#include "base/parallel.h"

namespace emberglass {
namespace {

std::string_view wholeLines(std::string_view text)
{
    return text.substr(0, text.rfind('\n') + 1);
}

bool isText(const Head& head)
{
    const auto isBinary = [](char byte) { return uint8_t(byte) < '\a'; };
    const std::string_view start = head.bytes.substr(0, 4096);
    return size_t(std::ranges::count_if(start, isBinary)) <= start.size() / 100 + 1;
}

/// Where the first record after `from` starts, or the end of the input.
uint64_t nextRecord(const Input& input, uint64_t from, const std::function<bool(std::string_view)>& startsRecord,
                    Bytes& scratch)
{
    for (uint64_t window = 4 << 10;; window *= 4) {
        const std::string_view text = wholeLines(input.read(from, window, scratch));
        LineCursor lines(text);
        for (lines.take(); !lines.atEnd();) {
            const size_t offset = text.size() - lines.rest().size();
            if (startsRecord(lines.take()))
                return from + offset;
        }
        if (from + window >= input.size())
            return input.size();
    }
}

} // namespace

TextPieces::TextPieces(const Input& input, const std::function<bool(std::string_view)>& startsRecord)
    : m_input(input)
    , m_cuts{0}
{
    constexpr uint64_t pieceSize = 1 << 19;
    Bytes scratch;
    while (m_cuts.back() < input.size())
        m_cuts.push_back(nextRecord(input, m_cuts.back() + pieceSize, startsRecord, scratch));
}

void TextPieces::read(ReadContext& context, Notices& notices,
                      const std::function<SkippedLines(LineCursor&, size_t, size_t)>& readPiece) const
{
    std::vector<Bytes> scratch(workerCount());
    std::vector<std::pair<SkippedLines, uint64_t>> results(size());
    parallelFor(size(), context.options.stop, [&](size_t piece, size_t worker) {
        const std::string_view text = m_input.read(m_cuts[piece], m_cuts[piece + 1] - m_cuts[piece], scratch[worker]);
        LineCursor lines(m_input.isCutShort() ? wholeLines(text) : text);
        const SkippedLines skipped = readPiece(lines, piece, worker);
        results[piece] = {skipped, lines.number()};
        context.advance(text.size());
    });
    uint64_t linesBefore = 0;
    for (const auto& [skipped, lineCount] : results) {
        if (skipped.count > 0)
            notices.add(Tr::tr("A line that fits no rule of the format was skipped."),
                        atLine(linesBefore + skipped.first), skipped.count);
        linesBefore += lineCount;
    }
}

LineCursor linesAtHead(const Head& head)
{
    return LineCursor(!isText(head) ? std::string_view() : head.isWholeFile() ? head.bytes : wholeLines(head.bytes));
}

bool endsLinesWithCr(const Head& head)
{
    return isText(head) && !head.bytes.contains('\n') && head.bytes.contains('\r');
}

} // namespace emberglass
