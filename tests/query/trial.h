#pragma once

#include "query/naiveengine.h"

#include <QTest>

namespace emberglass::plain {

/// A random profile and view, with the engine's answer and the naive one.
struct Trial {
    explicit Trial(uint32_t seed)
        : dice(seed)
        , events(dice.events(seed % 40 == 0 ? 5000 : 1 + dice.below(120)))
        , profile(profileOf(events))
    {
        view.shape = dice.shape();
        view.inverted = dice.oneIn(3);
        select();
        run();
    }

    void select()
    {
        filter = dice.oneIn(3) ? Filter{{}, [](const Event&) { return true; }} : dice.filter();
        view.choice = {{}, std::array{"", "size", "events"}[dice.below(3)], filter.text, dice.range()};
    }

    void run()
    {
        result = runQuery({profile, view}, result);
        sums.clear();
        addEvents(sums, &Weights::value, events, filter, view.choice, view);
    }

    [[nodiscard]] int64_t totalWith(const std::function<void(View&)>& change) const
    {
        View changed = view;
        change(changed);
        const CallTreePtr tree = runQuery({profile, changed})->tree();
        return tree->total(tree->root()).value;
    }

    Dice dice;
    Events events;
    ProfilePtr profile;
    Filter filter;
    View view;
    ResultPtr result;
    Sums sums;
};

inline void forEachTrial(const std::function<void(Trial&)>& check)
{
    for (uint32_t seed = 1; seed <= 120; ++seed) {
        Trial trial(seed);
        check(trial);
        if (QTest::currentTestFailed()) {
            qWarning() << "seed" << seed << "filter" << trial.filter.text;
            return;
        }
    }
}

inline bool holds(const FramePath& path, const std::string& name)
{
    return std::ranges::find(path, name) != path.end();
}

} // namespace emberglass::plain
