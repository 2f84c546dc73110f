#pragma once

#include "session/request.h"
#include "session/session.h"

#include <QTimer>

namespace emberglass {

/// Gets profiles from files into the session, on a worker. Until a load succeeds, what was open stays open.
class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(Session& session);

    void open(const Request& request);
    /// Binaries among the files give names to the profile's addresses.
    void openFiles(const QStringList& files);
    void openBytes(const QByteArray& bytes, const QString& name);
    void compareWith(const QStringList& files);
    /// Keeps the view.
    void reload();
    /// Reloads whenever the files change.
    void setFollows(bool follows);
    [[nodiscard]] bool follows() const { return m_followTimer.isActive(); }
    void addSymbols(const SymbolSources& sources);
    void cancel();

    /// What would open the same files with the same view.
    [[nodiscard]] Request currentRequest() const;
    [[nodiscard]] bool isLoading() const { return m_load.isRunning(); }
    [[nodiscard]] bool canReload() const { return !m_session.document().files.isEmpty(); }

Q_SIGNALS:
    /// Only for work that takes long enough to notice.
    void progressed(const QString& what, double part);
    void ended();
    void failed(const QString& message);
    /// After a load, or with `wasSearch` after a search for symbols.
    void unnamedCounted(size_t addresses, bool wasSearch);

private:
    struct Loaded {
        Document document = {};
        Document baseline = {};
        QString stamp = {};
        size_t unnamed = 0;
    };

    using Load = std::function<Loaded(const ReadOptions&)>;

    [[nodiscard]] static Load loadOf(const Request& wanted);
    void start(const QString& what, const Load& load, const std::function<void(Loaded)>& accept);
    void startReload(const QString& what);
    void restoreBaseline(const QStringList& files);
    void checkForChanges();

    Session& m_session;
    Request m_request; ///< Its files and view are those at the time of opening.
    QString m_stamp;
    Job m_load;
    Job m_check;
    Job m_restore;
    QTimer m_progressTimer;
    QTimer m_followTimer;
};

} // namespace emberglass
