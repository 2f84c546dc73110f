#pragma once

#include "query/search.h"
#include "query/shapedstacks.h"

#include <QStringList>

namespace emberglass {

struct Query {
    ProfilePtr profile;
    View view = {};
    ProfilePtr baselineProfile = {}; ///< Null to take the view's baseline from `profile`.
    bool wantsBothTrees = false;
    /// Whether a file that is itself a comparison is shown as one, rather than as its one signed column.
    bool splitsDifferences = true;
    bool keepsEveryReading = false; ///< Of a level, as a file of data must. A picture shows the latest.
};

/// How a result differs from the one before it. A new zoom or search, for one, changes neither of these.
struct Changes {
    bool weights = true; ///< The profile, the events that count, or the paths that they count for.
    bool colors = true;
};

/// The answer to a Query. It never changes, so the window and any number of workers read it at once.
struct Result {
    View view; ///< With its type and measure filled in.
    Sides sides; ///< The chosen events, and then the baseline if there is one.
    std::array<int64_t, 2> factors = {1, 1}; ///< From each side's weights to the unit and decimals of the trees.
    std::shared_ptr<const ShapedStacks> shaped;
    std::shared_ptr<const SortedPaths> invertedPaths;
    CallTreePtr topDown;
    CallTreePtr bottomUp; ///< Null unless the view is inverted or both trees were asked for.
    std::shared_ptr<const SearchHits> search; ///< In `tree()`.
    Changes changes;
    std::string chartThread; ///< Of a flame chart, whose offsets count from the start of `chartRange`.
    TimeRange chartRange;
    QStringList notes; ///< What the user should know about this view, such as why it is empty.

    [[nodiscard]] const WeighedEvents& events() const { return *sides.front(); }
    [[nodiscard]] const Profile& profile() const { return *events().profile; }
    [[nodiscard]] const WeightScale& scale() const { return topDown->scale(); }
    [[nodiscard]] const CallTreePtr& tree() const { return view.inverted ? bottomUp : topDown; }
    /// A bucket's weight, as part of the one or the other side, at the scale of the trees.
    [[nodiscard]] Weights weightsOfBucket(size_t side, size_t bucket) const;
};

using ResultPtr = std::shared_ptr<const Result>;

/// As lock delay and CPU time do. False where a file does not say what it measures.
[[nodiscard]] bool measureDifferentThings(const WeighedEvents& first, const WeighedEvents& second);

/// What a baseline leaves open follows the chosen events, where its profile allows.
[[nodiscard]] EventChoice completedBaseline(EventChoice baseline, const Profile& profile, const EventType& selectedType,
                                            const std::string& selectedMeasure);

/// Takes from `previous` every stage that the new view leaves as it was.
[[nodiscard]] ResultPtr runQuery(const Query& query, const ResultPtr& previous = {}, const std::stop_token& stop = {});

/// Drops from a view whatever a profile or its chosen type lacks, so that the rest can be kept.
[[nodiscard]] View adaptedTo(const Profile& profile, View view);

} // namespace emberglass
