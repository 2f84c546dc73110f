#pragma once

#include "theme/themekeeper.h"
#include "window/sharing.h"
#include "window/viewactions.h"

#include <QFileDialog>
#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace emberglass {

class Banner;
class Workspace;

/// The frame around the panes: menus, messages, the status line, and the ways in for files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// All three outlive the window. They come first, so that a load can run while the widgets are made.
    MainWindow(Session& session, Opener& opener, SettingsStore& settings);

    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeBanners();
    void makeStatusBar();
    void showTitle();
    void showDocument();
    void showStatus(const QString& hovered = {});
    void showUnnamed(size_t addresses, bool wasSearch);
    void addSymbolsAndSources(const QStringList& paths);
    void updateSourceFinder();
    void locateSource(const QString& recordedPath);
    void openInEditor(const QString& file, int line);

    // In menus.cpp
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addCompareMenu();
    void addHelpMenu();
    void askForPaths(const QString& title, QFileDialog::FileMode mode,
                     const std::function<void(const QStringList&)>& use);
    void askToOpen();
    void askForSymbolsAndSources();
    void openSample();
    void paste();
    void askToExport();
    void askToExportTable();
    /// Disables it while no profile is open.
    QAction* needingProfile(QAction* action);

    Session& m_session;
    Opener& m_opener;
    SettingsStore& m_settings;
    ThemeKeeper m_theme;
    ViewActions m_actions;
    Workspace* m_workspace;
    Sharing m_sharing;
    QStackedWidget* m_pages;
    Banner* m_error = nullptr;
    Banner* m_unnamed = nullptr;
    QLabel* m_status = nullptr;
    QToolButton* m_notices = nullptr;
    QString m_loadError;
    size_t m_unnamedCount = 0;
};

} // namespace emberglass
