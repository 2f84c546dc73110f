#include "cli/commands.h"

#include <QGuiApplication>
#include <QLoggingCategory>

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

} // namespace

int main(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const Subcommand subcommand = subcommandNamed(argc > 1 ? argv[1] : "");
    int ownCount = 1; // Qt would take options such as --title for itself.
    std::unique_ptr<QCoreApplication> application;
    if (needsFonts(arguments)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules(
            "default.warning=false"); // Qt misses the desktop session, which is not needed.
        application = std::make_unique<QGuiApplication>(ownCount, argv);
    } else {
        application = std::make_unique<QCoreApplication>(ownCount, argv);
    }
    try {
        if (!subcommand)
            throw UsageError(Tr::tr("Name a subcommand: info, top, export or diff."));
        arguments.front().prepend("emberglass ");
        return subcommand(arguments);
    } catch (const std::exception& failure) {
        return reportFailure(failure);
    }
}
