#include "bars/filterbar.h"
#include "bars/searchbar.h"
#include "export/exporter.h"
#include "widgets/actions.h"
#include "widgets/banner.h"
#include "widgets/itemview.h"
#include "widgets/layouts.h"
#include "window/dialogs.h"
#include "window/dropoverlay.h"
#include "window/mainwindow.h"
#include "window/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QTabWidget>

namespace emberglass {
namespace {

QString suggestedStem(const Session& session)
{
    const QString stem = QFileInfo(argumentsOf(session.document().sources).value(0)).baseName();
    return stem.isEmpty() ? QStringLiteral("profile") : stem;
}

void focusAndSelect(QLineEdit& field)
{
    field.setFocus(Qt::ShortcutFocusReason);
    field.selectAll();
}

} // namespace

QAction* MainWindow::needingProfile(QAction* action)
{
    const auto update = [this, action] { action->setEnabled(m_session.document().profile != nullptr); };
    connect(&m_session, &Session::documentChanged, action, update);
    update();
    return action;
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    menu->addAction(Tr::tr("Open a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        askForPaths(Tr::tr("Open"), QFileDialog::Directory,
                    [this](const QStringList& paths) { m_opener.openFiles(paths); });
    });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_settings.current().recentFiles)
            recent->addAction(actionText(path, 80), this, [this, path] { m_opener.openFiles({path}); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(Tr::tr("Clear this list"), this,
                          [this] { m_settings.update([](Settings& settings) { settings.recentFiles.clear(); }); });
    });
    menu->addAction(Tr::tr("Try a sample recording"), this, &MainWindow::openSample);
    menu->addSeparator();
    QAction* reload = menu->addAction(Tr::tr("Re&load"), Qt::Key_F5, &m_opener, &Opener::reload);
    QAction* follow = menu->addAction(Tr::tr("Follo&w changes"), Qt::SHIFT | Qt::Key_F5);
    follow->setCheckable(true);
    connect(follow, &QAction::toggled, &m_opener, &Opener::setFollows);
    const auto showFollowing = [=, this] {
        reload->setEnabled(m_opener.canReload());
        follow->setEnabled(m_opener.canReload());
        follow->setChecked(m_opener.follows());
    };
    connect(&m_session, &Session::viewChanged, this, showFollowing);
    showFollowing();
    needingProfile(menu->addAction(Tr::tr("Add s&ymbols and sources…"), this, &MainWindow::askForSymbolsAndSources));
    menu->addSeparator();
    needingProfile(menu->addAction(Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &MainWindow::askToExport));
    needingProfile(menu->addAction(Tr::tr("Export the &table as CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                   &MainWindow::askToExportTable));
    menu->addAction(Tr::tr("Export &private attributes too"), &m_sharing, &Sharing::setWithPrivate)->setCheckable(true);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
        showSettingsDialog(*this, m_settings, [this] {
            updateSourceFinder();
            if (m_unnamedCount > 0 && !m_opener.isLoading())
                m_opener.addSymbols({m_settings.current().symbolFolders});
        });
    });
    needingProfile(menu->addAction(Tr::tr("&Close"), Qt::CTRL | Qt::Key_W, this, [this] {
        m_opener.cancel();
        m_session.close();
    }));
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    needingProfile(menu->addAction(Tr::tr("&Copy"), QKeySequence::Copy, this, [this] {
        if (const auto* table = qobject_cast<ItemView*>(focusWidget()))
            m_sharing.copyRows(*table);
        else if (!m_session.selection().isEmpty())
            m_sharing.copyName();
    }));
    const QList<QAction*> ofFrame = {menu->addAction(Tr::tr("Copy the &name"), &m_sharing, &Sharing::copyName),
                                     menu->addAction(Tr::tr("Copy the &stack"), &m_sharing, &Sharing::copyStack)};
    for (QAction* action : ofFrame) {
        action->setEnabled(false);
        connect(&m_session, &Session::selectionChanged, action,
                [this, action] { action->setEnabled(!m_session.selection().isEmpty()); });
    }
    m_workspace->offerOnFrames(m_actions.frame);
    m_workspace->offerOnFrames(ofFrame);
    needingProfile(menu->addAction(Tr::tr("Copy the p&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, &m_sharing,
                                   &Sharing::copyPicture));
    needingProfile(
        menu->addAction(Tr::tr("Copy as co&mmand"), Qt::CTRL | Qt::ALT | Qt::Key_C, &m_sharing, &Sharing::copyCommand));
    needingProfile(menu->addAction(Tr::tr("Copy as Mar&kdown"), Qt::CTRL | Qt::ALT | Qt::Key_M, &m_sharing,
                                   &Sharing::copyMarkdown));
    menu->addAction(Tr::tr("&Paste a profile"), QKeySequence::Paste, this, &MainWindow::paste);
    menu->addSeparator();
    needingProfile(menu->addAction(Tr::tr("Fi&lter events"), Qt::CTRL | Qt::Key_L, this,
                                   [this] { focusAndSelect(m_workspace->filterBar()); }));
    needingProfile(menu->addAction(Tr::tr("Search &frames"), Qt::CTRL | Qt::Key_F, this,
                                   [this] { focusAndSelect(m_workspace->searchBar().field()); }));
    needingProfile(
        menu->addAction(Tr::tr("Next match"), Qt::Key_F3, this, [this] { m_workspace->searchBar().step(1); }));
    needingProfile(menu->addAction(Tr::tr("Previous match"), Qt::SHIFT | Qt::Key_F3, this,
                                   [this] { m_workspace->searchBar().step(-1); }));
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions({m_actions.back, m_actions.forward, needingProfile(m_actions.reset)});
    menu->addSeparator();
    for (QAction* action : m_actions.options)
        menu->addAction(needingProfile(action));
    menu->addSeparator();

    QMenu* panes = menu->addMenu(Tr::tr("&Panes"));
    QTabWidget& tabs = m_workspace->tabs();
    for (int tab = 0; tab < tabs.count(); ++tab) {
        needingProfile(panes->addAction(tabs.tabText(tab), Qt::CTRL | Qt::Key(Qt::Key_1 + tab), this, [&tabs, tab] {
            tabs.setCurrentIndex(tab);
            focusInside(*tabs.currentWidget());
        }));
    }
    panes->addSeparator();
    int key = Qt::Key_1;
    for (QDockWidget* dock : m_workspace->docks()) {
        needingProfile(panes->addAction(dock->windowTitle(), Qt::ALT | Qt::Key(key++), this, [dock] {
            const bool hadFocus = dock->isAncestorOf(QApplication::focusWidget());
            dock->setVisible(!hadFocus);
            dock->raise();
            if (!hadFocus)
                focusInside(*dock->widget());
        }));
    }
    panes->addSeparator();
    panes->addAction(Tr::tr("Unlock the layout"), m_workspace, &Workspace::setLayoutUnlocked)->setCheckable(true);
    panes->addAction(Tr::tr("Reset the layout"), m_workspace, &Workspace::resetLayout);

    QMenu* themes = menu->addMenu(Tr::tr("&Theme"));
    auto* group = new QActionGroup(themes);
    for (const auto& [theme, name] : {std::pair{Theme::System, Tr::tr("As the desktop")},
                                      {Theme::Light, Tr::tr("Light")},
                                      {Theme::Dark, Tr::tr("Dark")}}) {
        const auto choose = [this, chosen = theme] {
            m_settings.update([&](Settings& settings) { settings.theme = chosen; });
            m_theme.setTheme(chosen);
        };
        group->addAction(themes->addAction(name, this, choose))->setCheckable(true);
    }
    group->actions()[int(m_settings.current().theme)]->setChecked(true);

    QMenu* frame = menuBar()->addMenu(Tr::tr("F&rame"));
    // Stand-ins, since the actions' own plain keys would act whenever the menu bar has the focus.
    connect(frame, &QMenu::aboutToShow, this, [this, frame] {
        frame->clear();
        for (QAction* action : m_actions.frame)
            frame
                ->addAction(action->text() + '\t' + action->shortcut().toString(QKeySequence::NativeText), action,
                            &QAction::trigger)
                ->setEnabled(action->isEnabled());
    });
    needingProfile(frame->menuAction());
}

void MainWindow::addCompareMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Compare"));
    needingProfile(menu->menuAction());
    menu->addAction(Tr::tr("Compare with a &file…"), Qt::CTRL | Qt::Key_B, this, [this] {
        askForPaths(Tr::tr("Choose the baseline"), QFileDialog::ExistingFiles,
                    [this](const QStringList& paths) { m_opener.compareWith(sourcesNamed(paths)); });
    });
    menu->addAction(Tr::tr("&Pin this view as the baseline"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, &m_session,
                    &Session::pinAsBaseline);
    for (QAction* action : {menu->addAction(Tr::tr("Swap"), &m_session, &Session::swapWithBaseline),
                            menu->addAction(Tr::tr("End comparison"), &m_session, &Session::endComparison)})
        connect(menu, &QMenu::aboutToShow, action,
                [this, action] { action->setEnabled(m_session.view().baseline.has_value()); });
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("Keyboard shortcuts"), Qt::Key_F1, this, [this] { showShortcutSheet(*this); });
    menu->addAction(Tr::tr("About Emberglass"), this, [this] { showAbout(*this); });
}

