#include "base/suggestion.h"

#include "base/tr.h"

#include <QStringList>

#include <numeric>

namespace emberglass {
namespace {

size_t editDistance(const QString& from, const QString& to)
{
    std::vector<size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar character : from) {
        size_t diagonal = costs[0]++;
        for (qsizetype i = 0; i < to.size(); ++i)
            diagonal = std::exchange(costs[i + 1],
                                     std::min({costs[i] + 1, costs[i + 1] + 1, diagonal + (character != to[i])}));
    }
    return costs.back();
}

} // namespace

QString suggestionFor(std::string_view wrong, const std::vector<std::string>& names)
{
    constexpr size_t longest = 200;
    const QString typed = toQString(wrong.substr(0, longest)).toLower();
    QStringList all;
    QString nearest;
    size_t least = typed.size() / 2 + 1;
    for (const std::string& name : names) {
        all << toQString(name).left(longest);
        const QString candidate = all.back().toLower();
        const size_t distance
            = std::min(editDistance(typed, candidate), candidate.contains(typed) ? size_t(typed.size() / 2) : longest);
        if (distance < least) {
            least = distance;
            nearest = all.back();
        }
    }
    constexpr int mostListed = 12;
    if (!nearest.isEmpty())
        return Tr::tr("Did you mean “%1”?").arg(nearest);
    return all.isEmpty()
        ? Tr::tr("There are none.")
        : Tr::tr("There are: %1").arg(all.mid(0, mostListed).join(", ") + (all.size() > mostListed ? ", …" : "."));
}

} // namespace emberglass
