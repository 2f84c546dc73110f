#include "formats/folded/folded.h"

#include "base/parallel.h"
#include "formats/common/textcache.h"
#include "formats/common/textpieces.h"
#include "profile/packages.h"
#include "profile/widening.h"

#include <charconv>

namespace emberglass {
namespace {

bool isFoldedComment(std::string_view line)
{
    return line.empty() || line == "#" || line.starts_with("# ");
}

/// Removes the last word from `line`, if it is a number with white space before it.
std::optional<std::string_view> takeLastNumber(std::string_view& line, bool isExact = false)
{
    const size_t space = line.find_last_of(" \t");
    if (space == std::string_view::npos || !looksLikeDecimal(line.substr(space + 1)))
        return {};
    const std::string_view number = line.substr(space + 1);
    line = line.substr(0, isExact ? space : line.find_last_not_of(" \t", space) + 1);
    return number;
}

Decimal toWeight(std::string_view number)
{
    if (const std::optional<Decimal> weight = parseDecimal(number))
        return *weight;
    throw Error(Tr::tr("The weight %1 is beyond the limit of 2^63.").arg(toQString(number.substr(0, 40))));
}

FrameKind kindBySuffix(std::string_view name)
{
    if (name.ends_with("_[k]"))
        return FrameKind::Kernel;
    if (name.ends_with("_[j]"))
        return FrameKind::Compiled;
    return name.ends_with("_[i]") ? FrameKind::Inlined : FrameKind::Unknown;
}

/// The file and line of py-spy's `parse (app.py:10)`, or the file of `parse (app.py)`.
std::pair<std::string_view, uint32_t> placeInName(std::string_view name)
{
    const size_t open = name.ends_with(')') ? name.find(" (") : std::string_view::npos;
    if (open == std::string_view::npos)
        return {};
    const std::string_view place = name.substr(open + 2, name.size() - open - 3);
    const size_t colon = place.rfind(':');
    const std::string_view file = place.substr(0, colon);
    uint32_t line = 0;
    if (colon != std::string_view::npos && file.find_first_of(".<") != std::string_view::npos) {
        if (const auto [end, fault] = std::from_chars(place.begin() + colon + 1, place.end(), line);
            fault == std::errc() && end == place.end())
            return {file, line};
    }
    return {isScript(place) ? place : std::string_view(), 0};
}

/// One worker's way from the text of stacks to their locations.
class alignas(64) FoldedStacks {
public:
    std::span<const LocationId> locationsOf(std::string_view text, ProfileBuilder& builder)
    {
        m_locations.clear();
        Name** guess = &m_root;
        for (size_t start = 0; !text.empty() && start <= text.size();) {
            const std::string_view rest = text.substr(start);
            const size_t length = *guess ? (*guess)->length : rest.size();
            if (length >= rest.size() || rest[length] != ';' || !rest.starts_with((*guess)->text()))
                *guess = entryOf(rest.substr(0, rest.find(';')), builder);
            m_locations.push_back((*guess)->meaning.location);
            start += (*guess)->length + 1;
            guess = &(*guess)->meaning.follower;
        }
        return m_locations;
    }

private:
    struct Call;
    using Name = TextCache<Call>::Entry;
    struct Call {
        LocationId location;
        /// What came after it last time. Most frames have one usual callee, which is quicker to try than to look up.
        Name* follower = nullptr;
    };

    Name* entryOf(std::string_view name, ProfileBuilder& builder)
    {
        Name* known = m_names.find(name);
        return known ? known : m_names.insert(name, {newLocation(name, builder)});
    }

    static LocationId newLocation(std::string_view name, ProfileBuilder& builder)
    {
        if (name.find_first_not_of(" \t") == std::string_view::npos)
            return 0;
        const auto [file, line] = placeInName(name);
        const Function function = {.name = builder.string(name), .file = builder.string(file)};
        return builder.location({.function = builder.function(function), .line = line, .kind = kindBySuffix(name)});
    }

