#include "session/settings.h"

#include "session/options.h"

#include <QSettings>

namespace emberglass {
namespace {

QStringList themeWords()
{
    return {"system", "light", "dark"};
}

int positionIn(const QStringList& words, const QVariant& value)
{
    return int(std::max<qsizetype>(0, words.indexOf(value.toString())));
}

QStringList pathsIn(const QVariant& value)
{
    QStringList paths = value.toStringList();
    paths.removeAll(QString());
    return paths;
}

} // namespace

void SettingsStore::reload()
{
    const QSettings store;
    m_settings = {.recentFiles = pathsIn(store.value("recentFiles")),
                  .symbolFolders = pathsIn(store.value("symbolFolders")),
                  .sourceFolders = pathsIn(store.value("sourceFolders")),
                  .locatedFiles = store.value("locatedFiles").toMap(),
                  .editor = store.value("editor").toString(),
                  .theme = Theme(positionIn(themeWords(), store.value("theme"))),
                  .icicle = store.value("icicle").toString() == "true",
                  .colors = ColorScheme(positionIn(viewOption("colors").words(), store.value("colors"))),
                  .geometry = store.value("geometry").toByteArray(),
                  .layout = store.value("layout").toByteArray()};
}

void SettingsStore::update(const std::function<void(Settings&)>& change)
{
    reload();
    Settings& settings = m_settings;
    change(settings);
    settings.recentFiles.removeDuplicates();
    constexpr qsizetype mostRecentFiles = 10;
    settings.recentFiles = settings.recentFiles.mid(0, mostRecentFiles);
    settings.symbolFolders.removeDuplicates();
    settings.sourceFolders.removeDuplicates();

    QSettings store;
    store.setValue("version", std::max(Settings::version, store.value("version").toInt()));
    store.setValue("recentFiles", settings.recentFiles);
    store.setValue("symbolFolders", settings.symbolFolders);
    store.setValue("sourceFolders", settings.sourceFolders);
    store.setValue("locatedFiles", settings.locatedFiles);
    store.setValue("editor", settings.editor);
    store.setValue("theme", themeWords().at(int(settings.theme)));
    store.setValue("icicle", settings.icicle);
    store.setValue("colors", viewOption("colors").words().at(int(settings.colors)));
    store.setValue("geometry", settings.geometry);
    store.setValue("layout", settings.layout);
}

View Settings::preferredView() const
{
    View view;
    view.icicle = icicle;
    view.colors = colors;
    return view;
}

} // namespace emberglass
