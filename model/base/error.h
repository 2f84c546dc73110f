#pragma once

#include "base/tr.h"

#include <stdexcept>
#include <stop_token>

namespace emberglass {

/// A failure with a translated message for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// The request is wrong, rather than a file.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Reading must end, as when a limit is passed. Readers that keep the sound parts of a damaged file let this through.
class FatalError : public Error {
public:
    using Error::Error;
};

class Cancelled : public std::exception { };

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

/// What to tell the user about an exception of any origin.
[[nodiscard]] inline QString messageOf(const std::exception& failure)
{
    if (dynamic_cast<const std::bad_alloc*>(&failure) || dynamic_cast<const std::length_error*>(&failure))
        return Tr::tr("There is not enough memory.");
    return QString::fromUtf8(failure.what());
}

} // namespace emberglass
