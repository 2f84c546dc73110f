#pragma once

#include "profile/profile.h"

#include <QList>

/// A profile described for people, the same in the window and on the command line.
namespace emberglass {

struct Fact {
    QString name;
    QString value;
};

/// Files, formats, producers and time span.
[[nodiscard]] QList<Fact> factsOf(const Profile& profile);
/// "text", "number", or the unit.
[[nodiscard]] QString describeKind(const Attribute& attribute);
[[nodiscard]] QString kindName(FrameKind kind);

} // namespace emberglass
