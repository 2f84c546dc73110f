#include "session/opener.h"

#include <QDateTime>
#include <QFileInfo>

namespace emberglass {
namespace {

/// Differs whenever one of the files has been written to, added or removed.
QString stampOf(const Sources& sources, const std::stop_token& stop)
{
    QString stamp;
    for (const QString& file : filesBehind(sources, stop)) {
        const QFileInfo info(file);
        stamp += QStringLiteral("%1 %2 ").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()) + file + '\n';
    }
    return stamp;
}

Document loadDocument(const Sources& sources, const Request& request, const ReadOptions& options)
{
    if (sources.isEmpty())
        return {};
    return {openProfile(sources, request, options),
            std::ranges::all_of(sources, &Source::canBeReadAgain) ? sources : Sources()};
}

QString describeOpening(const Sources& sources)
{
    const QString first = sources.isEmpty() ? QString() : QFileInfo(sources.front()->name()).fileName();
    return Tr::tr("Opening %1…").arg(andMore(first, sources.size() - 1));
}

} // namespace

Opener::Opener(Session& session, SettingsStore& settings)
    : m_session(session)
    , m_settings(settings)
{
    m_progressTimer.setInterval(150);
    m_followTimer.setInterval(1000);
    connect(&m_followTimer, &QTimer::timeout, this, &Opener::checkForChanges);
    connect(&session, &Session::baselineNeeded, this, &Opener::restoreBaseline);
}

Request Opener::withSymbolFolders(Request request) const
{
    request.symbols.paths += m_settings.current().symbolFolders;
    return request;
}

Opener::Load Opener::loadOf(const Request& wanted) const
{
    return [request = withSymbolFolders(wanted)](const ReadOptions& options) {
        const QString stamp = stampOf(request.sources + request.baselineSources, options.stop);
        return Loaded{loadDocument(request.sources, request, options),
                      loadDocument(request.baselineSources, request, options), stamp};
    };
}

void Opener::start(const QString& what, const Load& load, const std::function<void(Loaded)>& accept)
{
    m_check.cancel();
    if (m_load.isRunning()) // It may be a reload, whose change would else never be seen.
        m_stamp.clear();
    const auto part = std::make_shared<std::atomic<double>>(0);
    m_progressTimer.disconnect(this);
    if (!what.isEmpty())
        connect(&m_progressTimer, &QTimer::timeout, this, [this, what, part] { Q_EMIT progressed(what, *part); });
    m_progressTimer.start();
    const auto work = [load, part](const std::stop_token& stop) {
        Loaded loaded = load({.stop = stop, .progress = [part](double done) { *part = done; }});
        loaded.unnamed = loaded.document.profile ? countUnnamedLocations(*loaded.document.profile) : 0;
        return loaded;
    };
    const auto done = [this, accept](Loaded loaded) {
        cancel();
        accept(std::move(loaded));
    };
    m_load.start(work, done, [this](const QString& message) {
        cancel();
        Q_EMIT failed(message);
    });
}

void Opener::cancel()
{
    m_load.cancel();
    m_progressTimer.stop();
    Q_EMIT ended();
}

void Opener::open(const Request& request)
{
    start(describeOpening(request.sources), loadOf(request), [this, request](const Loaded& loaded) {
        m_request = request;
        m_request.sources = m_request.baselineSources = {};
        m_stamp = loaded.stamp;
        m_session.open(loaded.document, request.view, loaded.baseline);
        Q_EMIT unnamedCounted(loaded.unnamed, false);
        if (loaded.document.sources.size() == 1)
            m_settings.update(
                [&](Settings& settings) { settings.recentFiles.prepend(loaded.document.sources.front()->argument()); });
    });
}

void Opener::open(const Sources& sources)
{
    Request request;
    request.sources = sources;
    request.view = m_settings.current().preferredView();
    open(request);
}

void Opener::openFiles(const QStringList& files)
{
    Request request;
    for (const QString& file : files) {
        if (isBinaryFile(file))
            request.symbols.chosenFiles << file;
        else
            request.sources << sourceNamed(file);
    }
    request.view = m_settings.current().preferredView();
    if (!request.sources.isEmpty())
        open(request);
    else if (m_session.document().profile)
        addSymbols(request.symbols);
    else if (!files.isEmpty())
        Q_EMIT failed(
            Tr::tr("%1 is a program. Open a profile of it first, and then add it to give names to the addresses.")
                .arg(files.front()));
}

void Opener::compareWith(const Sources& sources)
{
    start(
        describeOpening(sources),
        [sources, request = withSymbolFolders(m_request)](const ReadOptions& options) {
            return Loaded{.baseline = loadDocument(sources, request, options)};
        },
        [this](const Loaded& loaded) { m_session.compareWith(loaded.baseline); });
}

void Opener::restoreBaseline(const Sources& sources)
{
    m_restore.start([sources, request = withSymbolFolders(m_request)](
                        const std::stop_token& stop) { return openProfile(sources, request, {.stop = stop}); },
                    [this, sources](const ProfilePtr& profile) { m_session.restoreBaseline(sources, profile); },
                    [this, sources](const QString& message) {
                        m_session.restoreBaseline(sources, nullptr);
                        Q_EMIT failed(message);
                    });
}

void Opener::reload()
{
    if (canReload())
        startReload(describeOpening(m_session.document().sources));
}

void Opener::startReload(const QString& what)
{
    start(what, loadOf(currentRequest()),
          [this, what, before = m_session.document(), baseline = m_session.baseline()](const Loaded& loaded) {
              m_stamp = loaded.stamp;
              m_session.replaceProfiles(
                  {{before.profile, loaded.document.profile}, {baseline.profile, loaded.baseline.profile}});
              if (!what.isEmpty()) // While following, a hint that was dismissed must not come back each second.
                  Q_EMIT unnamedCounted(loaded.unnamed, false);
          });
}

void Opener::setFollows(bool follows)
{
    m_check.cancel();
    if (follows)
        m_followTimer.start();
    else
        m_followTimer.stop();
}

/// Polls, because change notifications miss network folders and files that are replaced.
void Opener::checkForChanges()
{
    if (!canReload() || m_load.isRunning() || m_check.isRunning() || m_session.isBusy())
        return;
    const auto compare = [this](const QString& stamp) {
        if (std::exchange(m_stamp, stamp) != stamp && canReload())
            startReload({});
    };
    m_check.start([sources = m_session.document().sources
                       + m_session.baseline().sources](const std::stop_token& stop) { return stampOf(sources, stop); },
                  compare, [this](const QString& message) { Q_EMIT failed(message); });
}

void Opener::addSymbols(const SymbolSources& sources)
{
    const Document document = m_session.document();
    const Document baseline = m_session.baseline();
    if (!document.profile)
        return;
    const auto load = [=](const ReadOptions& options) {
        return Loaded{{symbolize(document.profile, sources, options.stop)},
                      {baseline.profile ? symbolize(baseline.profile, sources, options.stop) : nullptr}};
    };
    start(Tr::tr("Looking for symbols…"), load, [=, this](const Loaded& loaded) {
        m_request.symbols.paths += sources.paths;
        m_request.symbols.chosenFiles += sources.chosenFiles;
        m_session.replaceProfiles(
            {{document.profile, loaded.document.profile}, {baseline.profile, loaded.baseline.profile}});
        Q_EMIT unnamedCounted(loaded.unnamed, true);
    });
}

Request Opener::currentRequest() const
{
    Request request = m_request;
    request.sources = m_session.document().sources;
    request.baselineSources = m_session.baseline().sources;
    request.view = m_session.view();
    return request;
}

} // namespace emberglass
