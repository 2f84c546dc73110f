#include "support/suite.h"

#include <map>

namespace emberglass::testing {
namespace {

std::map<std::string, QObject* (*)()>& suites()
{
    static std::map<std::string, QObject* (*)()> all;
    return all;
}

} // namespace

ScratchFolder::ScratchFolder(const NamedBlobs& files)
{
    for (const auto& [name, content] : files)
        write(name, content);
}

QString ScratchFolder::write(const std::string& name, const Blob& content) const
{
    QFile file(filePath(QString::fromStdString(name)));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0)
        qFatal("Cannot write %s", name.c_str());
    return file.fileName();
}

bool addSuite(const char* name, QObject* (*make)())
{
    return suites().emplace(name, make).second;
}

int runSuite(int count, char** words)
{
    if (count < 2 || !suites().contains(words[1]))
        qFatal("usage: %s SUITE [Qt Test's arguments]", words[0]);
    return QTest::qExec(std::unique_ptr<QObject>(suites().at(words[1])()).get(), count - 1, words + 1);
}

} // namespace emberglass::testing
