#include "query/stackshaper.h"

#include "base/error.h"
#include "base/inputlimits.h"
#include "base/pattern.h"

#include <numeric>

namespace emberglass {
namespace {

using TransformKind = Transform::Kind;

/// Few locations have more frames than this. Copying as many for each spares a branch that cannot be predicted.
constexpr uint32_t usualFrames = 4;

/// Works out a frame's label, and which transforms it matches.
class FrameNamer {
public:
    struct Naming {
        uint32_t label;
        uint32_t function;
        uint64_t matches;
    };

    FrameNamer(const CodeTables& code, const Shape& shape, const FunctionNames& names, Labels& labels)
        : m_code(code)
        , m_shape(shape)
        , m_names(names)
        , m_labels(labels)
    {
        checkTransforms(shape.transforms);
        for (const Transform& transform : shape.transforms) {
            m_moduleTransforms
                |= uint64_t(transform.kind == TransformKind::FocusModule || transform.kind == TransformKind::HideModule)
                << m_patterns.size();
            m_patterns.emplace_back(transform.pattern);
        }
        if (m_moduleTransforms != 0)
            findMatchesOfPackages();
    }

    Naming marker(const std::string& name)
    {
        return {m_labels.add({.name = name, .role = Label::Role::Marker}), functionNumber(name),
                matchesOf(name, ~m_moduleTransforms) | matchesOf({}, m_moduleTransforms)};
    }

    Naming frame(LocationId location, const Frame& frame)
    {
        if (!m_code.hasName(frame))
            return newFrame(location, frame);
        const Key key = {frame.function, m_code.locations[location].mapping, uint32_t(frame.kind),
                         m_shape.by == Granularity::Line ? frame.line : 0};
        return cached(m_known, key, [&] { return newFrame(location, frame); });
    }

private:
    /// All that a name and its colour depend on.
    using Key = std::array<uint32_t, 4>;

    [[nodiscard]] StringId binaryOf(LocationId location) const
    {
        return m_code.mappings[m_code.locations[location].mapping].fileName;
    }

    /// A bit for each of the transforms in `among` whose pattern matches.
    [[nodiscard]] uint64_t matchesOf(std::string_view text, uint64_t among) const
    {
        uint64_t matches = 0;
        for (size_t i = 0; i < m_patterns.size(); ++i)
            matches |= uint64_t((among >> i & 1) != 0 && m_patterns[i].matches(text)) << i;
        return matches;
    }

    /// A Go program is often named after one of its packages, and hiding that must not hide the whole program.
    void findMatchesOfPackages()
    {
        HashSet<std::array<StringId, 2>> seen;
        for (LocationId location = 0; location < m_code.locations.size(); ++location) {
            for (const Frame& frame : m_code.framesAt(location)) {
                const StringId package = m_code.readables[frame.function].package;
                if (package != 0 && binaryOf(location) != 0 && seen.insert({binaryOf(location), package}).second)
                    m_matchesOfPackages[binaryOf(location)] |= matchesOf(m_code.strings[package], m_moduleTransforms);
            }
        }
    }

    uint32_t functionNumber(const std::string& name)
    {
        return m_patterns.empty() ? 0 : cached(m_functions, name, [&] { return uint32_t(m_functions.size()); });
    }

    [[nodiscard]] std::string boxName(LocationId location, const Frame& frame) const
    {
        switch (m_shape.by) {
        case Granularity::Function: return m_names.function(m_code, location, frame);
        case Granularity::Line: return m_names.line(m_code, location, frame);
        case Granularity::File: return std::string(m_code.strings[m_code.functions[frame.function].file]);
        case Granularity::Mapping: return m_code.mappingName(location, frame);
        case Granularity::Module: break;
        }
        return m_code.moduleName(location, frame);
    }

    Naming newFrame(LocationId location, const Frame& frame)
    {
        const std::string name = boxName(location, frame);
        const std::string module = m_code.moduleName(location, frame);
        Naming naming = {m_labels.add({name.empty() ? "[unknown]" : std::string_view(name), module, frame.kind,
                                       Label::Role::Frame, m_code.functions[frame.function].package != 0}),
                         0, 0};
        if (m_patterns.empty())
            return naming;
        const std::string function = m_names.function(m_code, location, frame);
        naming.function = functionNumber(function);
        // A pattern keeps its meaning whichever names are shown, so an export holds what the picture did.
        const std::string recorded = m_code.frameName(location, frame);
        const std::string_view readable = m_code.strings[m_code.readables[frame.function].name];
        const std::string qualified = m_names.readable(m_code, location, frame);
        std::vector<std::string_view> spellings = {name.empty() ? "[unknown]" : std::string_view(name), function,
                                                   recorded, qualified, readable.empty() ? recorded : readable};
        std::ranges::sort(spellings);
        spellings.erase(std::unique(spellings.begin(), spellings.end()), spellings.end());
        for (const std::string_view spelling : spellings)
            naming.matches |= matchesOf(spelling, ~m_moduleTransforms);
        naming.matches |= matchesOf(module, m_moduleTransforms)
            | matchesOf(m_code.mappingName(location, frame),
                        m_moduleTransforms & ~valueOr(m_matchesOfPackages, binaryOf(location)));
        return naming;
    }

