// Runs the real window: bench_window first|use FILE [view options]
// `first` ends at the first picture. `use` goes on, and prints what each interaction costs, in milliseconds.

#include "changes.h"
#include "window/launch.h"
#include "window/mainwindow.h"
#include "window/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTabWidget>

#include <cstdio>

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
    timeFrames("repaint", [](int) {});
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

void timePanes(MainWindow& window)
{
    QTabWidget& tabs = window.workspace().tabs();
    for (int tab = 1; tab < tabs.count(); ++tab) {
        report(qPrintable(tabs.tabText(tab) + " pane"), millisecondsOf([&] {
                   tabs.setCurrentIndex(tab);
                   waitUntil(Job::areAllIdle);
                   tabs.repaint();
               }));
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
            timePanes(window);
            report("longest pause, panes", m_stalls.takeLongest());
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
        return runWindow(arguments.mid(1));
    } catch (const std::exception& failure) {
        return reportFailure(failure);
    }
}
