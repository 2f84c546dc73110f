#pragma once

#include "items/tables.h"
#include "items/tablesource.h"
#include "panes/pane.h"
#include "panes/sourcesyntax.h"
#include "profile/sourcetext.h"
#include "widgets/itemview.h"

class QComboBox;
class QLabel;

namespace emberglass {

/// The selected function's file, with the weights of its lines.
class SourcePane : public Pane {
    Q_OBJECT

public:
    /// Finds the text of a host's file. It is called on a worker. `isAllowed` says that the user has agreed to
    /// see the file, whatever its name.
    using Finder = std::function<std::optional<SourceText>(const Profile&, StringId host, StringId path, bool isAllowed,
                                                           const std::stop_token&)>;

    /// What the user has chosen in the pane.
    struct Choices {
        QString file; ///< Empty for the function's heaviest.
        QString allowedFile;
        bool ofWholeFile = false;
    };

    struct Listing {
        QStringList files; ///< All that the function has lines in.
        int chosenFile = 0;
        QString path;
        QString origin;
        QString diskPath;
        bool isEmbedded = false;
        bool needsConsent = false;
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
    using Listed = TableSource<Listing>;

    [[nodiscard]] const Listed& listed() const { return Listed::of(m_model); }
    void refresh(const ResultPtr& result) override;
    void clear() override;
    void showListing();
    void stepThroughHotLines(int direction);

    Finder m_finder;
    Choices m_choices;
    TableModel& m_model;
    ItemView* m_list;
    QLabel* m_origin;
    QComboBox* m_files;
    QComboBox* m_scope;
    QAbstractItemDelegate* m_codeDelegate;
    QAction* m_locate;
    QAction* m_edit;
    QAction* m_allow = nullptr;
    QWidget* m_allowButton = nullptr;
    QWidget* m_controls = nullptr;
};

} // namespace emberglass