    const CodeTables& m_code;
    const Shape& m_shape;
    const FunctionNames& m_names;
    Labels& m_labels;
    std::vector<Pattern> m_patterns;
    uint64_t m_moduleTransforms = 0;
    HashMap<StringId, uint64_t> m_matchesOfPackages; ///< By binary.
    HashMap<Key, Naming> m_known;
    HashMap<std::string, uint32_t> m_functions;
};

} // namespace

void checkTransforms(const std::vector<Transform>& transforms)
{
    if (transforms.size() > limits::transforms)
        throw UsageError(Tr::tr("There are more than the limit of %1 transforms.").arg(limits::transforms));
    for (const Transform& transform : transforms)
        static_cast<void>(Pattern(transform.pattern));
}

StackShaper::StackShaper(const Profile& profile, const Shape& shape, const FunctionNames& names, Labels& labels,
                         const std::stop_token& stop)
    : m_stacks(profile.stacks.get())
{
    std::ranges::transform(shape.transforms, std::back_inserter(m_transforms), &Transform::kind);
    FrameNamer namer(profile.code, shape, names, labels);
    const auto add = [&](const Frame* frame, LocationId location, const FrameNamer::Naming& naming) {
        m_entries.push_back({frame, location, naming.function, naming.matches});
        m_labels.push_back(naming.label);
    };
    // Only some formats mark frames as hidden, and the two sides must have the same ones.
    const bool showsHidden = shape.showsHidden || names.comparesFormats();
    for (const char* marker : {"[no stack]", "[truncated]", "[hidden]"})
        add(nullptr, 0, namer.marker(marker));
    for (LocationId location = 0; location < profile.code.locations.size(); ++location) {
        throwIfStopped(stop);
        m_firstEntries.push_back(uint32_t(m_entries.size()));
        for (const Frame& frame : profile.code.framesAt(location)) {
            if (showsHidden || !frame.hidden)
                add(&frame, location, namer.frame(location, frame));
        }
    }
    m_firstEntries.push_back(uint32_t(m_entries.size()));
    m_labels.resize(m_entries.size() + usualFrames);
    m_positions.resize(m_labels.size());
    std::iota(m_positions.begin(), m_positions.end(), 0);
}

void StackShaper::renumberLabels(const std::vector<LabelId>& ids)
{
    for (LabelId& label : m_labels)
        label = ids[label];
}

void StackShaper::expand(StackId stack, const std::vector<uint32_t>& table, Buffer<uint32_t>& out) const
{
    const std::span<const LocationId> locations = m_stacks->runs[stack];
    const uint32_t* const firsts = m_firstEntries.data();
    const uint32_t* const from = table.data();
    out.resize(1 + usualFrames * locations.size());
    out[0] = from[locations.empty() ? NoStack : Truncated];
    uint32_t* next = out.data() + (locations.empty() || m_stacks->truncated[stack]);
    for (const LocationId location : locations) {
        const uint32_t first = firsts[location];
        const uint32_t length = firsts[location + 1] - first;
        if (length > usualFrames) [[unlikely]] {
            const ptrdiff_t used = next - out.data();
            out.resize(out.size() + length);
            next = std::copy_n(from + first, length, out.data() + used);
            continue;
        }
        std::memcpy(next, from + first, usualFrames * sizeof *next);
        next += length;
    }
    out.resize(next - out.data());
}

bool StackShaper::labelsOf(StackId stack, Buffer<LabelId>& labels) const
{
    if (m_transforms.empty()) {
        expand(stack, m_labels, labels);
        if (!labels.empty())
            return true;
    }
    if (!apply(stack, labels))
        return false;
    for (uint32_t& frame : labels)
        frame = m_labels[frame];
    return true;
}

bool StackShaper::apply(StackId stack, Buffer<uint32_t>& frames) const
{
    expand(stack, m_positions, frames);
    for (size_t index = 0; index < m_transforms.size(); ++index) {
        if (!transform(index, frames))
            return false;
    }
    if (frames.empty())
        frames.push_back(AllHidden);
    return true;
}

bool StackShaper::transform(size_t index, Buffer<uint32_t>& frames) const
{
    const auto matches = [&](uint32_t position) { return (m_entries[position].matches >> index & 1) != 0; };
    switch (m_transforms[index]) {
    case TransformKind::Focus:
    case TransformKind::FocusModule: return std::ranges::any_of(frames, matches);
    case TransformKind::Drop: return std::ranges::none_of(frames, matches);
    case TransformKind::Root:
        frames.erase(frames.begin(), std::ranges::find_if(frames, matches));
        return !frames.empty();
    case TransformKind::Hide:
    case TransformKind::HideModule: std::erase_if(frames, matches); return true;
    case TransformKind::CollapseRecursion: break;
    }
    // Of a run, the innermost frame stays: its line is the one that was running.
    const auto sameFunction
        = [&](uint32_t first, uint32_t second) { return m_entries[first].function == m_entries[second].function; };
    frames.erase(frames.begin(), std::unique(frames.rbegin(), frames.rend(), sameFunction).base());
    return true;
}

} // namespace emberglass
