#include "query/analyses/framedetails.h"

#include "base/tr.h"
#include "base/units.h"
#include <ranges>

namespace emberglass {
namespace {

/// Adds up the frames behind the selected box.
std::vector<Totals> sumSelectedBy(const Result& result, const FrameSelection& frame,
                                  const std::function<uint32_t(const FrameRef&)>& keyOf, const std::stop_token& stop)
{
    const std::optional<LabelId> label = result.shaped->labels()->find(frame.name);
    if (label)
        return sumFramesBy(
            result, frame, [&](const FrameRef& frameRef) { return frameRef.label == *label ? keyOf(frameRef) : noKey; },
            stop);
    // A function can be selected while the boxes stand for lines, files or mappings.
    return sumFramesBy(
        result, {},
        [&](const FrameRef& frameRef) { return frameRef.functionName(result) == frame.name ? keyOf(frameRef) : noKey; },
        stop);
}

QString splitByKind(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const std::vector<Totals> kinds
        = sumSelectedBy(result, frame, [](const FrameRef& frameRef) { return uint32_t(frameRef.frame->kind); }, stop);
    QStringList parts;
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind].innermost.value != 0 && (kind > 0 || kinds.size() > 1))
            parts << kindName(FrameKind(kind)) + ' ' + result.scale().text(double(kinds[kind].innermost.value));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace

std::optional<FrameRef> hottestFrame(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    const std::vector<FrameRef> frameRefs = hottestFramesByFile(result, frame, stop);
    return frameRefs.empty() ? std::nullopt : std::optional(frameRefs.front());
}

std::vector<FrameRef> hottestFramesByFile(const Result& result, const FrameSelection& frame,
                                          const std::stop_token& stop)
{
    std::vector<FrameRef> frameRefs;
    const auto keyOf = [&](const FrameRef& frameRef) {
        frameRefs.push_back(frameRef);
        return uint32_t(frameRefs.size() - 1);
    };
    const std::vector<Totals> totals = sumSelectedBy(result, frame, keyOf, stop);
    // Many addresses make up a line, so the heaviest line goes before the heaviest address.
    const auto lineOf = [&](size_t key) {
        return std::array<uint64_t, 3>{uintptr_t(frameRefs[key].profile), frameRefs[key].frame->function,
                                       frameRefs[key].frame->line};
    };
    const auto weightOf = [&](size_t key) { return std::abs(double(totals[key].total.value)); };
    HashMap<std::array<uint64_t, 3>, double> lines;
    for (size_t key = 0; key < totals.size(); ++key)
        lines[lineOf(key)] += weightOf(key);
    const auto rankOf = [&](size_t key) {
        return std::tuple(frame.line != 0 && frameRefs[key].frame->line == frame.line, lines[lineOf(key)],
                          weightOf(key), std::abs(totals[key].total.baseline));
    };
    struct File {
        size_t hottest;
        double weight = 0;
    };
    std::map<std::array<std::string_view, 2>, File> files;
    for (size_t key = 0; key < totals.size(); ++key) {
        if (!totals[key].isUsed)
            continue;
        const FrameRef& frameRef = frameRefs[key];
        File& file
            = files.try_emplace({frameRef.text(frameRef.function().file), frameRef.text(frameRef.function().host)}, key)
                  .first->second;
        file.hottest = rankOf(key) > rankOf(file.hottest) ? key : file.hottest;
        file.weight += std::abs(double(totals[key].innermost.value));
    }
    auto ranked = files | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(ranked, std::greater(), [&](const File& file) {
        return std::tuple(std::get<0>(rankOf(file.hottest)), file.weight, rankOf(file.hottest));
    });
    std::vector<FrameRef> hottest;
    std::ranges::transform(ranked, std::back_inserter(hottest),
                           [&](const File& file) { return frameRefs[file.hottest]; });
    return hottest;
}

QList<Fact> factsOf(const Result& result, const FrameSelection& frame, const std::stop_token& stop)
{
    QList<Fact> facts = {{Tr::tr("Name"), toQString(frame.name)}};
    const std::optional<FrameRef> frameRef = hottestFrame(result, frame, stop);
    if (!frameRef)
        return facts;
    const auto number = [](int64_t value, int64_t none) { return value == none ? QString() : QString::number(value); };
    const Function& function = frameRef->function();
    const uint64_t address = frameRef->code().locations[frameRef->location].address;
    const bool isMapped = frameRef->mapping().fileName != 0;
    facts += {
        {Tr::tr("Recorded name"),
         frameRef->text(function.name) == frame.name ? QString() : toQString(frameRef->text(function.name))},
        {Tr::tr("System name"),
         function.systemName == function.name ? QString() : toQString(frameRef->text(function.systemName))},
        {Tr::tr("Package"), toQString(frameRef->text(frameRef->code().readables[frameRef->frame->function].package))},
        {Tr::tr("Host"), toQString(frameRef->text(function.host))},
        {Tr::tr("File"), toQString(frameRef->text(function.file))},
        {Tr::tr("Hottest line"), number(frameRef->frame->line, 0)},
        {Tr::tr("Column"), number(frameRef->frame->column, 0)},
        {Tr::tr("Code"), toQString(frameRef->text(frameRef->frame->code))},
        {Tr::tr("Bytecode index"), number(frameRef->frame->bytecodeIndex, -1)},
        {Tr::tr("Kind"), splitByKind(result, frame, stop)},
        {Tr::tr("Address"), address == 0 ? QString() : toQString(hexText(address))},
        {Tr::tr("Mapping"), toQString(frameRef->text(frameRef->mapping().fileName))},
        {Tr::tr("File offset"),
         isMapped && address != 0 ? toQString(hexText(frameRef->code().fileOffset(frameRef->location))) : QString()},
        {Tr::tr("Build id"), toQString(frameRef->text(frameRef->mapping().buildId))},
    };
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

std::map<uint32_t, LineTotal> lineTotals(const Result& result, const FrameRef& frameRef, bool ofWholeFile,
                                         const std::stop_token& stop)
{
    const auto placeOf = [](const FrameRef& each) {
        return std::array{each.text(each.function().file), each.text(each.function().host)};
    };
    const auto wanted = placeOf(frameRef);
    const std::string function = ofWholeFile && frameRef.function().file != 0 ? "" : frameRef.functionName(result);
    std::vector<std::pair<uint32_t, std::string_view>> lines;
    HashMap<uint32_t, uint32_t> keys;
    const auto keyOf = [&](const FrameRef& each) {
        if (placeOf(each) != wanted || !each.code().hasName(*each.frame)
            || (!function.empty() && each.functionName(result) != function))
            return noKey;
        return cached(keys, each.frame->line, [&] {
            lines.emplace_back(each.frame->line, each.text(each.frame->code));
            return uint32_t(lines.size() - 1);
        });
    };
    const std::vector<Totals> totals = sumFramesBy(result, {}, keyOf, stop);
    std::map<uint32_t, LineTotal> byLine;
    for (size_t key = 0; key < totals.size(); ++key) {
        if (totals[key].isUsed)
            byLine[lines[key].first] = {totals[key], lines[key].second};
    }
    return byLine;
}

} // namespace emberglass
