#include "formats/reading.h"

#include "export/foldedwriter.h"
#include "query/query.h"

#include <QBuffer>

#include <map>

namespace emberglass::testing {
namespace {

std::map<std::string, QObject* (*)()>& suites()
{
    static std::map<std::string, QObject* (*)()> all;
    return all;
}

QString failureOf(const std::function<ProfilePtr()>& loadIt)
{
    try {
        loadIt();
        return {};
    } catch (const Error& failure) {
        return failure.message();
    }
}

} // namespace

ProfilePtr load(const Blob& bytes, const ReadOptions& options)
{
    return loadProfileFromBytes(bytes, "input", options);
}

QString stacksOf(const ProfilePtr& profile, const Selection& selection)
{
    Query query = {.profile = profile, .splitsDifferences = false};
    query.view.selection = selection;
    query.view.shape.showsHidden = true;
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    writeFolded(*runQuery(query)->tree(), output, false);
    QStringList lines = QString::fromUtf8(output.data()).split('\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines.join('|');
}

int64_t totalOf(const ProfilePtr& profile, const Selection& selection)
{
    int64_t total = 0;
    for (const QString& line : stacksOf(profile, selection).split('|'))
        total += line.section(' ', -1).toLongLong();
    return total;
}

QString valuesOf(const ProfilePtr& profile, const char* type, const char* key)
{
    const EventType* found = profile->findType(type);
    const std::optional<size_t> position = found ? found->findAttribute(key) : std::nullopt;
    if (!position)
        return "no such attribute";
    QStringList values;
    for (const EventBlock& block : found->blocks) {
        for (size_t row = 0; row < block.size(); ++row) {
            const std::optional<Cell> cell = block.columns[*position].at(row);
            values << (cell ? toQString(found->attributes[*position].toText(*cell, profile->code.strings)) : "-");
        }
    }
    return values.join('|');
}

QString noticesOf(const ProfilePtr& profile)
{
    QStringList lines;
    for (const Notice& notice : profile->notices)
        lines << notice.toString();
    return lines.join('\n');
}

QString refusalOf(const Blob& bytes)
{
    return failureOf([&] { return load(bytes); });
}

QString refusalOfPaths(const QStringList& paths, const ReadOptions& options)
{
    return failureOf([&] { return loadProfile(paths, options); });
}

ScratchFolder::ScratchFolder(const NamedBlobs& files)
{
    for (const auto& [name, content] : files)
        write(name, content);
}

QString ScratchFolder::write(const std::string& name, const Blob& content) const
{
    QFile file(filePath(toQString(name)));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0)
        qFatal("Cannot write %s", name.c_str());
    return file.fileName();
}

bool addSuite(const char* name, QObject* (*make)())
{
    return suites().emplace(name, make).second;
}

} // namespace emberglass::testing

int main(int count, char** words)
{
    const QCoreApplication application(count, words);
    const auto& suites = emberglass::testing::suites();
    if (count < 2 || !suites.contains(words[1]))
        qFatal("usage: tst_formats SUITE [Qt Test's arguments]");
    return QTest::qExec(std::unique_ptr<QObject>(suites.at(words[1])()).get(), count - 1, words + 1);
}
