// Runs the real window: bench_window first|use FILE [view options]
// `first` ends at the first picture. `use` goes on, and prints what each interaction costs, in milliseconds.

#include "changes.h"
#include "query/analyses/membership.h"
#include "window/launch.h"
#include "window/mainwindow.h"
#include "window/workspace.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTabWidget>
#include <QThread>

#include "cli/commands.h"
#include <cstdio>
#include <sys/resource.h>

using namespace emberglass;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

void report(const char* name, double milliseconds)
{
    std::printf("%s\t%.3f\n", name, milliseconds);
}

void reportMedian(const char* name, size_t count, const std::function<double(int)>& measure)
{
    std::vector<double> times;
    while (times.size() < count)
        times.push_back(measure(int(times.size())));
    std::ranges::sort(times);
    report(name, times[count / 2]);
}

void waitUntil(const std::function<bool()>& isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The longest time for which the UI thread did not get round to a timer.
class StallWatch {
public:
    StallWatch()
    {
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.callOnTimeout([this] {
            m_longest = std::max(m_longest, m_clock.isValid() ? double(m_clock.nsecsElapsed()) / 1e6 : 0);
            m_clock.start();
        });
        m_beat.start(2);
    }
    double takeLongest()
    {
        m_clock.invalidate();
        return std::exchange(m_longest, 0);
    }

private:
    QTimer m_beat;
    QElapsedTimer m_clock;
    double m_longest = 0;
};

void timePointer(FlameView& flame)
{
    QWidget& area = *flame.viewport();
    const auto send = [&](QEvent::Type type, double x, Qt::MouseButtons held) {
        const QPointF point(x, area.height() - 50);
        QMouseEvent event(type, point, area.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
        QApplication::sendEvent(&area, &event);
    };
    const auto timeFrames = [&](const char* name, const std::function<void(int)>& act) {
        reportMedian(name, 61, [&](int step) {
            return millisecondsOf([&] {
                act(step);
                area.repaint();
            });
        });
    };
    timeFrames("repaint", [](int) { });
    timeFrames("hover", [&](int step) { send(QEvent::MouseMove, 20 + step * 15, {}); });
    timeFrames("scroll", [&](int step) {
        flame.verticalScrollBar()->setValue(flame.verticalScrollBar()->maximum() - 1 - step % 2);
    });
    QKeyEvent magnify(QEvent::KeyPress, Qt::Key_Plus, {});
    QApplication::sendEvent(&flame, &magnify);
    send(QEvent::MouseButtonPress, 400, Qt::LeftButton);
    timeFrames("pan", [&](int step) { send(QEvent::MouseMove, 420 + step * 3, Qt::LeftButton); });
    send(QEvent::MouseButtonRelease, 600, {});
    flame.resetViewport();
}

void timeChanges(MainWindow& window)
{
    Session& session = window.session();
    const ResultPtr first = session.result();
    const auto time = [&](const char* name, const std::function<void(View&)>& change) {
        reportMedian(name, 3, [&](int) {
            session.open(session.document(), first->view); // So that nothing is left of the last round.
            waitUntil(Job::areAllIdle);
            return millisecondsOf([&] {
                session.changeView(change);
                waitUntil([&] { return !session.isBusy(); });
                window.workspace().flame().viewport()->repaint();
            });
        });
    };
    forEachChange(*first, time);
    session.setView(first->view);
    waitUntil(Job::areAllIdle);
}

/// From cancelling a query that is under way until no worker runs.
void timeCancelling(Session& session)
{
    const View first = session.view();
    reportMedian("cancel", 5, [&](int round) {
        session.changeView([](View& view) { view.shape.transforms = {{Transform::Kind::Hide, "^pkg1"}}; });
        QThread::msleep(5 + 10 * round);
        const double time = millisecondsOf([&] {
            session.setView(first);
            waitUntil(Job::areAllIdle);
        });
        session.open(session.document(), first);
        waitUntil(Job::areAllIdle);
        return time;
    });
}

void timePanes(MainWindow& window)
{
    const auto time = [&](const QString& name, const std::function<void()>& show) {
        const double milliseconds = millisecondsOf([&] {
            show();
            waitUntil(Job::areAllIdle);
            window.repaint();
        });
        report(qPrintable(name + " pane"), milliseconds);
    };
    Session& session = window.session();
    for (QDockWidget* dock : window.workspace().docks())
        dock->hide();
    QTabWidget& tabs = window.workspace().tabs();
    for (int tab = 1; tab < tabs.count(); ++tab)
        time(tabs.tabText(tab), [&] { tabs.setCurrentIndex(tab); });
    tabs.setCurrentIndex(0);
    // Hidden panes forget what they showed once the view or the selection changes.
    session.open(session.document(), session.view());
    waitUntil(Job::areAllIdle);
    const CallTree& tree = *session.result()->topDown;
    time("Timeline", [&] { session.select(selectionOf(tree, false, tree.widestChild(tree.root()).value())); });
    for (QDockWidget* dock : window.workspace().docks()) {
        time(dock->windowTitle(), [&] {
            dock->show();
            QCoreApplication::processEvents();
        });
        dock->hide();
    }
}

class Driver : public QObject {
public:
    explicit Driver(bool endsAtPicture)
        : m_endsAtPicture(endsAtPicture)
    {
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        if (const auto* flame = qobject_cast<FlamePane*>(watched->parent()); flame && !flame->rectOf({}).isEmpty()) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, [this, window = flame->window()] { use(static_cast<MainWindow&>(*window)); });
        }
        return false;
    }

    void use(MainWindow& window)
    {
        if (!m_endsAtPicture) {
            waitUntil(Job::areAllIdle);
            report("longest pause, loading", m_stalls.takeLongest());
            timePointer(window.workspace().flame());
            m_stalls.takeLongest();
            timeChanges(window);
            report("longest pause, queries", m_stalls.takeLongest());
            timeCancelling(window.session());
            m_stalls.takeLongest();
            timePanes(window);
            report("longest pause, panes", m_stalls.takeLongest());
            rusage usage = {};
            getrusage(RUSAGE_SELF, &usage);
            report("peak MiB", double(usage.ru_maxrss) / 1024);
            std::fflush(stdout);
        }
        std::_Exit(0);
    }

    bool m_endsAtPicture;
    StallWatch m_stalls;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    try {
        QStringList arguments = QCoreApplication::arguments();
        Driver driver(arguments.value(1) == "first");
        qApp->installEventFilter(&driver);
        runWindow(parseWindowCommand(arguments.mid(1)).value());
    } catch (const std::exception& failure) {
        return reportFailure(failure);
    }
}
