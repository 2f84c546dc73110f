#pragma once

#include "formats/common/reader.h"

namespace emberglass {

/// Hands out the lines of a text, without their ends. Only LF ends a line.
class LineCursor {
public:
    explicit LineCursor(std::string_view text)
        : m_rest(text)
    {
    }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] std::string_view rest() const { return m_rest; }
    /// Of the line that was taken last, from 1.
    [[nodiscard]] uint64_t number() const { return m_number; }
    /// With no white space at its end.
    std::string_view take()
    {
        std::string_view line = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(m_rest.size(), line.size() + 1));
        ++m_number;
        while (!line.empty() && (line.back() == ' ' || line.back() == '\r' || line.back() == '\t'))
            line.remove_suffix(1);
        return line;
    }

private:
    std::string_view m_rest;
    uint64_t m_number = 0;
};

/// Notes lines that fit no rule.
struct SkippedLines {
    int64_t count = 0;
    uint64_t first = 0;

    void add(const LineCursor& lines)
    {
        if (count++ == 0)
            first = lines.number();
    }
};

/// A text cut into pieces that can be read in parallel, and that are small enough to stay in the cache.
class TextPieces {
public:
    /// Each piece but the first starts with a line that `startsRecord` accepts.
    TextPieces(const Input& input, const std::function<bool(std::string_view)>& startsRecord);

    [[nodiscard]] size_t size() const { return m_cuts.size() - 1; }
    /// Calls `readPiece(lines, piece, worker)` for each piece, and turns the lines that it skipped into a notice.
    void read(ReadContext& context, Notices& notices,
              const std::function<SkippedLines(LineCursor&, size_t, size_t)>& readPiece) const;

private:
    const Input& m_input;
    std::vector<uint64_t> m_cuts;
};

/// The whole lines at the head of a file; none if it is binary.
[[nodiscard]] LineCursor linesAtHead(const Head& head);

/// Such a text would otherwise be read as one long line.
[[nodiscard]] bool endsLinesWithCr(const Head& head);

} // namespace emberglass
