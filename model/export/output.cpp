#include "export/output.h"

#include "profile/error.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace emberglass {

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
    const auto check = [&](bool succeeded, const QFileDevice& file) {
        if (!succeeded || file.error() != QFileDevice::NoError)
            throw Error(Tr::tr("Cannot write %1: %2")
                            .arg(isStandardOutput ? Tr::tr("standard output") : path, file.errorString()));
    };
    if (isStandardOutput || (target.exists() && !target.isFile())) { // A pipe or a device cannot be replaced.
        QFile stream(path);
        constexpr int standardOutput = 1;
        const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
        check(isStandardOutput ? stream.open(standardOutput, mode) : stream.open(mode), stream);
        write(stream);
        check(true, stream);
        return;
    }
    QSaveFile file(path);
    check(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered), file);
    write(file);
    check(true, file);
    check(file.commit(), file);
}

} // namespace emberglass
