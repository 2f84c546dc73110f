#pragma once

#include "profile/builder.h"

namespace emberglass::jfr {

/// Knows the stacks of threads that wait for work.
class IdleStacks {
public:
    explicit IdleStacks(ProfileBuilder& builder)
        : m_builder(builder)
    {
    }

    /// Only for a thread that is not running.
    [[nodiscard]] bool contains(StackId stack);

private:
    ProfileBuilder& m_builder;
    HashMap<StackId, bool> m_stacks;
    HashMap<LocationId, bool> m_locations;
};

} // namespace emberglass::jfr
