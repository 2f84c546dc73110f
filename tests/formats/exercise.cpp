#include "formats/exercise.h"

#include "base/error.h"
#include "export/picture.h"
#include "filter/editing.h"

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
}

} // namespace emberglass::testing
