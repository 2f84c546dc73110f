#include "formats/otlp/standardviews.h"

#include "base/units.h"
#include "formats/common/sampletypes.h"
#include "profile/standardtypes.h"
#include "profile/typemerger.h"

#include <map>
#include <ranges>

namespace emberglass::otlp {
namespace {

std::string_view standardNameOf(Subject subject)
{
    if (subject == Subject::WallTime)
        return wallType;
    return subject == Subject::CpuTime ? cpuType : subject == Subject::Allocated ? allocationsType : retainedType;
}

int ownInterestOf(const Meaning& meaning)
{
    if (meaning.subject == Subject::WallTime)
        return interest::wallSamples;
    return meaning.kind == MeasureKind::SampleCount ? 2 : 1;
}

/// The file's own type keeps its name and its events, so a user must be told of those that it lacks.
void tellOfOthers(std::vector<EventType>& parts, std::string_view name, QStringList others)
{
    others.removeDuplicates();
    const std::string caveat
        = Tr::tr("The file has more such events, in other types: %1.").arg(others.mid(0, 8).join(", ")).toStdString();
    for (EventType& part : parts) {
        if (part.name == name && !others.isEmpty())
            part.addCaveat(caveat);
    }
}

} // namespace

void chooseForStandardTypes(std::vector<std::vector<SeriesKind>>& kinds, ProfileBuilder& builder)
{
    // Go's samples come as a count and as a time, and so do those of async-profiler before 4.3.
    const auto rankOf = [&](const SeriesKind& kind) {
        return std::pair(builder.text(kind.type) == standardNameOf(kind.meaning.subject),
                         unitNamed(builder.text(kind.unit)).dimension == Dimension::Time);
    };
    std::map<Subject, const SeriesKind*> bestOfTime;
    for (const SeriesKind& kind : kinds | std::views::join) {
        if (kind.meaning.subject != Subject::CpuTime && kind.meaning.subject != Subject::WallTime)
            continue;
        if (const SeriesKind*& best = bestOfTime[kind.meaning.subject]; !best || rankOf(kind) > rankOf(*best))
            best = &kind;
    }
    for (SeriesKind& kind : kinds | std::views::join) {
        const Subject subject = kind.meaning.subject;
        const bool isMemory = subject == Subject::Allocated || subject == Subject::Retained;
        const SeriesKind* best = bestOfTime[subject];
        if (isMemory ? unitNamed(builder.text(kind.unit)).dimension == Dimension::Size
                     : best && kind.type == best->type && (kind.unit == best->unit || rankOf(kind).first))
            kind.standard = subject;
    }
}

void addStandardViews(std::vector<EventType>& parts, const std::vector<SeriesKind>& kinds, StringId declared,
                      bool isOwnExport)
{
    const int preferred = isOwnExport ? interest::chosenByUser : interest::preferredByFile;
    const auto prefer = [&](EventType& part, const SeriesKind& kind) {
        if (declared == 0 || kind.type != declared)
            return;
        part.interest = std::max(part.interest, preferred);
        if (isOwnExport && kind.meaning.kind == MeasureKind::SampleCount)
            part.defaultMeasure = part.name == cpuType ? samplesMeasure : valueMeasure;
    };
    for (size_t index = 0; index < kinds.size(); ++index)
        parts[index].interest = ownInterestOf(kinds[index].meaning);
    std::vector<bool> isInStandardType(kinds.size());
    for (const Subject subject : {Subject::CpuTime, Subject::WallTime, Subject::Allocated, Subject::Retained}) {
        const std::string_view name = standardNameOf(subject);
        const auto own = std::ranges::find(parts, name, &EventType::name);
        const bool isOwn = own != parts.end();
        const StringId ownUnit = isOwn ? kinds[own - parts.begin()].unit : StringId(0);
        QStringList others;
        for (size_t index = 0; index < kinds.size(); ++index) {
            const std::string measure
                = kinds[index].standard == subject ? standardMeasureOf(parts[index], subject) : "";
            if (measure.empty())
                continue;
            if (isOwn && (parts[index].name != name || kinds[index].unit != ownUnit))
                others << toQString(parts[index].name == name
                                        ? withUnit(parts[index].name, parts[index].attributes[0].unit)
                                        : parts[index].name);
            if (isOwn && parts[index].name != name)
                continue;
            EventType standard = asStandardType(parts[index], subject, measure);
            prefer(isOwn ? parts[index] = std::move(standard) : parts.emplace_back(std::move(standard)), kinds[index]);
            isInStandardType[index] = true;
        }
        tellOfOthers(parts, name, others);
    }
    for (size_t index = 0; index < kinds.size(); ++index) {
        if (!isInStandardType[index])
            prefer(parts[index], kinds[index]);
    }
}

} // namespace emberglass::otlp
