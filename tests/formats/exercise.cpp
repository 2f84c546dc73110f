#include "formats/exercise.h"

#include "base/error.h"
#include "export/picture.h"
#include "filter/editing.h"
#include "flame/highlights.h"
#include "query/analyses/flamechart.h"
#include "query/analyses/threadrows.h"
#include "query/analyses/tracks.h"

#include <QBuffer>

namespace emberglass::testing {

void drawView(const ProfilePtr& profile, const View& view)
{
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    try {
        writeSvg(*runQuery({profile, view}), {}, output);
    } catch (const Error& failure) {
        const bool isDue = profile->types.empty() || failure.message().contains("add up to more than the limit");
        if (!isDue)
            throw std::logic_error(failure.what());
        return;
    }
    if (!output.data().contains("</svg>"))
        throw std::logic_error("The picture is not whole.");
}

namespace {

/// The views of time.
void drawTime(const ProfilePtr& profile, const View& view)
{
    static_cast<void>(highlightsOf(profile));
    for (const TrackChoice& track : trackChoicesOf(*profile))
        static_cast<void>(trackOf(*profile, track));
    ResultPtr result;
    try {
        result = runQuery({profile, view});
    } catch (const Error&) {
        return; // drawView has checked that it is due.
    }
    static_cast<void>(timelineOf(*result, {wholeSpan(*result), 50}));
    if (const EventType* type = typeOfThreadRows(result->events()))
        static_cast<void>(threadRowsOf(profile, *type).rankedPools(wholeSpan(*result)));
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    if (const ResultPtr chart = flameChartOf(*result, {}).result)
        writeSvg(*chart, {}, output);
}

} // namespace

void exercise(const ProfilePtr& profile, size_t choice)
{
    const auto pick = [&](const auto& items) -> const auto& { return items[choice % items.size()]; };
    const size_t usedTypes = std::ranges::count_if(profile->types, &EventType::eventCount);
    if (usedTypes == 0) {
        drawView(profile, {});
        return;
    }
    const EventType& type = profile->types[choice % usedTypes];
    choice /= usedTypes;
    View view;
    view.choice.type = type.name;
    view.choice.measure = pick(type.measures());
    view.inverted = choice & 1;
    view.shape.by = Granularity(choice / 2 % 4);
    if (choice / 8 % 2 == 1 && !type.attributes.empty()) {
        const Attribute& attribute = pick(type.attributes);
        const Column& column = type.blocks[0].column(choice % type.attributes.size());
        view.shape.groupBy = {attribute.key};
        view.baseline = view.choice;
        view.baseline->where
            = conditionFor(attribute, type.blocks[0].size() > 0 ? column.at(0) : std::nullopt, profile->code.strings);
        if (type.hasTimes())
            view.choice.range.to = type.lastTime;
    }
    drawView(profile, view);
    if (choice % 4 == 0)
        drawTime(profile, view);
}

} // namespace emberglass::testing
