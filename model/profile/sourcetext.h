#pragma once

#include <QString>

namespace emberglass {

struct SourceText {
    QString text;
    QString origin; ///< Says to the user where the text came from.
    QString diskPath = {}; ///< Empty unless it is a plain file.
    bool isEmbedded = false;
};

} // namespace emberglass
