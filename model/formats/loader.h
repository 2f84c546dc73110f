#pragma once

#include "formats/common/reader.h"
#include "sources/source.h"

#include <QHash>
#include <QSet>

namespace emberglass {

/// Reads sources into one profile, which may go on growing. It unpacks them, and finds the reader for each file.
///
/// A named file that cannot be read is an Error that names it, and leaves nothing behind. Inside a folder or an archive
/// it is only a notice, as long as something else there can be read.
class Loader {
public:
    explicit Loader(ReadOptions options = {});
    Q_DISABLE_COPY_MOVE(Loader)
    ~Loader() = default;

    /// Returns a snapshot of all that it has loaded, at the cost of what these sources hold. Bytes with the name of an
    /// earlier load are further messages of that stream, and not another file.
    [[nodiscard]] ProfilePtr load(const Sources& sources);

private:
    /// What it knows of the files of earlier loads.
    struct Known {
        QSet<QString> diskPaths;
        QHash<QString, uint32_t> originsByName;
        QHash<QString, int> publicNameUses;
        std::optional<QString> sharedFolder;
        uint32_t originCount = 0;
    };

    void readSource(const Source& source, size_t laterSources);
    void readFile(const InputFile& file, int depth);
    void readGroup(std::vector<InputFile> files, int depth);
    void readRecording(const QString& name, const std::function<Recording(ReadContext&)>& read);
    void startFile();
    void nameOrigins();

    ReadOptions m_options;
    ProfileBuilder m_builder;
    ReadContext m_context;
    Known m_known;

    // These are about the load that is running.
    std::vector<Recording> m_recordings;
    size_t m_filesStarted = 0;
    size_t m_filesExpected = 0;
    struct {
        uint64_t size = 0;
        uint64_t yielded = 0;
    } m_outermostArchive;
};

[[nodiscard]] ProfilePtr loadProfile(const Sources& sources, const ReadOptions& options = {});

/// The files on disk that loading `sources` reads.
[[nodiscard]] QStringList filesBehind(const Sources& sources, const std::stop_token& stop = {});

} // namespace emberglass
