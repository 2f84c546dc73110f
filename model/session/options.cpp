#include "session/options.h"

#include "session/optionvalues.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace emberglass {
namespace {

using Parser = QCommandLineParser;

/// One use with that value, or none.
QStringList usedIf(bool isUsed, const QString& value = {})
{
    return isUsed ? QStringList{value} : QStringList();
}

/// So that a copied command works from any folder.
QStringList absolutePaths(QStringList paths)
{
    for (QString& path : paths)
        path = QFileInfo(path).absoluteFilePath();
    paths.removeDuplicates();
    return paths;
}

/// A switch, or one of the option's choices. `fieldOf` gives a reference to its member of a View.
template <typename FieldOf>
ViewOption viewSetting(ViewOption option, FieldOf fieldOf)
{
    option.get = [=](const View& view) { return int(fieldOf(view)); };
    option.set = [=](View& view, int value) { fieldOf(view) = std::decay_t<decltype(fieldOf(view))>(value); };
    option.read = [](const Parser& parser, const ViewOption& self, Request& request) {
        self.set(request.view, self.choices.empty() ? 1 : int(choiceValue(parser, self.name, self.words())));
    };
    option.write = [get = option.get, words = option.words()](const Request& request) {
        return usedIf(get(request.view) != 0, words.value(get(request.view)));
    };
    return option;
}

ViewOption exportSwitch(const QString& name, const QString& help, bool ExportOptions::* field)
{
    return {.name = name,
            .help = help,
            .scope = OptionScope::Exports,
            .read = [=](const Parser&, const ViewOption&, Request& request) { request.exported.*field = true; },
            .write = [=](const Request& request) { return usedIf(request.exported.*field); }};
}

template <typename Number>
ViewOption exportPixels(const QString& name, const QString& help, Number ExportOptions::* field, double least,
                        double greatest)
{
    return {.name = name,
            .valueName = "PX",
            .help = help,
            .scope = OptionScope::Exports,
            .read
            = [=](const Parser& parser, const ViewOption&,
                  Request& request) { request.exported.*field = Number(*numberValue(parser, name, least, greatest)); },
            .write =
                [=](const Request& request) {
                    return usedIf(request.exported.*field != ExportOptions().*field,
                                  QString::number(request.exported.*field));
                }};
}

/// The type, measure, filter and time range of the view or, with the prefix `baseline-`, of its baseline. A baseline
/// inherits the filter and the range, so only what differs from those is written.
void addChoiceOptions(std::vector<ViewOption>& all, const QString& prefix, const std::array<QString, 5>& helps)
{
    using Read = std::function<void(const Parser&, const QString&, EventChoice&)>;
    using Write = std::function<QStringList(const EventChoice&, const EventChoice&)>;
    const auto add
        = [&](const char* name, const char* valueName, const QString& help, const Read& read, const Write& write) {
              ViewOption& option = all.emplace_back(prefix + name, valueName, help);
              option.read = [prefix, read](const Parser& parser, const ViewOption& self, Request& request) {
                  read(parser, self.name, prefix.isEmpty() ? request.view.choice : request.view.ensureBaseline());
              };
              option.write = [prefix, write](const Request& request) {
                  const View& view = request.view;
                  if (prefix.isEmpty())
                      return write(view.choice, {});
                  return view.baseline ? write(*view.baseline, view.choice) : QStringList();
              };
          };
    const auto addName
        = [&](const char* name, const char* valueName, const QString& help, std::string EventChoice::* field) {
              add(
                  name, valueName, help,
                  [field](const Parser& parser, const QString& option, EventChoice& choice) {
                      choice.*field = parser.value(option).toStdString();
                  },
                  [field](const EventChoice& choice, const EventChoice&) {
                      return usedIf(!(choice.*field).empty(), toQString(choice.*field));
                  });
          };
    const Read readRange = [prefix](const Parser& parser, const QString&, EventChoice& choice) {
        choice.range = {timeValue(parser, prefix + "from"), timeValue(parser, prefix + "to")};
        if (choice.range.from && choice.range.to && *choice.range.from >= *choice.range.to)
            throw UsageError(Tr::tr("--%1from must be before --%1to.").arg(prefix));
    };
    addName("type", "T", helps[0], &EventChoice::type);
    addName("measure", "M", helps[1], &EventChoice::measure);
    add(
        "where", "EXPR", helps[2],
        [](const Parser& parser, const QString& option, EventChoice& choice) {
            choice.where = filterValue(parser, option);
        },
        [](const EventChoice& choice, const EventChoice& inherited) {
            return usedIf(choice.where != inherited.where, choice.where);
        });
    add("from", "T", helps[3], readRange, [](const EventChoice& choice, const EventChoice& inherited) {
        return usedIf(choice.range != inherited.range && (choice.range.from || !choice.range.to),
                      timeArgument(choice.range.from));
    });
    add("to", "T", helps[4], readRange, [](const EventChoice& choice, const EventChoice& inherited) {
        return usedIf(choice.range != inherited.range && choice.range.to, timeArgument(choice.range.to));
    });
}

void addShapeOptions(std::vector<ViewOption>& all)
{
    using enum Transform::Kind;
    const auto addTransform = [&](Transform::Kind kind, const char* name, const QString& help) {
        all.push_back(
            {.name = name, .valueName = kind == CollapseRecursion ? "" : "RE", .help = help, .transform = kind});
    };
    addTransform(Focus, "focus", Tr::tr("Keep the stacks with a matching frame."));
    addTransform(Drop, "drop", Tr::tr("Leave out the stacks with a matching frame."));
    addTransform(Root, "root", Tr::tr("Start stacks at their outermost match, and leave out the rest."));
    addTransform(Hide, "hide", Tr::tr("Remove matching frames; their weight goes to the caller."));
    addTransform(FocusModule, "focus-module", Tr::tr("As --focus, by the name of the library or package."));
    addTransform(HideModule, "hide-module", Tr::tr("As --hide, by the name of the library or package."));
    addTransform(CollapseRecursion, "collapse-recursion", Tr::tr("Make one frame of a run of one function."));
    all.push_back(viewSetting({.name = "invert",
                               .help = Tr::tr("Make the leaves the roots."),
                               .menuText = Tr::tr("&Inverted"),
                               .shortcut = Qt::CTRL | Qt::Key_I},
                              [](auto& view) -> auto& { return view.inverted; }));
    all.push_back(viewSetting({.name = "hidden",
                               .valueName = "WHAT",
                               .help = Tr::tr("The runtime's own frames. By default pictures and tables hide them."),
                               .choices = {{"hide"}, {"show"}},
                               .menuText = Tr::tr("Show the runtime's &hidden frames"),
                               .shortcut = Qt::CTRL | Qt::Key_H},
                              [](auto& view) -> auto& { return view.shape.showsHidden; }));
    all.push_back(
        viewSetting({.name = "names",
                     .valueName = "WHAT",
                     .help = Tr::tr("The names of functions. By default pictures and tables have readable ones."),
                     .choices = {{"readable"}, {"recorded"}},
                     .menuText = Tr::tr("Show names as they were &recorded")},
                    [](auto& view) -> auto& { return view.shape.usesRecordedNames; }));
    all.push_back({.name = "group-by",
                   .valueName = "KEY",
                   .help = Tr::tr("Add a root frame for an attribute's value. May be repeated."),
                   .read =
                       [](const Parser& parser, const ViewOption& self, Request& request) {
                           for (const QString& key : parser.values(self.name))
                               request.view.shape.groupBy.push_back(key.toStdString());
                       },
                   .write =
                       [](const Request& request) {
                           QStringList keys;
                           std::ranges::transform(request.view.shape.groupBy, std::back_inserter(keys), toQString);
                           return keys;
                       }});
    all.push_back(viewSetting({.name = "by",
                               .valueName = "WHAT",
                               .help = Tr::tr("What a box stands for."),
                               .choices = {{"function", Tr::tr("Functions")},
                                           {"line", Tr::tr("Lines")},
                                           {"file", Tr::tr("Files")},
                                           {"mapping", Tr::tr("Mappings")},
                                           {"module", Tr::tr("Modules")}},
                               .menuText = Tr::tr("Bo&xes")},
                              [](auto& view) -> auto& { return view.shape.by; }));
}

void addComparisonOptions(std::vector<ViewOption>& all)
{
    all.push_back({.name = "baseline",
                   .valueName = "FILE",
                   .help = Tr::tr("Compare with this profile. May be repeated."),
                   .read =
                       [](const Parser& parser, const ViewOption& self, Request& request) {
                           request.baselineSources = sourcesNamed(parser.values(self.name));
                           request.view.ensureBaseline();
                       },
                   .write =
                       [](const Request& request) {
                           return request.view.baseline ? argumentsOf(request.baselineSources) : QStringList();
                       }});
    addChoiceOptions(
        all, "baseline-",
        {Tr::tr("The baseline's event type, if it is another."), Tr::tr("The baseline's measure, if it is another."),
         Tr::tr("The baseline's filter, in place of --where."), Tr::tr("The start of the baseline's time range."),
         Tr::tr("The end of the baseline's time range.")});
    all.push_back(viewSetting({.name = "shares", .help = Tr::tr("Compare shares rather than weights.")},
                              [](auto& view) -> auto& { return view.comparesShares; }));
    all.push_back(viewSetting({.name = "widths",
                               .valueName = "WHAT",
                               .help = Tr::tr("What a comparison's widths come from."),
                               .choices = {{"both", Tr::tr("widths from both")},
                                           {"after", Tr::tr("widths from after")},
                                           {"before", Tr::tr("widths from before")}}},
                              [](auto& view) -> auto& { return view.widths; }));
}

void addPictureOptions(std::vector<ViewOption>& all)
{
    all.push_back(
        {.name = "zoom",
         .valueName = "PATH",
         .help = Tr::tr("Zoom to a frame, given by its path from the root: 'main;run'."),
         .read = [](const Parser& parser, const ViewOption& self,
                    Request& request) { request.view.zoom = pathValue(parser.value(self.name)); },
         .write
         = [](const Request& request) { return usedIf(!request.view.zoom.empty(), pathArgument(request.view.zoom)); }});
    all.push_back({.name = "search",
                   .valueName = "RE",
                   .help = Tr::tr("Light up the matching frames."),
                   .read = [](const Parser& parser, const ViewOption& self,
                              Request& request) { request.view.search = {parser.value(self.name), true}; },
                   .write =
                       [](const Request& request) {
                           return usedIf(!request.view.search.text.isEmpty(),
                                         toQString(request.view.search.expression()));
                       }});
    all.push_back(viewSetting({.name = "icicle",
                               .help = Tr::tr("Put the root at the top."),
                               .menuText = Tr::tr("I&cicle"),
                               .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                              [](auto& view) -> auto& { return view.icicle; }));
    all.push_back(viewSetting({.name = "colors",
                               .valueName = "SCHEME",
                               .help = Tr::tr("What colours go by."),
                               .choices = {{"module", Tr::tr("By package or mapping")},
                                           {"kind", Tr::tr("By kind of frame")},
                                           {"hot", Tr::tr("Warm, by name")}},
                               .menuText = Tr::tr("C&olours")},
                              [](auto& view) -> auto& { return view.colors; }));
}

void addExportOptions(std::vector<ViewOption>& all)
{
    all.push_back(exportSwitch("chart", Tr::tr("Export a flame chart: the heaviest thread's stacks in time order."),
                               &ExportOptions::isChart));
    all.push_back(exportSwitch("dark", Tr::tr("Export a picture with a dark background."), &ExportOptions::isDark));
    all.push_back(
        exportPixels("width", Tr::tr("The width of an exported picture."), &ExportOptions::width, 200, 30'000));
    all.push_back(exportPixels("least-width", Tr::tr("The thinnest box that an SVG holds."), &ExportOptions::leastWidth,
                               0.001, 100));
    all.push_back(
        {.name = "title",
         .valueName = "TEXT",
         .help = Tr::tr("The title of an exported picture."),
         .scope = OptionScope::Exports,
         .read = [](const Parser& parser, const ViewOption& self,
                    Request& request) { request.exported.title = parser.value(self.name); },
         .write
         = [](const Request& request) { return usedIf(!request.exported.title.isEmpty(), request.exported.title); }});
    all.push_back(exportSwitch(
        "with-private", Tr::tr("Also export command lines, environment variables, user names and the inputs' folders."),
        &ExportOptions::withPrivate));
}

void addInputOptions(std::vector<ViewOption>& all)
{
    all.push_back({.name = "source",
                   .valueName = "DIR",
                   .help = Tr::tr("A folder or jar with source files."),
                   .read = [](const Parser& parser, const ViewOption& self,
                              Request& request) { request.sourceFolders = parser.values(self.name); },
                   .write = [](const Request& request) { return absolutePaths(request.sourceFolders); }});
    all.push_back(
        {.name = "symbols",
         .valueName = "DIR",
         .help = Tr::tr("A folder with binaries or debug files, or one such file."),
         .scope = OptionScope::Inputs,
         .read =
             [](const Parser& parser, const ViewOption& self, Request& request) {
                 for (const QString& path : parser.values(self.name)) {
                     if (!QFileInfo::exists(path))
                         throw UsageError(Tr::tr("--symbols: %1 does not exist.").arg(path));
                     (QFileInfo(path).isDir() ? request.symbols.paths : request.symbols.chosenFiles) << path;
                 }
             },
         .write
         = [](const Request& request) { return absolutePaths(request.symbols.paths + request.symbols.chosenFiles); }});
    all.push_back({.name = "folded-columns",
                   .valueName = "N",
                   .help = Tr::tr("How many numbers end a line of folded stacks."),
                   .scope = OptionScope::Inputs,
                   .choices = {{"1"}, {"2"}},
                   .read =
                       [](const Parser& parser, const ViewOption& self, Request& request) {
                           request.foldedColumns = 1 + int(choiceValue(parser, self.name, self.words()));
                       },
                   .write =
                       [](const Request& request) {
                           return usedIf(request.foldedColumns != 0, QString::number(request.foldedColumns));
                       }});
}

} // namespace

QStringList ViewOption::words() const
{
    QStringList all;
    std::ranges::transform(choices, std::back_inserter(all), &Choice::word);
    return all;
}

const std::vector<ViewOption>& viewOptions()
{
    static const std::vector<ViewOption> table = [] {
        std::vector<ViewOption> all;
        addChoiceOptions(all, {},
                         {Tr::tr("The event type. By default, the one that people look at first."),
                          Tr::tr("What to add up. By default, the type's natural weight."),
                          Tr::tr("Keep the events that pass a filter, such as 'size > 1MiB'."),
                          Tr::tr("Keep the events from this time on, such as 1.5s."),
                          Tr::tr("Keep the events before this time.")});
        addShapeOptions(all);
        addComparisonOptions(all);
        addPictureOptions(all);
        addExportOptions(all);
        addInputOptions(all);
        return all;
    }();
    return table;
}

const ViewOption& viewOption(const QString& name)
{
    return *std::ranges::find(viewOptions(), name, &ViewOption::name);
}

} // namespace emberglass
