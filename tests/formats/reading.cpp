#include "formats/reading.h"

#include "export/foldedwriter.h"
#include "query/query.h"

#include <QBuffer>

namespace emberglass::testing {
namespace {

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
    return loadProfile({sourceOfBytes(bytes, "input")}, options);
}

QString stacksOf(const ProfilePtr& profile, const EventChoice& choice)
{
    Query query = {.profile = profile, .splitsDifferences = false};
    query.view.choice = choice;
    query.view.shape.showsHidden = true;
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    writeFolded(*runQuery(query)->tree(), output, false);
    QStringList lines = QString::fromUtf8(output.data()).split('\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines.join('|');
}

int64_t totalOf(const ProfilePtr& profile, const EventChoice& choice)
{
    int64_t total = 0;
    for (const QString& line : stacksOf(profile, choice).split('|'))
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
            const std::optional<Cell> cell = block.column(*position).at(row);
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
    return failureOf([&] { return loadProfile(sourcesNamed(paths), options); });
}

} // namespace emberglass::testing

int main(int count, char** words)
{
    const QCoreApplication application(count, words);
    return emberglass::testing::runSuite(count, words);
}
