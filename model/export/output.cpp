#include "export/output.h"

#include "profile/error.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace emberglass {
namespace {

/// Qt takes a short write, as the last one before a disk is full, for a success, and forgets an error at the next
/// write.
template <typename File>
class StrictFile : public File {
public:
    using File::File;

    void check(bool succeeded) const
    {
        if (succeeded && m_failure.isEmpty())
            return;
        throw Error(Tr::tr("Cannot write %1: %2")
                        .arg(this->fileName().isEmpty() ? Tr::tr("standard output") : this->fileName(),
                             m_failure.isEmpty() ? this->errorString() : m_failure));
    }

    void fill(const std::function<void(QIODevice&)>& write)
    {
        try {
            write(*this);
        } catch (const Error&) {
            check(true); // The device knows the cause better than an encoder does.
            throw;
        }
        check(true);
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size && m_failure.isEmpty();) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                m_failure = this->errorString();
            done += written;
        }
        return m_failure.isEmpty() ? size : -1;
    }

private:
    QString m_failure;
};

} // namespace

void writeOutput(const QString& path, const QStringList& inputs, const std::function<void(QIODevice&)>& write)
{
    const QFileInfo target(path);
    const bool isStandardOutput = path == "-";
    for (const QString& input : inputs) {
        std::error_code missing;
        const QString source = input == "-" ? QStringLiteral("/dev/stdin") : input;
        if (!isStandardOutput
            && std::filesystem::equivalent(QFile::encodeName(path).toStdString(),
                                           QFile::encodeName(source).toStdString(), missing))
            throw UsageError(Tr::tr("%1 is one of the inputs. Choose another name for the export.").arg(path));
    }
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (isStandardOutput || (target.exists() && !target.isFile())) { // A pipe or a device cannot be replaced.
        StrictFile<QFile> stream(isStandardOutput ? QString() : path);
        constexpr int standardOutput = 1;
        stream.check(isStandardOutput ? stream.open(standardOutput, mode) : stream.open(mode));
        stream.fill(write);
        return;
    }
    StrictFile<QSaveFile> file(path);
    file.check(file.open(mode));
    file.fill(write);
    file.check(file.commit());
}

} // namespace emberglass
