#include "window/mainwindow.h"

#include "bars/landmarkbanner.h"
#include "base/printable.h"
#include "flame/captions.h"
#include "panes/sourcepane.h"
#include "query/notes.h"
#include "symbols/sourcefinder.h"
#include "theme/icons.h"
#include "widgets/banner.h"
#include "widgets/elidedlabel.h"
#include "widgets/fields.h"
#include "widgets/layouts.h"
#include "window/dialogs.h"
#include "window/dropoverlay.h"
#include "window/welcomepage.h"
#include "window/workspace.h"

#include <QApplication>
#include <QMouseEvent>
#include <QProcess>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace emberglass {

MainWindow::MainWindow(Session& session, Opener& opener, SettingsStore& settings)
    : m_session(session)
    , m_opener(opener)
    , m_settings(settings)
    , m_theme(settings.current().theme)
    , m_actions(session, settings, *this)
    , m_workspace(new Workspace(session, m_actions, settings.current().layout))
    , m_sharing(session, opener, settings.current(), *m_workspace)
    , m_pages(new QStackedWidget)
{
    m_sharing.setParent(this);
    setWindowIcon(QIcon(":/icons/emberglass.png"));
    auto* welcome = new WelcomePage(settings.current());
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::askToOpen);
    connect(welcome, &WelcomePage::sampleRequested, this, &MainWindow::openSample);
    connect(welcome, &WelcomePage::recentChosen, this, [this](const QString& path) { m_opener.openFiles({path}); });
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_workspace);
    setCentralWidget(columnOf({makeBanners(), m_pages}));
    makeStatusBar();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addCompareMenu();
    addHelpMenu();

    connect(new DropOverlay(*this, [this] { return m_session.document().profile != nullptr; }), &DropOverlay::dropped,
            this, [this](const QStringList& paths, DropOverlay::Target target) {
                switch (target) {
                case DropOverlay::Target::Open: m_opener.openFiles(paths); break;
                case DropOverlay::Target::Compare: m_opener.compareWith(sourcesNamed(paths)); break;
                case DropOverlay::Target::Symbols: addSymbolsAndSources(paths);
                }
            });
    connect(&m_workspace->source(), &SourcePane::locateRequested, this, &MainWindow::locateSource);
    connect(&m_workspace->source(), &SourcePane::editorRequested, this, &MainWindow::openInEditor);
    connect(&session, &Session::documentChanged, this, &MainWindow::showDocument);
    connect(&session, &Session::viewChanged, this, &MainWindow::showTitle); // The sides may have been swapped.
    qApp->installEventFilter(this);

    if (!restoreGeometry(m_settings.current().geometry))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));

    showDocument();
}

QWidget* MainWindow::makeBanners()
{
    m_error = new Banner(Banner::Tone::Error);
    m_error->setObjectName("error");
    connect(&m_opener, &Opener::failed, this, [this](const QString& message) {
        m_error->showMessage(message);
        m_loadError = m_error->text();
    });
    connect(&m_opener, &Opener::ended, this, [this] {
        if (m_error->text() == m_loadError) // A followed file's next load must not take other messages away.
            m_error->hide();
    });
    connect(&m_session, &Session::failed, m_error, &Banner::showMessage);
    connect(&m_sharing, &Sharing::failed, m_error, &Banner::showMessage);

    auto* progress = new Banner(Banner::Tone::Progress);
    progress->setObjectName("progress");
    progress->addButton(Tr::tr("Cancel"), [this] { m_opener.cancel(); });
    connect(&m_opener, &Opener::ended, progress, &Banner::hide);
    connect(&m_opener, &Opener::progressed, progress, [progress](const QString& what, double part) {
        if (progress->isHidden() || progress->text() != what)
            progress->showMessage(what);
        progress->setProgress(part);
    });

    auto* exporting = new Banner(Banner::Tone::Progress);
    exporting->setObjectName("exporting");
    exporting->addButton(Tr::tr("Cancel"), [this] { m_sharing.cancelExports(); });
    connect(&m_sharing, &Sharing::exportTakesLong, exporting, &Banner::showMessage);
    connect(&m_sharing, &Sharing::exportsEnded, exporting, &Banner::hide);

    m_unnamed = new Banner(Banner::Tone::Hint);
    m_unnamed->setObjectName("unnamed");
    m_unnamed->addButton(Tr::tr("Search this system"), [this] { m_opener.addSymbols({systemSymbolFolders()}); });
    m_unnamed->addButton(Tr::tr("Choose a folder…"), [this] { askForSymbolsAndSources(); });
    connect(&m_opener, &Opener::unnamedCounted, this, &MainWindow::showUnnamed);
    QWidget* banners = columnOf({m_error, progress, exporting, m_unnamed, new LandmarkBanner(m_session)});
    banners->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return banners;
}

