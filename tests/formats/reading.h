#pragma once

#include "formats/loader.h"
#include "formats/samples.h"
#include "query/view.h"

#include <QTemporaryDir>
#include <QTest>

/// Fails unless `text` holds `part`, and shows the text.
#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace emberglass::testing {

[[nodiscard]] ProfilePtr load(const Blob& bytes, const ReadOptions& options = {});
/// The lines of a folded export, sorted and joined by `|`.
[[nodiscard]] QString stacksOf(const ProfilePtr& profile, const Selection& selection = {});
[[nodiscard]] int64_t totalOf(const ProfilePtr& profile, const Selection& selection = {});
/// An attribute of each event of a type, joined by `|`, with `-` where it is absent.
[[nodiscard]] QString valuesOf(const ProfilePtr& profile, const char* type, const char* key);
[[nodiscard]] QString noticesOf(const ProfilePtr& profile);
/// Empty if it loads.
[[nodiscard]] QString refusalOf(const Blob& bytes);
[[nodiscard]] QString refusalOfPaths(const QStringList& paths, const ReadOptions& options = {});

class ScratchFolder : public QTemporaryDir {
public:
    explicit ScratchFolder(const NamedBlobs& files = {});
    /// Returns the file's path.
    QString write(const std::string& name, const Blob& content) const;
};

/// All of these tests are one program, which takes the name of a suite, since each more costs its build and lint.
bool addSuite(const char* name, QObject* (*make)());
#define SUITE(name, Class)                                                                                             \
    [[maybe_unused]] const bool has##Class = addSuite(name, []() -> QObject* { return new Class; });

} // namespace emberglass::testing
