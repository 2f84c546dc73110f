#pragma once

#include "graph/flamepane.h"
#include "window/viewactions.h"

#include "export/options.h"
#include "graph/chartpane.h"
#include <QMainWindow>

class QTabWidget;

namespace emberglass {

class FilterBar;
class ItemView;
class Pane;
class SearchBar;
class SourcePane;

/// All the panes of an open profile, and where they lie.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    /// `layout` is what `layoutToRemember` gave, or anything else for the default.
    Workspace(Session& session, const ViewActions& actions, QByteArray layout);

    [[nodiscard]] FlamePane& flame() const { return *m_flame; }
    /// Makes an exported picture what is seen: the flame graph or the flame chart, at its width and zoom.
    void describePicture(ExportOptions& options) const;
    [[nodiscard]] SourcePane& source() const { return *m_source; }
    [[nodiscard]] FilterBar& filterBar() const { return *m_filter; }
    [[nodiscard]] SearchBar& searchBar() const { return *m_search; }
    [[nodiscard]] QTabWidget& tabs() const { return *m_tabs; }
    [[nodiscard]] const QList<QDockWidget*>& docks() const { return m_docks; }
    /// The table or tree that has the focus, or else the one in the middle.
    [[nodiscard]] ItemView* activeTable() const;

    /// For the context menus of the panes that show frames.
    void offerOnFrames(const QList<QAction*>& actions);

    void resetLayout();
    /// Gives the docks the title bars by which they are moved and closed. Otherwise the panes get that room.
    void setLayoutUnlocked(bool isUnlocked);

    /// Nothing if the panes were never shown.
    [[nodiscard]] std::optional<QByteArray> layoutToRemember() const;

Q_SIGNALS:
    void hovered(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addSelectionBar(Session& session, const ViewActions& actions);
    QWidget* makeCentre(Session& session, const ViewActions& actions);
    void addDock(const QString& name, const QString& title, Pane* pane);

    TreeModels& m_models;
    FlamePane* m_flame;
    ChartPane* m_chart;
    SourcePane* m_source;
    FilterBar* m_filter;
    SearchBar* m_search;
    QTabWidget* m_tabs;
    QList<QDockWidget*> m_docks;
    QList<QWidget*> m_frameViews;
    QByteArray m_firstLayout;
    bool m_wasShown = false;
};

} // namespace emberglass