void MainWindow::makeStatusBar()
{
    m_status = new ElidedLabel;
    m_status->setObjectName("status");
    m_status->setContentsMargins(4, 0, 0, 0);
    m_notices = new QToolButton;
    m_notices->setObjectName("notices");
    m_notices->setAutoRaise(true);
    m_notices->setIcon(iconOf(Glyph::Notice));
    m_notices->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QLabel* working = mutedLabel(Tr::tr("Working…"));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(working);
    statusBar()->addPermanentWidget(m_notices);
    statusBar()->setFixedHeight(fontMetrics().height() + 12);
    working->hide();

    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(250);
    connect(patience, &QTimer::timeout, this, [this, working] { working->setVisible(m_session.isBusy()); });
    connect(&m_session, &Session::viewChanged, patience, qOverload<>(&QTimer::start));
    connect(&m_session, &Session::resultChanged, this, [this, working] {
        working->hide();
        QStringList notices = m_session.result() ? noticesOf(*m_session.result()) : QStringList();
        m_notices->setVisible(!notices.isEmpty());
        m_notices->setText(Tr::tr("Notices: %L1").arg(notices.size()));
        constexpr qsizetype mostInToolTip = 12;
        m_notices->setToolTip(plainToolTip(notices.mid(0, mostInToolTip).join('\n')));
        showStatus();
    });
    m_notices->hide();
    connect(m_notices, &QToolButton::clicked, this, [this] { showNotices(*this, noticesOf(*m_session.result())); });
    connect(&m_session, &Session::selectionChanged, this, [this] { showStatus(); });
    connect(m_workspace, &Workspace::hovered, this, &MainWindow::showStatus);
    constexpr int messageMilliseconds = 4'000;
    connect(&m_sharing, &Sharing::done, this,
            [this](const QString& message) { statusBar()->showMessage(printable(message), messageMilliseconds); });
}

void MainWindow::showTitle()
{
    const ProfilePtr& profile = m_session.document().profile;
    setWindowTitle(profile ? titleOf(*profile).replace("[*]", "[*][*]") + " – Emberglass" : "Emberglass");
}

void MainWindow::showDocument()
{
    const ProfilePtr& profile = m_session.document().profile;
    showTitle();
    m_pages->setCurrentIndex(profile != nullptr);
    m_error->hide();
    m_unnamed->hide();
    updateSourceFinder();
    if (profile)
        m_workspace->flame().setFocus();
}

void MainWindow::showStatus(const QString& hovered)
{
    if (!hovered.isEmpty()) {
        m_status->setText(hovered);
        return;
    }
    const FrameSelection& selection = m_session.selection();
    QStringList parts
        = {printable(selection.name), m_session.result() ? describeWeights(*m_session.result(), selection) : QString()};
    parts.removeAll(QString());
    m_status->setText(parts.join(QStringLiteral(" · ")));
}

void MainWindow::showUnnamed(size_t addresses, bool wasSearch)
{
    const size_t before = std::exchange(m_unnamedCount, addresses);
    const QString found = wasSearch ? Tr::tr("Names found: %L1.").arg(before - std::min(before, addresses)) : QString();
    if (addresses > 0) {
        m_unnamed->showMessage(
            (found + ' '
             + Tr::tr("Addresses without a name: %L1. Their binaries or debug files can name them.").arg(addresses))
                .trimmed());
        return;
    }
    m_unnamed->hide();
    if (before > 0)
        Q_EMIT m_sharing.done(found);
}

void MainWindow::addSymbolsAndSources(const QStringList& paths)
{
    SymbolSources symbols;
    for (const QString& path : paths) {
        if (isBinaryFile(path)) {
            symbols.chosenFiles << path;
            continue;
        }
        const QFileInfo info(path);
        const bool isArchive = info.suffix() == "jar" || info.suffix() == "zip";
        m_opener.addSourceFolder(info.isDir() || isArchive ? path : info.path());
        if (info.isDir())
            symbols.paths << path;
    }
    updateSourceFinder();
    m_opener.addSymbols(symbols);
}

void MainWindow::updateSourceFinder()
{
    const Settings& settings = m_settings.current();
    const SourcePlaces places
        = {m_opener.currentRequest().sourceFolders + settings.sourceFolders, settings.locatedFiles};
    m_workspace->source().setFinder(
        [places](const Profile& profile, StringId host, StringId path, bool isAllowed, const std::stop_token& stop) {
            SourcePlaces own = places;
            own.allowsAnyName = isAllowed;
            return findSource(profile, host, path, own, stop);
        });
}

void MainWindow::locateSource(const QString& recordedPath)
{
    const auto remember = [this, recordedPath](const QStringList& paths) {
        m_settings.update([&](Settings& settings) {
            settings.sourceFolders.prepend(sourceRootFor(recordedPath, paths.value(0)));
            settings.locatedFiles[recordedPath] = paths.value(0);
        });
        updateSourceFinder();
    };
    askForPaths(Tr::tr("Locate %1").arg(printable(recordedPath)), QFileDialog::ExistingFile, remember);
}

/// The desktop's default program is never used: for a script that a profile names, that could be its interpreter.
void MainWindow::openInEditor(const QString& file, int line)
{
    const QStringList command = editorCommand(m_settings.current().editor, file, line);
    if (command.isEmpty()) {
        showSettingsDialog(*this, m_settings, [=, this] {
            if (!editorCommand(m_settings.current().editor, file, line).isEmpty())
                openInEditor(file, line);
        });
    } else if (!QProcess::startDetached(command.front(), command.mid(1))) {
        m_error->showMessage(
            Tr::tr("The editor “%1” could not be started. Check it in the settings.").arg(command.front()));
    }
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if ((event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        || !watched->isWidgetType())
        return false;
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    if ((button != Qt::BackButton && button != Qt::ForwardButton) || static_cast<QWidget*>(watched)->window() != this)
        return false;
    (button == Qt::BackButton ? m_actions.back : m_actions.forward)->trigger();
    return true;
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) // The user may come from another window.
        m_settings.reload();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.update([this](Settings& settings) {
        settings.geometry = saveGeometry();
        settings.layout = m_workspace->layoutToRemember().value_or(settings.layout);
    });
    QMainWindow::closeEvent(event);
}

} // namespace emberglass
