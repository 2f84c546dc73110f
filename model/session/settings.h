#pragma once

#include "query/view.h"

#include <QStringList>
#include <QVariantMap>

namespace emberglass {

enum class Theme { System, Light, Dark };

/// What the window remembers. docs/window.md says where, and under which keys.
struct Settings {
    static constexpr int version = 1;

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

/// The one way to the settings on disk. A window has one, and hands it to the parts that need it.
class SettingsStore {
public:
    SettingsStore() { reload(); }
    Q_DISABLE_COPY_MOVE(SettingsStore)
    ~SettingsStore() = default;

    [[nodiscard]] const Settings& current() const { return m_settings; }

    /// Takes up what other windows have changed. Whatever is missing or damaged has its default.
    void reload();
    /// Changes only what `change` does, so that two windows do not undo each other's work.
    void update(const std::function<void(Settings&)>& change);

private:
    Settings m_settings;
};

} // namespace emberglass