void MainWindow::askForPaths(const QString& title, QFileDialog::FileMode mode,
                             const std::function<void(const QStringList&)>& use)
{
    showOpenDialog(*this, m_settings.current(), title, mode, use);
}

void MainWindow::askToOpen()
{
    askForPaths(Tr::tr("Open"), QFileDialog::ExistingFiles,
                [this](const QStringList& paths) { m_opener.openFiles(paths); });
}

void MainWindow::askForSymbolsAndSources()
{
    askForPaths(Tr::tr("Symbols and sources"), QFileDialog::Directory,
                [this](const QStringList& paths) { addSymbolsAndSources(paths); });
}

void MainWindow::openSample()
{
    if (QFile sample(":/sample.jfr.zst"); sample.open(QIODevice::ReadOnly))
        m_opener.open(Sources{sourceOfBytes(sample.readAll().toStdString(), "sample.jfr")});
}

void MainWindow::paste()
{
    const QMimeData* held = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = held ? localPathsIn(*held) : QStringList(); !paths.isEmpty())
        m_opener.openFiles(paths);
    else
        m_opener.open(
            Sources{sourceOfBytes(QGuiApplication::clipboard()->text().toStdString(), Tr::tr("Pasted text"))});
}

void MainWindow::askToExport()
{
    QList<FileKind> kinds;
    for (const ExportFormat& format : exportFormats())
        kinds << FileKind{format.description, format.extensions};
    showSaveDialog(
        *this, m_settings.current(), Tr::tr("Export"), suggestedStem(m_session), kinds,
        [this](const QString& path, qsizetype kind) { m_sharing.exportView(path, exportFormats()[kind].name); });
}

void MainWindow::askToExportTable()
{
    ItemView* table = m_workspace->activeTable();
    if (!table) {
        m_error->showMessage(Tr::tr("Click into the table to export first."));
        return;
    }
    showSaveDialog(*this, m_settings.current(), Tr::tr("Export %1").arg(table->accessibleName()),
                   suggestedStem(m_session), {{"CSV", {"csv"}}},
                   [this, table](const QString& path, qsizetype) { m_sharing.exportTable(*table, path); });
}

} // namespace emberglass
