#pragma once

#include "session/request.h"
#include "session/session.h"
#include "session/settings.h"

#include <QTimer>

namespace emberglass {

/// Gets profiles from their sources into the session, on a worker. Until a load succeeds, what was open stays open.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Session& session, SettingsStore& settings);

    void open(const Request& request);
    /// With the view that the settings prefer.
    void open(const Sources& sources);
    /// Binaries among the files give names to the profile's addresses.
    void openFiles(const QStringList& files);
    void compareWith(const Sources& sources);
    /// Keeps the view.
    void reload();
    /// Reloads whenever the files change.
    void setFollows(bool follows);
    [[nodiscard]] bool follows() const { return m_followTimer.isActive(); }
    void addSymbols(const SymbolSources& sources);
    /// They last until another profile is opened.
    void addSourceFolder(const QString& folder) { m_request.sourceFolders.prepend(folder); }
    void cancel();

    /// What would open the same sources with the same view.
    [[nodiscard]] Request currentRequest() const;
    [[nodiscard]] bool isLoading() const { return m_load.isRunning(); }
    [[nodiscard]] bool canReload() const { return !m_session.document().sources.isEmpty(); }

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

    [[nodiscard]] Load loadOf(const Request& wanted) const;
    [[nodiscard]] Request withSymbolFolders(Request request) const;
    void start(const QString& what, const Load& load, const std::function<void(Loaded)>& accept);
    void startReload(const QString& what);
    void restoreBaseline(const Sources& sources);
    void checkForChanges();

    Session& m_session;
    SettingsStore& m_settings;
    Request m_request; ///< Its sources and view are the session's business, and left empty.
    QString m_stamp;
    Job m_load;
    Job m_check;
    Job m_restore;
    QTimer m_progressTimer;
    QTimer m_followTimer;
};

} // namespace emberglass
