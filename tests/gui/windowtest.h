#pragma once

#include "graph/flameview.h"
#include "items/models.h"
#include "query/plainprofile.h"
#include "support/suite.h"
#include "widgets/itemview.h"
#include "window/mainwindow.h"

namespace emberglass::testing {

/// Gives each test a new window with empty settings, and a user's ways to work it. Input goes in where the window
/// system's would, and each step returns when the window has nothing left to do.
class WindowTest : public QObject {
    Q_OBJECT

protected:
    /// Closes the window and opens another, as when the program is started again.
    void restart(const std::function<void()>& meanwhile = [] { });
    void settle();

    /// By accessible name or object name.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name) const
    {
        return static_cast<Widget&>(findWidget(Widget::staticMetaObject, name));
    }
    [[nodiscard]] FlameView& flame() const { return find<FlameView>("Flame graph"); }
    [[nodiscard]] const View& view() const { return session->view(); }
    /// What the window shows, as folded stacks joined by `|`.
    [[nodiscard]] QString stacks() const;
    [[nodiscard]] QString selectedPath() const;
    /// The text of the banner with that name, or nothing while it is hidden.
    [[nodiscard]] QString banner(const QString& name = "error") const;
    [[nodiscard]] QString cells(const QString& table, const QStringList& titles) const;
    [[nodiscard]] QStringList chips() const;
    /// Of all the labels that can be seen.
    [[nodiscard]] QString labelTexts() const;

    enum class Zone { Open, Compare, Symbols };
    void drop(const QStringList& paths, Zone zone = Zone::Open);
    void open(const plain::Events& events);
    /// A load of this goes on until it is cancelled.
    [[nodiscard]] QString endlessFile() const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    [[nodiscard]] static QString contentOf(const QString& path);
    /// Of a shell's command. ThreadSanitizer cannot follow the way that QProcess starts a program.
    [[nodiscard]] static QByteArray outputOf(const QString& command);

    struct Spot {
        const QWidget* widget;
        QPointF point;
    };
    /// The path's names are joined by `;`.
    [[nodiscard]] Spot box(const QString& path, const QString& graph = "Flame graph") const;
    /// The first row that can be seen with that exact text in any column.
    [[nodiscard]] Spot row(const QString& table, const QString& text) const;
    [[nodiscard]] Spot heading(const QString& table, const QString& title) const;
    [[nodiscard]] Spot button(const QString& text) const;
    void click(const Spot& spot, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(const Spot& spot);
    void hover(const Spot& spot);
    void drag(const Spot& from, const QPointF& to);
    void turnWheel(const Spot& spot, int notches, Qt::KeyboardModifiers keys = {});
    void press(QKeyCombination keys);
    void type(const QString& text);
    void filter(const QString& text);
    [[nodiscard]] QMenu& menuNamed(const QString& title) const;
    /// From the menu with that title, by the start of an item's text.
    void choose(const QString& menu, const QString& item);
    void chooseInContextMenu(const Spot& spot, const QString& item);
    void pick(const QString& comboBox, const QString& item);
    void showPane(const QString& title) { choose("Panes", title); }

    std::unique_ptr<ScratchFolder> folder;
    std::unique_ptr<SettingsStore> store;
    std::unique_ptr<Session> session;
    std::unique_ptr<Opener> opener;
    std::unique_ptr<MainWindow> window;
    bool waitsForJobs = true;

private Q_SLOTS:
    void init();
    void cleanup();

private:
    [[nodiscard]] QWidget& findWidget(const QMetaObject& kind, const QString& name) const;
    [[nodiscard]] QPoint inWindow(const Spot& spot) const;
};

} // namespace emberglass::testing
