#pragma once

#include "export/exporter.h"
#include "session/opener.h"

#include <list>

namespace emberglass {

class ItemView;
class Workspace;

/// Gets the view out of the window: into files, and onto the clipboard. Files are written on a worker.
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(Session& session, const Opener& opener, const Settings& settings, const Workspace& workspace);

    /// An empty format follows the path's extension.
    void exportView(const QString& path, const QString& format);
    /// All rows that pass the table's search, in its order.
    void exportTable(const ItemView& view, const QString& path);
    /// A file that was to be replaced stays as it was.
    void cancelExports();
    void setWithPrivate(bool withPrivate) { m_withPrivate = withPrivate; }
    void copyPicture();
    void copyCommand();
    void copyMarkdown();
    void copyRows(const ItemView& view);
    void copyName();
    void copyStack();

Q_SIGNALS:
    void done(const QString& message);
    void failed(const QString& message);
    void exportTakesLong(const QString& what);
    void exportsEnded();

private:
    [[nodiscard]] ExportOptions exportOptions() const;
    /// Gives a function that makes the result of the view as it is now, for use on a worker.
    [[nodiscard]] std::function<ResultPtr(const std::stop_token&)> resultMaker(const ExportFormat& format) const;
    /// `writeContent` returns what it left out, for the user.
    void write(const QString& path, const std::function<QString(QIODevice&)>& writeContent);
    void forgetEndedExports();
    void copyText(const QString& text);

    Session& m_session;
    const Opener& m_opener;
    const Settings& m_settings;
    const Workspace& m_workspace;
    std::list<Job> m_writes; ///< One export must not cancel another.
    std::stop_source m_cancelling; ///< Apart from the jobs' own, since closing the window must not lose an export.
    Job m_copying;
    bool m_withPrivate = false;
};

} // namespace emberglass
