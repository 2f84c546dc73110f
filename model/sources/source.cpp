#include "sources/source.h"

#include "base/error.h"
#include "base/inputlimits.h"

#include <QDirIterator>

namespace emberglass {
namespace {

/// Links to folders are not followed, so a loop of them is harmless. Pipes and devices are passed over.
QStringList filesInFolder(const QString& folder, QDirIterator::IteratorFlags depth, const std::stop_token& stop)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, depth); files.hasNext();) {
        throwIfStopped(stop);
        paths << QDir::cleanPath(files.next());
        if (size_t(paths.size()) > limits::files)
            throw FatalError(Tr::tr("It holds more than the limit of %1 files.").arg(limits::files));
    }
    paths.sort();
    return paths;
}

/// A file, or a folder, which stands for all the files under it.
class PathSource : public Source {
public:
    explicit PathSource(QString path)
        : m_path(std::move(path))
    {
    }

    [[nodiscard]] QString name() const override { return m_path; }
    [[nodiscard]] QString argument() const override { return QFileInfo(m_path).absoluteFilePath(); }
    [[nodiscard]] bool canBeReadAgain() const override
    {
        return QFileInfo(m_path).isFile() || QFileInfo(m_path).isDir();
    }

    [[nodiscard]] Content content(CompanionRule companionsOf, const std::stop_token& stop) const override
    {
        const auto fileAt = [stop](const QString& path) {
            return InputFile{path, [path, stop] { return Input::open(path, stop); }, path};
        };
        const QFileInfo info(m_path);
        const std::optional<Companions> group
            = info.isDir() ? Companions{.includesSubfolders = true} : companionsOf(m_path);
        if (!group || !info.exists())
            return {{fileAt(m_path)}};
        Content content = {.files = {}, .isGroup = true};
        const auto depth = group->includesSubfolders ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags;
        for (const QString& path : filesInFolder(info.isDir() ? m_path : info.path(), depth, stop)) {
            if (!group->accepts || group->accepts(path))
                content.files.push_back(fileAt(path));
        }
        return content;
    }

private:
    QString m_path;
};

class StandardInput : public Source {
public:
    [[nodiscard]] QString name() const override { return Tr::tr("standard input"); }
    [[nodiscard]] QString argument() const override { return "-"; }

    [[nodiscard]] Content content(CompanionRule /*companionsOf*/, const std::stop_token& stop) const override
    {
        return {{{name(), [stop] { return Input::ofStandardInput(stop); }, "/dev/stdin"}}};
    }
};

class BytesSource : public Source {
public:
    BytesSource(std::string_view bytes, QString name)
        : m_input(bytes)
        , m_name(std::move(name))
    {
    }

    [[nodiscard]] QString name() const override { return m_name; }
    [[nodiscard]] QString argument() const override { return {}; }

    [[nodiscard]] Content content(CompanionRule /*companionsOf*/, const std::stop_token& /*stop*/) const override
    {
        return {{{m_name, [input = m_input] { return input; }}}};
    }

private:
    Input m_input;
    QString m_name;
};

} // namespace

SourcePtr sourceNamed(const QString& argument)
{
    if (SourcePtr input = std::make_shared<StandardInput>(); argument == input->argument())
        return input;
    return std::make_shared<PathSource>(argument);
}

Sources sourcesNamed(const QStringList& arguments)
{
    Sources sources;
    std::ranges::transform(arguments, std::back_inserter(sources), sourceNamed);
    return sources;
}

QStringList argumentsOf(const Sources& sources)
{
    QStringList arguments;
    std::ranges::transform(sources, std::back_inserter(arguments), &Source::argument);
    return arguments;
}

SourcePtr sourceOfBytes(std::string_view bytes, const QString& name)
{
    return std::make_shared<BytesSource>(bytes, name);
}

} // namespace emberglass
