#include "flame/colors.h"

#include "base/printable.h"
#include "base/tr.h"
#include "query/facts.h"

#include <cmath>

namespace emberglass {
namespace {

/// A number from 0 to 1 that is the same for a text in every run.
double stableFraction(std::string_view text, uint64_t seed = 0)
{
    return double(XXH3_64bits_withSeed(text.data(), text.size(), seed) % 1024) / 1023;
}

/// The package that a name starts with, as in `java/util/`, `net/http.` or `std::`, since a program is often one
/// mapping. Else its module or, with none, its first word.
std::string_view familyOf(const Label& label)
{
    const std::string_view name = label.name.substr(0, label.name.find_first_of("(<[ "));
    const size_t last = name.rfind('/') + 1;
    const bool isJavaClass = last > 0 && last < name.size() && QChar(name[last]).isUpper();
    const size_t end = isJavaClass ? last : std::min(name.find('.', last), name.find("::", last));
    if (label.module.empty())
        return name.substr(0, end != std::string_view::npos ? end : name.find('_', 2));
    const bool isQualified = end != std::string_view::npos && !label.isJava && !name.starts_with(label.module);
    return isQualified ? name.substr(0, end) : label.module;
}

/// Yellows and greens look brighter than their lightness says, too bright for light text.
QColor dimmedForLightText(const QColor& color)
{
    constexpr double brightest = 0.41;
    const double brightness = std::hypot(0.46 * color.redF(), 0.85 * color.greenF(), 0.27 * color.blueF());
    return brightness > brightest ? blend(Qt::black, color, brightest / brightness) : color;
}

/// The part of the total from which on a change has the strongest colour.
constexpr double strongestChange = 0.2;

struct HueRange {
    double from;
    double to;
};

HueRange huesOf(const Label& label)
{
    if (label.kind == FrameKind::Kernel)
        return {255, 285};
    if (label.isJava || (label.kind >= FrameKind::Interpreted && label.kind != FrameKind::Inlined))
        return {70, 215};
    return {4, 52};
}

double hueOfKind(FrameKind kind)
{
    constexpr std::array<double, 7> hues = {48, 18, 270, 335, 115, 200, 160};
    return hues[size_t(kind)];
}

} // namespace

QColor blend(const QColor& from, const QColor& to, double part)
{
    const auto mix = [part](int first, int second) { return int(std::lround(first + (second - first) * part)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor BoxFills::shown(const FlameBox& box, const SearchHits* search, uint32_t zoomDepth)
{
    if (box.isFiller)
        return m_colors.filler();
    const bool isSearching = search && search->isActive();
    if (isSearching && box.node.depth > 0 && search->matchesLabel[m_tree.labelId(box.node)])
        return m_colors.match();
    return isSearching || box.node.depth < zoomDepth ? m_colors.faded(own(box.node)) : own(box.node);
}

QColor BoxFills::own(const Node& node)
{
    const WeightScale& scale = m_tree.scale();
    if (m_colors.goByState(scale)) {
        const StateWeights states = m_tree.states(node);
        return m_colors.ofState(ThreadState(std::ranges::max_element(states.of) - states.of.begin()));
    }
    if (!scale.isComparison) {
        const auto compute = [&] { return m_colors.ofLabel(m_tree.label(node)); };
        return node.depth == 0 ? compute() : cached(m_ofLabels, m_tree.labelId(node), compute);
    }
    const Evidence evidence = m_tree.evidence(node);
    constexpr double usualNoise = 2; // In standard deviations. One more, and the change has its full colour.
    const double certainty = std::clamp(scale.clarity(evidence) - usualNoise, 0.0, 1.0);
    return m_colors.ofChange(certainty == 0 ? 0 : certainty * scale.change(evidence.weights) / scale.largerTotal());
}

QColor FlameColors::ofLabel(const Label& label) const
{
    if (label.role != Label::Role::Frame)
        return label.role == Label::Role::Group ? QColor(isDark ? 0x46536A : 0xC3CEE0)
                                                : QColor(isDark ? 0x4A4D55 : 0xD5D7DC);
    const std::string_view family = scheme == ColorScheme::Module ? familyOf(label) : label.name;
    const HueRange hues = scheme == ColorScheme::Hot ? HueRange{2, 50} : huesOf(label);
    const double hue
        = scheme == ColorScheme::Kind ? hueOfKind(label.kind) : std::lerp(hues.from, hues.to, stableFraction(family));
    const bool isWarm = hue < 60;
    const double turn = isWarm && isDark ? 348 : 0; // Dark yellow looks muddy, so warm colours lean to red.
    double saturation = (isWarm ? 0.80 : 0.46) * (isDark ? 0.72 : 1);
    double lightness
        = (isDark ? 0.35 : 0.70) + (scheme == ColorScheme::Kind ? 0 : 0.08 * (stableFraction(family, 1) - 0.5));
    if (label.kind == FrameKind::Inlined && scheme == ColorScheme::Module) {
        saturation *= 0.85;
        lightness += isDark ? -0.07 : 0.11;
    }
    const QColor color
        = QColor::fromHslF(float(std::fmod(hue + turn, 360) / 360), float(saturation), float(lightness)).toRgb();
    return isDark ? dimmedForLightText(color) : color;
}

QColor FlameColors::ofState(ThreadState state) const
{
    // In the order of ThreadState. Running and blocked differ in lightness too, for those who confuse green and red.
    constexpr std::array<QRgb, threadStateNames.size()> light
        = {0x9BDDB4, 0xEE7466, 0xF2C555, 0xC3C9D6, 0x7DB6F0, 0xC9A6E8, 0xD8BFA0};
    constexpr std::array<QRgb, threadStateNames.size()> dark
        = {0x1F7048, 0xB0322A, 0x80600A, 0x50566A, 0x1F62B0, 0x6F44A0, 0x6E563A};
    return (isDark ? dark : light)[size_t(state)];
}

QColor FlameColors::ofChange(double change) const
{
    const QColor strongest = change > 0 ? QColor(isDark ? 0xAD4E0E : 0xF08A2E) : QColor(isDark ? 0x1F66BF : 0x5A9BE6);
    return blend(QColor(isDark ? 0x45474E : 0xE4E4E7), strongest,
                 std::sqrt(std::min(1.0, std::abs(change) / strongestChange)));
}

QColor FlameColors::faded(const QColor& color) const
{
    return blend(color, background(), 0.6);
}

QColor FlameColors::match() const
{
    return isDark ? 0xA832B8 : 0xF08CF5;
}

QColor FlameColors::filler() const
{
    return isDark ? 0x3C3F46 : 0xD9DADF;
}

QColor FlameColors::background() const
{
    return isDark ? 0x1C1D21 : 0xFFFFFF;
}

QColor FlameColors::text() const
{
    return isDark ? 0xF0F0F2 : 0x17181C;
}

std::vector<std::pair<QString, QColor>> FlameColors::legend(const WeightScale& scale, bool withFillers) const
{
    std::vector<std::pair<QString, QColor>> entries;
    if (withFillers)
        entries.emplace_back(Tr::tr("too thin to draw"), filler());
    if (scale.isComparison) {
        const bool isSampled = scale.meanSampleWeights != std::array{0.0, 0.0};
        for (const double step : {-1.0, -0.25, 0.0, 0.25, 1.0}) {
            const double change = step * strongestChange;
            entries.emplace_back(step != 0       ? printable(scale.changeText(change * scale.largerTotal()))
                                     : isSampled ? Tr::tr("same, or noise")
                                                 : Tr::tr("same"),
                                 ofChange(change));
        }
        return entries;
    }
    for (size_t state = 0; goByState(scale) && state < threadStateNames.size(); ++state) {
        if (scale.threadStates >> state & 1)
            entries.emplace_back(toQString(threadStateNames[state]), ofState(ThreadState(state)));
    }
    for (auto kind = uint8_t(FrameKind::Native); scheme == ColorScheme::Kind && kind <= uint8_t(FrameKind::Managed);
         ++kind)
        entries.emplace_back(kindName(FrameKind(kind)), ofLabel({.name = {}, .kind = FrameKind(kind)}));
    return entries;
}

} // namespace emberglass
