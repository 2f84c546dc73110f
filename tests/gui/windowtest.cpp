#include "gui/windowtest.h"

#include "widgets/banner.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

#include <sys/stat.h>

namespace emberglass::testing {
namespace {

[[noreturn]] void failToFind(const QString& what)
{
    qFatal("The window does not offer %s", qPrintable(what));
}

QAction& itemIn(const QMenu& menu, const QString& text)
{
    for (QAction* action : menu.actions()) {
        if (action->isEnabled() && action->text().remove('&').startsWith(text))
            return *action;
    }
    failToFind("the item " + text);
}

} // namespace

void WindowTest::init()
{
    folder = std::make_unique<ScratchFolder>();
    restart([] { QSettings().clear(); });
}

void WindowTest::cleanup()
{
    if (window)
        window->close();
    window.reset();
    opener.reset();
    session.reset();
    finishJobs();
    waitsForJobs = true;
}

void WindowTest::restart(const std::function<void()>& meanwhile)
{
    cleanup();
    meanwhile();
    store = std::make_unique<SettingsStore>();
    session = std::make_unique<Session>();
    opener = std::make_unique<Opener>(*session, *store);
    window = std::make_unique<MainWindow>(*session, *opener, *store);
    window->resize(1400, 900);
    window->show();
    settle();
}

void WindowTest::settle()
{
    if (waitsForJobs)
        finishJobs();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // With no window manager, the focus does not come back from a popup or a dialog.
    if (!QApplication::activePopupWidget() && !QApplication::activeModalWidget()
        && QGuiApplication::focusWindow() != window->windowHandle()) {
        window->activateWindow();
        QCoreApplication::processEvents();
    }
    if (waitsForJobs)
        finishJobs();
}

QWidget& WindowTest::findWidget(const QMetaObject& kind, const QString& name) const
{
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (kind.cast(widget) && (widget->accessibleName() == name || widget->objectName() == name))
            return *widget;
    }
    failToFind(name);
}

QString WindowTest::stacks() const
{
    return session->result() ? plain::linesOf(*session->result()->tree()).join('|') : QString();
}

QString WindowTest::selectedPath() const
{
    return plain::linesOf(plain::Sums{{session->selection().path, {}}}).front().chopped(2);
}

QString WindowTest::banner(const QString& name) const
{
    return find<Banner>(name).isVisible() ? find<Banner>(name).text() : QString();
}

QString WindowTest::cells(const QString& table, const QStringList& titles) const
{
    return cellsOf(*find<ItemView>(table).model(), titles);
}

QStringList WindowTest::chips() const
{
    QStringList texts;
    for (const QAction* action : find("Filters and transforms").actions()) {
        if (action->text().endsWith(u'×'))
            texts << action->text().chopped(1).trimmed();
    }
    return texts;
}

QString WindowTest::labelTexts() const
{
    QStringList texts;
    for (const QLabel* label : window->findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts.join('\n');
}

void WindowTest::drop(const QStringList& paths, Zone zone)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    const QPoint point(window->width() * (zone == Zone::Open ? 2 : 5) / 6,
                       window->height() * (zone == Zone::Symbols ? 5 : 2) / 6);
    // Qt 6.4 takes only a QPoint, and Qt 6.12 deprecates that.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});)
    QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window->windowHandle(), &enter);
    QCoreApplication::sendEvent(window->windowHandle(), &release);
    QVERIFY(release.isAccepted() && release.dropAction() == Qt::CopyAction);
    settle();
}

void WindowTest::open(const plain::Events& events)
{
    session->open({plain::profileOf(events)});
    settle();
}

QString WindowTest::endlessFile() const
{
    const QString path = folder->filePath("pipe");
    mkfifo(qPrintable(path), S_IRUSR | S_IWUSR);
    return path;
}

