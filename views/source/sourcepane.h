#pragma once

#include "items/tables.h"
#include "parts/itemview.h"
#include "parts/pane.h"
#include "parts/shown.h"
#include "profile/sourcetext.h"
#include "source/syntax.h"

class QLabel;

namespace emberglass {

/// The selected frame's file, with each line's weights.
class SourcePane : public Pane {
    Q_OBJECT

public:
    /// Finds the text of a host's file. It is called on a worker.
    using Finder = std::function<std::optional<SourceText>(const Profile&, StringId host, StringId path,
                                                           const std::stop_token&)>;

    struct Listing {
        QString path;
        QString origin;
        QString diskPath;
        bool isEmbedded = false;
        Syntax syntax;
        std::vector<SourceLine> lines;
        std::vector<QStringView> openAtLines; ///< For `Syntax::tokensOf`.
        std::vector<size_t> hotRows; ///< The heaviest first.
        uint32_t hottestLine = 0; ///< Of the selected frame.
    };

    explicit SourcePane(Session& session);

    void setFinder(Finder finder);
    [[nodiscard]] ItemView& list() const { return *m_list; }

Q_SIGNALS:
    void locateRequested(const QString& recordedPath);
    void editorRequested(const QString& file, int line);

private:
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void showListing();
    void stepThroughHotLines(int direction);

    Finder m_finder;
    TableModel& m_model;
    Shown<Listing> m_shown;
    ItemView* m_list;
    QLabel* m_origin;
    QAbstractItemDelegate* m_codeDelegate;
    QAction* m_locate;
    QAction* m_edit;
    QWidget* m_controls = nullptr;
};

} // namespace emberglass
