#pragma once

#include "export/exporter.h"
#include "session/opener.h"

#include <list>

namespace emberglass {

class FlameView;
class ItemView;

/// Gets the view out of the window: into files, and onto the clipboard. Files are written on a worker.
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(Session& session, const Opener& opener, const FlameView& flame);

    /// An empty format follows the path's extension.
    void exportView(const QString& path, const QString& format);
    /// All rows that pass the table's search, in its order.
    void exportTable(const ItemView& view, const QString& path);
    void setWithPrivate(bool withPrivate) { m_withPrivate = withPrivate; }
    void copyPicture();
    void copyCommand();
    void copyRows(const ItemView& view);
    void copyName();
    void copyStack();

Q_SIGNALS:
    void done(const QString& message);
    void failed(const QString& message);

private:
    [[nodiscard]] PictureOptions pictureOptions() const;
    /// Gives a function that makes the result of the view as it is now, for use on a worker.
    [[nodiscard]] std::function<ResultPtr()> resultMaker(const ExportFormat& format) const;
    /// `writeContent` returns what it left out, for the user.
    void write(const QString& path, const std::function<QString(QIODevice&)>& writeContent);
    void copyText(const QString& text);

    Session& m_session;
    const Opener& m_opener;
    const FlameView& m_flame;
    std::list<Job> m_writes; ///< One export must not cancel another.
    Job m_picture;
    bool m_withPrivate = false;
};

} // namespace emberglass
