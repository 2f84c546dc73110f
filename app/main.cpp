#include "cli/commands.h"
#include "window/launch.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QTranslator>

using namespace emberglass;

namespace {

using Subcommand = ExitStatus (*)(const QStringList&);

Subcommand subcommandNamed(std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, Subcommand>, 4> subcommands
        = {{{"info", runInfo}, {"top", runTop}, {"export", runExport}, {"diff", runDiff}}};
    for (const auto& [word, run] : subcommands) {
        if (word == name)
            return run;
    }
    return nullptr;
}

/// The least that the job needs, since each kind takes longer to start.
std::unique_ptr<QCoreApplication> startQt(bool isWindow, const QStringList& arguments, char** argv)
{
    static int ownCount = 1; // Qt would take options such as --title for itself.
    if (isWindow && hasDisplay())
        return std::make_unique<QApplication>(ownCount, argv);
    // Qt would miss the desktop session and a UTF-8 locale, neither of which is needed.
    QLoggingCategory::setFilterRules("default.warning=false");
    if (isWindow || !needsFonts(arguments))
        return std::make_unique<QCoreApplication>(ownCount, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(ownCount, argv);
}

bool installTranslation(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
}

/// Speaks the first of the user's languages that it can. Qt's own search would pass over English, which has no file.
void chooseLanguage()
{
    for (const QString& tag : QLocale().uiLanguages()) {
        const QLocale wanted(tag);
        if (wanted.language() == QLocale::English)
            return;
        // The script decides, and not the territory: zh_SG reads zh_CN.
        const QString name = QLocale(wanted.language(), wanted.script(), QLocale::AnyTerritory).name();
        if (installTranslation("emberglass_" + name, ":/translations")) {
            installTranslation("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const Subcommand subcommand = subcommandNamed(argc > 1 ? argv[1] : "");
    const std::unique_ptr<QCoreApplication> application = startQt(!subcommand, arguments, argv);
    QCoreApplication::setOrganizationName("emberglass");
    QCoreApplication::setApplicationName("emberglass");
    QCoreApplication::setApplicationVersion(EMBERGLASS_VERSION);
    chooseLanguage();
    try {
        if (!subcommand) {
            if (const std::optional<WindowRequest> wanted = parseWindowCommand(QStringList{"emberglass"} + arguments))
                runWindow(*wanted);
            return Done;
        }
        arguments.front().prepend("emberglass ");
        return subcommand(arguments);
    } catch (const std::exception& failure) {
        return reportFailure(failure);
    }
}
