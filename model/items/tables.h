#pragma once

#include "flame/highlights.h"
#include "items/table.h"
#include "query/analyses/changes.h"
#include "query/analyses/distribution.h"
#include "query/analyses/eventlist.h"
#include "query/analyses/explain.h"
#include "query/analyses/framedetails.h"
#include "query/analyses/quantiles.h"

/// The tables of the panes. Those that take a stop token do real work, and belong on a worker.
namespace emberglass {

/// In these two, the first column has the name of the function or module.
[[nodiscard]] TablePtr functionTable(const ResultPtr& result, const std::stop_token& stop);
[[nodiscard]] TablePtr moduleTable(const ResultPtr& result, const std::stop_token& stop);

[[nodiscard]] TablePtr eventTable(const ResultPtr& result, const std::shared_ptr<const Buffer<EventRef>>& events);
[[nodiscard]] TablePtr attributeTable(const std::shared_ptr<const EventType>& type);
[[nodiscard]] TablePtr valueTable(const ResultPtr& result, const std::shared_ptr<const Distribution>& distribution);
[[nodiscard]] TablePtr findingTable(const ResultPtr& result,
                                    const std::shared_ptr<const std::vector<Finding>>& findings);

/// The clear changes. Its first column has the name of the function.
[[nodiscard]] TablePtr changeTable(const ResultPtr& comparison, const std::shared_ptr<const ChangeReport>& changes);

struct SourceLine {
    uint32_t number = 0; ///< 0 for the weight that has no line.
    QString text = {};
    std::optional<Totals> weights = {};
};

/// Every line of `text`, and every other line that has weight.
[[nodiscard]] std::vector<SourceLine> sourceLines(const std::map<uint32_t, LineTotal>& totals,
                                                  const std::optional<QString>& text);
[[nodiscard]] TablePtr sourceTable(const WeightScale& scale,
                                   const std::shared_ptr<const std::vector<SourceLine>>& lines);

[[nodiscard]] TablePtr factTable(const QList<Fact>& facts);
[[nodiscard]] TablePtr highlightTable(const std::shared_ptr<const std::vector<Highlight>>& highlights);
[[nodiscard]] TablePtr quantileTable(const ResultPtr& result, const Attribute& attribute,
                                     std::vector<Quantiles> quantiles);
/// The event types that have events, with their attributes under them.
[[nodiscard]] TablePtr typeTable(const ProfilePtr& profile);

} // namespace emberglass