    TextCache<Call> m_names;
    Name* m_root = nullptr;
    std::vector<LocationId> m_locations;
};

struct FoldedPiece {
    Buffer<StackId> stacks;
    std::vector<Decimal> values;
    std::vector<Decimal> baselines;
};

struct NotTwoColumns : std::exception { };

struct FoldedLayout {
    bool twoColumns = false;
    bool isGuess = false;
    bool isMarked = false;
};

/// 0 if the text starts with no marker.
int markedColumns(std::string_view text)
{
    const std::string_view first = text.starts_with('#') ? LineCursor(text).take() : "";
    if (first.empty())
        return 0;
    return first == foldedMarker(1) ? 1 : first == foldedMarker(2) ? 2 : 0;
}

std::vector<FoldedPiece> readPieces(const TextPieces& text, FoldedLayout layout, ReadContext& context, Notices& notices)
{
    const bool twoColumns = layout.twoColumns;
    std::vector<FoldedPiece> pieces(text.size());
    std::vector<FoldedStacks> workers(workerCount());
    text.read(context, notices, [&](LineCursor& lines, size_t index, size_t worker) {
        FoldedPiece& piece = pieces[index];
        SkippedLines skipped;
        StackList stacks = context.builder.stackList();
        while (!lines.atEnd()) {
            std::string_view line = lines.take();
            if (layout.isMarked ? line.empty() || markedColumns(line) != 0 : isFoldedComment(line))
                continue;
            const auto value = takeLastNumber(line, layout.isMarked);
            const auto baseline = twoColumns ? takeLastNumber(line, layout.isMarked) : std::nullopt;
            if (value && twoColumns && !baseline && layout.isGuess)
                throw NotTwoColumns();
            if (!value || (twoColumns && !baseline)) {
                skipped.add(lines);
                continue;
            }
            stacks.add(workers[worker].locationsOf(line, context.builder));
            piece.values.push_back(toWeight(*value));
            if (baseline)
                piece.baselines.push_back(toWeight(*baseline));
        }
        piece.stacks = stacks.take();
        return skipped;
    });
    return pieces;
}

void addWeights(Recording& recording, Attribute measure, const std::vector<FoldedPiece>& pieces,
                std::vector<Decimal> FoldedPiece::* column)
{
    ScaleSurvey survey;
    for (const FoldedPiece& piece : pieces)
        std::ranges::for_each(piece.*column, [&](const Decimal& weight) { survey.add(weight); });
    measure.scale = survey.scale();
    if (survey.needsRounding())
        recording.notices.add(roundingNotice(measure.key, measure.scale));
    Values values;
    for (const FoldedPiece& piece : pieces) {
        for (const Decimal& weight : piece.*column)
            values.cells.push_back(saturated(rescaled(weight, measure.scale)));
    }
    recording.types[0].addColumn(std::move(measure), Column::of(std::move(values)));
}

Recording readColumns(const TextPieces& text, FoldedLayout layout, ReadContext& context)
{
    const bool twoColumns = layout.twoColumns;
    Recording recording = {{.format = "Folded stacks"}};
    const std::vector<FoldedPiece> pieces = readPieces(text, layout, context, recording.notices);
    Buffer<StackId> stacks;
    for (const FoldedPiece& piece : pieces)
        stacks.insert(stacks.end(), piece.stacks.begin(), piece.stacks.end());
    if (stacks.empty())
        throw Error(context.options.foldedColumns == 2 ? Tr::tr("No line of it ends in two numbers.")
                                                       : Tr::tr("It holds no stacks."));
    recording.types.push_back({.name = "sample",
                               .description = Tr::tr("One for each line of the file").toStdString(),
                               .defaultMeasure = "value",
                               .holdsSums = true});
    recording.types[0].setEvents(std::move(stacks));

    Attribute value = measureAttribute("value", {}, Tr::tr("The last number on the line"));
    value.before = twoColumns ? "before" : "";
    value.after = twoColumns ? "value" : "";
    addWeights(recording, value, pieces, &FoldedPiece::values);
    if (twoColumns)
        addWeights(recording, measureAttribute("before", {}, Tr::tr("The first of the line's two numbers")), pieces,
                   &FoldedPiece::baselines);
    if (twoColumns && layout.isGuess)
        recording.notices.add(Tr::tr("Every line ends in two numbers, so they were read as before and after. If the "
                                     "first is part of a name, use --folded-columns 1."));
    return recording;
}

} // namespace

std::string foldedMarker(int columns)
{
    return columns == 1 ? "# Folded stacks, each with one weight" : "# Folded stacks, each with two weights";
}

bool isMarkedAsFolded(const Head& head)
{
    return markedColumns(head.bytes) != 0;
}

bool isFolded(const Head& head)
{
    int fitting = 0;
    int others = 0;
    bool anyCalls = false;
    for (LineCursor lines = linesAtHead(head); !lines.atEnd();) {
        std::string_view line = lines.take();
        if (isFoldedComment(line))
            continue;
        const bool fits = takeLastNumber(line).has_value();
        ++(fits ? fitting : others);
        anyCalls |= fits && line.contains(';');
    }
    // One stack can be longer than the head.
    const std::string_view last = head.bytes.substr(head.bytes.rfind('\n') + 1);
    if (fitting + others == 0 && !head.isWholeFile())
        return !last.contains('\0') && !last.starts_with('{')
            && (last.contains(';') || (!last.starts_with('[') && !last.starts_with('<')));
    return fitting > others || (anyCalls && 4 * fitting >= others);
}

Recording readFolded(const Input& input, ReadContext& context)
{
    const TextPieces text(input, [](std::string_view) { return true; });
    Bytes scratch;
    const int marked = markedColumns(input.read(0, 256, scratch));
    const int columns = context.options.foldedColumns != 0 ? context.options.foldedColumns : marked;
    try {
        return readColumns(text, {columns != 1, columns == 0, marked != 0}, context);
    } catch (const NotTwoColumns&) {
        return readColumns(text, {}, context);
    }
}

} // namespace emberglass
