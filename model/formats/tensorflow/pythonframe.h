#pragma once

#include "profile/builder.h"
#include "proto/tensorflow.h"

namespace emberglass::tensorflow {

namespace schema = proto::tensorflow;

struct PythonFile {
    StringId path = 0;
    StringId host = 0;
};

/// The frame of an encoded FileLineCol, whose file index is a position in `files`. Throws wire::Malformed.
[[nodiscard]] Frame readPythonFrame(std::string_view fileLineCol, std::span<const PythonFile> files,
                                    ProfileBuilder& builder);

} // namespace emberglass::tensorflow