void WindowTest::chooseFile(const QString& path)
{
    auto* dialog = window->findChild<QFileDialog*>();
    if (!dialog)
        failToFind("a file dialog");
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

QByteArray WindowTest::outputOf(const QString& command)
{
    FILE* pipe = popen(qUtf8Printable(command), "r"); // NOLINT(bugprone-command-processor): the shell is the point
    QFile file;
    const QByteArray output = pipe && file.open(pipe, QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.close();
    return pipe && pclose(pipe) == 0 ? output : QByteArray();
}

QString WindowTest::contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

WindowTest::Spot WindowTest::box(const QString& path, const QString& graph) const
{
    FramePath names;
    for (const QString& name : path.split(';', Qt::SkipEmptyParts))
        names.push_back(name.toStdString());
    const QWidget* viewport = find<FlameView>(graph).viewport();
    const QRectF rect = find<FlameView>(graph).rectOf(names) & viewport->rect();
    if (rect.isEmpty())
        failToFind("the box " + path);
    return {viewport, rect.center()};
}

WindowTest::Spot WindowTest::row(const QString& table, const QString& text) const
{
    auto& list = find<ItemView>(table);
    for (QModelIndex index = list.model()->index(0, 0); index.isValid(); index = list.indexBelow(index)) {
        for (int column = 0; column < list.model()->columnCount(); ++column) {
            if (const QModelIndex cell = index.siblingAtColumn(column); cell.data(ExactRole) == text) {
                list.scrollTo(cell);
                return {list.viewport(), (list.visualRect(cell) & list.viewport()->rect()).center()};
            }
        }
    }
    failToFind("the row " + text);
}

WindowTest::Spot WindowTest::heading(const QString& table, const QString& title) const
{
    const QHeaderView& header = *find<ItemView>(table).header();
    for (int column = 0; column < header.count(); ++column) {
        if (header.model()->headerData(column, Qt::Horizontal) == title)
            return {header.viewport(), QPoint(header.sectionViewportPosition(column) + 20, header.height() / 2)};
    }
    failToFind("the column " + title);
}

WindowTest::Spot WindowTest::button(const QString& text) const
{
    for (const QAbstractButton* each : window->findChildren<QAbstractButton*>()) {
        if (each->isVisible() && each->isEnabled() && each->text().startsWith(text))
            return {each, each->rect().center()};
    }
    failToFind("the button " + text);
}

QPoint WindowTest::inWindow(const Spot& spot) const
{
    const QPoint point = spot.widget->mapTo(window.get(), spot.point).toPoint();
    return {std::clamp(point.x(), 1, window->width() - 1), std::clamp(point.y(), 1, window->height() - 1)};
}

void WindowTest::click(const Spot& spot, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    QTest::mouseClick(window->windowHandle(), button, keys, inWindow(spot));
    settle();
}

void WindowTest::doubleClick(const Spot& spot)
{
    QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, inWindow(spot));
    settle();
}

void WindowTest::hover(const Spot& spot)
{
    QTest::mouseMove(window->windowHandle(), inWindow(spot));
    settle();
}

void WindowTest::drag(const Spot& from, const QPointF& to)
{
    const QPoint start = inWindow(from);
    const QPoint end = inWindow({from.widget, to});
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, start);
    for (const QPoint& point : {(start + end) / 2, end}) {
        QTest::mouseMove(window->windowHandle(), point);
        settle();
    }
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, end);
    settle();
}

void WindowTest::turnWheel(const Spot& spot, int notches, Qt::KeyboardModifiers keys)
{
    QWheelEvent turn(inWindow(spot), window->mapToGlobal(inWindow(spot)), {},
                     {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, keys, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window->windowHandle(), &turn);
    settle();
}

void WindowTest::press(QKeyCombination keys)
{
    QTest::keyClick(window->windowHandle(), keys.key(), keys.keyboardModifiers());
    settle();
}

void WindowTest::type(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(window->windowHandle(), letter.toLatin1());
    settle();
}

void WindowTest::filter(const QString& text)
{
    press(Qt::CTRL | Qt::Key_L);
    press(Qt::Key_Delete);
    type(text);
    press(Qt::Key_Return);
}

QMenu& WindowTest::menuNamed(const QString& title) const
{
    for (QMenu* menu : window->findChildren<QMenu*>()) {
        if (menu->title().remove('&') == title)
            return *menu;
    }
    failToFind("the menu " + title);
}

void WindowTest::choose(const QString& menu, const QString& item)
{
    QVERIFY(menuNamed(menu).menuAction()->isEnabled());
    Q_EMIT menuNamed(menu).aboutToShow();
    itemIn(menuNamed(menu), item).trigger();
    settle();
}

void WindowTest::chooseInContextMenu(const Spot& spot, const QString& item)
{
    QTimer whileOpen; // The click returns only when the menu has closed.
    connect(&whileOpen, &QTimer::timeout, this, [&] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->setActiveAction(&itemIn(*menu, item));
            QTest::keyClick(menu, Qt::Key_Return);
        }
    });
    whileOpen.start();
    click(spot, {}, Qt::RightButton);
}

void WindowTest::pick(const QString& comboBox, const QString& item)
{
    auto& picker = find<QComboBox>(comboBox);
    click({&picker, picker.rect().center()});
    if (!picker.view()->isVisible() || picker.findText(item) < 0)
        failToFind(comboBox + " > " + item);
    picker.view()->setCurrentIndex(picker.model()->index(picker.findText(item), 0));
    press(Qt::Key_Return);
}

} // namespace emberglass::testing

int main(int count, char** words)
{
    // Before Qt starts, so that nothing reads or writes the user's own settings.
    const QTemporaryDir settings;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(settings.path()));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    QCoreApplication::setOrganizationName("emberglass");
    QCoreApplication::setApplicationName("emberglass");
    return emberglass::testing::runSuite(count, words);
}
