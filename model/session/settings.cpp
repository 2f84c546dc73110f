#include "session/settings.h"

#include "session/request.h"

#include <QSettings>

namespace emberglass {
namespace {

constexpr std::array themeKeys = {"system", "light", "dark"};

int positionIn(const std::array<const char*, 3>& names, const QVariant& value)
{
    return int(std::max<qsizetype>(0, QStringList(names.begin(), names.end()).indexOf(value.toString())));
}

QStringList pathsIn(const QVariant& value)
{
    QStringList paths = value.toStringList();
    paths.removeAll(QString());
    return paths;
}

} // namespace

Settings Settings::load()
{
    const QSettings store;
    return {.recentFiles = pathsIn(store.value("recentFiles")),
            .symbolFolders = pathsIn(store.value("symbolFolders")),
            .sourceFolders = pathsIn(store.value("sourceFolders")),
            .locatedFiles = store.value("locatedFiles").toMap(),
            .editor = store.value("editor").toString(),
            .theme = Theme(positionIn(themeKeys, store.value("theme"))),
            .icicle = store.value("icicle").toString() == "true",
            .colors = ColorScheme(positionIn(schemeNames, store.value("colors"))),
            .geometry = store.value("geometry").toByteArray(),
            .layout = store.value("layout").toByteArray()};
}

Settings Settings::update(const std::function<void(Settings&)>& change)
{
    Settings settings = load();
    change(settings);
    settings.recentFiles.removeDuplicates();
    constexpr qsizetype mostRecentFiles = 10;
    settings.recentFiles = settings.recentFiles.mid(0, mostRecentFiles);
    settings.symbolFolders.removeDuplicates();
    settings.sourceFolders.removeDuplicates();

    QSettings store;
    store.setValue("version", std::max(version, store.value("version").toInt()));
    store.setValue("recentFiles", settings.recentFiles);
    store.setValue("symbolFolders", settings.symbolFolders);
    store.setValue("sourceFolders", settings.sourceFolders);
    store.setValue("locatedFiles", settings.locatedFiles);
    store.setValue("editor", settings.editor);
    store.setValue("theme", themeKeys[size_t(settings.theme)]);
    store.setValue("icicle", settings.icicle);
    store.setValue("colors", schemeNames[size_t(settings.colors)]);
    store.setValue("geometry", settings.geometry);
    store.setValue("layout", settings.layout);
    return settings;
}

View Settings::preferredView() const
{
    View view;
    view.icicle = icicle;
    view.colors = colors;
    return view;
}

} // namespace emberglass
