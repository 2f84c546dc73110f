#pragma once

#include <QString>

namespace emberglass {

struct SourceText {
    QString text;
    QString origin; ///< Says to the user where the text came from.
    QString diskPath = {}; ///< Empty unless it is a plain file.
    bool isEmbedded = false;
    /// Why a file that was found is not shown. `origin` then says so, and the text is empty.
    enum class Withheld { No, TooLarge, NotNamedAsSource } withheld = Withheld::No;
};

} // namespace emberglass
