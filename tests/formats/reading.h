#pragma once

#include "formats/loader.h"
#include "formats/samples.h"
#include "query/view.h"
#include "support/suite.h"

namespace emberglass::testing {

[[nodiscard]] ProfilePtr load(const Blob& bytes, const ReadOptions& options = {});
/// The lines of a folded export, sorted and joined by `|`.
[[nodiscard]] QString stacksOf(const ProfilePtr& profile, const EventChoice& choice = {});
[[nodiscard]] int64_t totalOf(const ProfilePtr& profile, const EventChoice& choice = {});
/// An attribute of each event of a type, joined by `|`, with `-` where it is absent.
[[nodiscard]] QString valuesOf(const ProfilePtr& profile, const char* type, const char* key);
[[nodiscard]] QString noticesOf(const ProfilePtr& profile);
/// Empty if it loads.
[[nodiscard]] QString refusalOf(const Blob& bytes);
[[nodiscard]] QString refusalOfPaths(const QStringList& paths, const ReadOptions& options = {});

} // namespace emberglass::testing
