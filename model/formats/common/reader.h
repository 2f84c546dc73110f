#pragma once

#include "base/error.h"
#include "profile/builder.h"
#include "sources/input.h"

namespace emberglass {

struct ReadOptions {
    /// Whether folded stacks end in one number or in two. 0 goes by the content.
    int foldedColumns = 0;
    std::stop_token stop = {};
    /// Told the part of the work that is done, from 0 to 1, on any thread.
    std::function<void(double)> progress = {};
};

/// What every reader is given besides its input.
class ReadContext {
public:
    ReadContext(ProfileBuilder& profileBuilder, const ReadOptions& readOptions)
        : builder(profileBuilder)
        , options(readOptions)
    {
    }

    void startFile(size_t index, size_t fileCount)
    {
        m_fileIndex = index;
        m_fileCount = fileCount;
        m_done = m_size = 0;
    }
    /// Announces input that is about to be read.
    void expect(uint64_t bytes)
    {
        m_size += bytes;
        builder.countInput(bytes);
    }
    /// Reports input as read, and throws if the load was cancelled.
    void advance(uint64_t bytes)
    {
        throwIfStopped(options.stop);
        const double part = std::min(1.0, double(m_done += bytes) / double(m_size + 1));
        if (options.progress)
            options.progress((double(m_fileIndex) + part) / double(m_fileCount));
    }

    /// True only the first time for each key, in all the files of a load. Any number of threads may ask at once.
    [[nodiscard]] bool isFirstOf(uint64_t key)
    {
        const std::scoped_lock lock(m_mutex);
        const bool isFirst = m_seenKeys.insert(key).second;
        if (isFirst)
            m_keysInOrder.push_back(key);
        return isFirst;
    }

    /// As the builder's. The keys of what was refused count as unseen again.
    void transact(const std::function<void()>& read)
    {
        const size_t keyCount = m_keysInOrder.size();
        try {
            builder.transact(read);
        } catch (...) {
            for (; m_keysInOrder.size() > keyCount; m_keysInOrder.pop_back())
                m_seenKeys.erase(m_keysInOrder.back());
            throw;
        }
    }

    ProfileBuilder& builder;
    const ReadOptions& options;

private:
    std::mutex m_mutex;
    HashSet<uint64_t> m_seenKeys;
    std::vector<uint64_t> m_keysInOrder;
    size_t m_fileIndex = 0;
    size_t m_fileCount = 1;
    uint64_t m_size = 0;
    std::atomic<uint64_t> m_done = 0;
};

/// What a format is recognised by.
struct Head {
    std::string_view bytes; ///< The first 256 KiB.
    uint64_t fileSize = 0;

    [[nodiscard]] bool isWholeFile() const { return bytes.size() == fileSize; }
};

/// Files of a folder or an archive that are read together.
struct FileGroup {
    QString path; ///< That stands for them all.
    std::function<Recording(ReadContext&)> read;
};

[[nodiscard]] inline Attribute describedAttribute(std::string key, ValueKind kind, const QString& description)
{
    return {.key = std::move(key), .kind = kind, .description = description.toStdString()};
}

[[nodiscard]] inline Attribute measureAttribute(std::string key, std::string unit, const QString& description = {})
{
    return {
        .key = std::move(key), .unit = std::move(unit), .isMeasure = true, .description = description.toStdString()};
}

/// Gives a description to an attribute, if the type has it.
inline void describe(EventType& type, std::string_view key, const QString& description)
{
    if (const std::optional<size_t> position = type.findAttribute(key))
        type.attributes[*position].description = description.toStdString();
}

} // namespace emberglass
