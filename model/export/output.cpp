#include "export/output.h"

#include "base/error.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <filesystem>
#include <unistd.h>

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
        throwIfStopped(m_stop);
        if (succeeded && m_failure.isEmpty())
            return;
        throw Error(Tr::tr("Cannot write %1: %2")
                        .arg(this->fileName().isEmpty() ? Tr::tr("standard output") : this->fileName(),
                             m_failure.isEmpty() ? this->errorString() : m_failure));
    }

    void fill(const std::function<void(QIODevice&)>& write, const std::stop_token& stop)
    {
        m_stop = stop;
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
        if (m_stop.stop_requested())
            return -1;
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
    std::stop_token m_stop;
};

/// The descriptor that `-`, `/dev/stdout` or `/dev/fd/3` stands for. Opened by name, a file behind one would be
/// replaced.
std::optional<int> descriptorNamed(QString path)
{
    static const QRegularExpression numbered(QStringLiteral(R"(\A(?:/dev|/proc/self)/fd/(\d{1,9})\z)"));
    constexpr int mostLinks = 8;
    if (path == "-")
        return STDOUT_FILENO;
    for (int link = 0; link < mostLinks && !path.isEmpty(); ++link) {
        path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        if (const QRegularExpressionMatch match = numbered.match(path); match.hasMatch())
            return match.captured(1).toInt();
        std::error_code noLink;
        const std::filesystem::path next = std::filesystem::read_symlink(QFile::encodeName(path).toStdString(), noLink);
        path = noLink ? QString() : QFileInfo(path).dir().filePath(QFile::decodeName(next.c_str()));
    }
    return {};
}

} // namespace

void writeOutput(const QString& path, const QStringList& inputs, const std::function<void(QIODevice&)>& write,
                 const std::stop_token& stop)
{
    const QFileInfo target(path);
    const bool isStandardOutput = path == "-";
    for (const QString& input : inputs) {
        std::error_code missing;
        if (!isStandardOutput
            && std::filesystem::equivalent(QFile::encodeName(path).toStdString(),
                                           QFile::encodeName(input).toStdString(), missing))
            throw UsageError(Tr::tr("%1 is one of the inputs. Choose another name for the export.").arg(path));
    }
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const std::optional<int> descriptor = descriptorNamed(path);
    if (descriptor || (target.exists() && !target.isFile())) { // A pipe or a device cannot be replaced.
        StrictFile<QFile> stream(descriptor ? QString() : path);
        stream.check(descriptor ? stream.open(*descriptor, mode) : stream.open(mode));
        stream.fill(write, stop);
        return;
    }
    StrictFile<QSaveFile> file(path);
    file.check(file.open(mode));
    file.fill(write, stop);
    file.check(file.commit());
}

} // namespace emberglass
