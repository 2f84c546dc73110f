#pragma once

#include "query/view.h"

#include <QStringList>
#include <QVariantMap>

namespace emberglass {

enum class Theme { System, Light, Dark };

/// What the window remembers. docs/window.md says where, and under which keys.
struct Settings {
    static constexpr int version = 1;

    /// Whatever is missing or damaged has its default.
    [[nodiscard]] static Settings load();
    /// Changes only what `change` does, so that two windows do not undo each other's work. Returns the new settings.
    static Settings update(const std::function<void(Settings&)>& change);

    /// How a profile is first shown, unless options say otherwise.
    [[nodiscard]] View preferredView() const;

    QStringList recentFiles;
    QStringList symbolFolders;
    QStringList sourceFolders;
    QVariantMap locatedFiles; ///< By recorded path, the files that the user pointed at.
    QString editor; ///< Such as `code --goto %f:%l`.
    Theme theme = Theme::System;
    bool icicle = false;
    ColorScheme colors = ColorScheme::Module;
    QByteArray geometry;
    QByteArray layout;
};

} // namespace emberglass
