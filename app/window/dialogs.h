#pragma once

#include "session/settings.h"

#include <QFileDialog>

/// The window's dialogs. None blocks: each calls back when the user has chosen.
namespace emberglass {

/// Starts in the folder of the last profile that was opened.
void showOpenDialog(QWidget& window, const Settings& settings, const QString& title, QFileDialog::FileMode mode,
                    const std::function<void(const QStringList&)>& use);

struct FileKind {
    QString description;
    QStringList extensions;
};

/// Calls `use` with the path and the position of its kind: the one whose extension it has, or else the chosen one.
void showSaveDialog(QWidget& window, const Settings& settings, const QString& title, const QString& suggestedStem,
                    const QList<FileKind>& kinds, const std::function<void(const QString&, qsizetype)>& use);

void showSettingsDialog(QWidget& window, SettingsStore& store, const std::function<void()>& changed);
/// Lists the keys of all the window's actions, and those that the graphs handle themselves.
void showShortcutSheet(QWidget& window);
void showNotices(QWidget& window, const QStringList& notices);
void showAbout(QWidget& window);

} // namespace emberglass
