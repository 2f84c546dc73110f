#pragma once

#include "formats/reader.h"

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

    /// Takes the next line, if it is exactly `line` and an LF.
    bool takeIfEqual(std::string_view line)
    {
        if (m_rest.size() <= line.size() || m_rest[line.size()] != '\n' || !m_rest.starts_with(line))
            return false;
        m_rest.remove_prefix(line.size() + 1);
        ++m_number;
        return true;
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

/// A worker's cache from text that is about to be overwritten to what it stands for.
template <typename Meaning>
class TextCache {
public:
    struct Entry {
        std::string_view text;
        Meaning meaning;
        /// What came after it last time. Most frames have one usual neighbour, which is quicker to try than to look up.
        Entry* follower = nullptr;
    };

    [[nodiscard]] Entry* find(std::string_view text) const
    {
        const auto found = m_entries.find(text);
        return found == m_entries.end() ? nullptr : *found;
    }
    Entry* insert(std::string_view text, Meaning meaning)
    {
        // The text lies right behind its entry, so that one trip to memory fetches both.
        Entry* entry = m_storage.allocate(2 + text.size() / sizeof(Entry)).data();
        char* kept = reinterpret_cast<char*>(entry + 1);
        *entry = {{kept, text.size()}, meaning};
        std::ranges::copy(text, kept);
        m_entries.insert(entry);
        return entry;
    }

private:
    struct ByText {
        using is_avalanching = void;
        using is_transparent = void;
        size_t operator()(std::string_view text) const { return ByteHash()(text); }
        size_t operator()(const Entry* entry) const { return ByteHash()(entry->text); }
        bool operator()(std::string_view text, const Entry* entry) const { return text == entry->text; }
        bool operator()(const Entry* first, const Entry* second) const { return first == second; }
    };

    Arena<Entry> m_storage;
    boost::unordered_flat_set<Entry*, ByText, ByText> m_entries;
};

} // namespace emberglass
