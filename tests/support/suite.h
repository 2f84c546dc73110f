#pragma once

#include "formats/encoding.h"

#include <QTemporaryDir>
#include <QTest>

/// Fails unless `text` holds `part`, and shows the text.
#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace emberglass::testing {

class ScratchFolder : public QTemporaryDir {
public:
    explicit ScratchFolder(const NamedBlobs& files = {});
    /// Returns the file's path.
    QString write(const std::string& name, const Blob& content) const;
};

/// Many suites are one program, which takes the name of one, since each more costs its build and lint.
bool addSuite(const char* name, QObject* (*make)());
#define SUITE(name, Class)                                                                                             \
    [[maybe_unused]] const bool has##Class                                                                             \
        = addSuite(name, []() -> QObject* { return std::make_unique<Class>().release(); });

/// Runs the suite that the first argument names, and leaves the others to Qt Test.
int runSuite(int count, char** words);

} // namespace emberglass::testing
