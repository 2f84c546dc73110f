#include "session/request.h"

#include "formats/loader.h"
#include "session/optionvalues.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace emberglass {
namespace {

// In the order of their enums.
const QStringList& transformOptions()
{
    static const QStringList names
        = {"focus", "drop", "root", "hide", "focus-module", "hide-module", "collapse-recursion"};
    return names;
}
constexpr std::array granularityNames = {"function", "line", "file", "mapping", "module"};
constexpr std::array widthsNames = {"after", "before", "both"};

std::vector<Transform> parseTransforms(const QCommandLineParser& parser)
{
    std::vector<Transform> transforms;
    QHash<QString, qsizetype> uses;
    for (const QString& name : parser.optionNames()) {
        if (const qsizetype kind = transformOptions().indexOf(name); kind >= 0)
            transforms.push_back({Transform::Kind(kind), parser.values(name).value(uses[name]++).toStdString()});
    }
    checkTransforms(transforms); // To fail before a long load.
    return transforms;
}

EventChoice parseSelection(const QCommandLineParser& parser, const QString& prefix, EventChoice choice)
{
    choice.type = parser.value(prefix + "type").toStdString();
    choice.measure = parser.value(prefix + "measure").toStdString();
    if (parser.isSet(prefix + "where"))
        choice.where = filterValue(parser, prefix + "where");
    if (parser.isSet(prefix + "from") || parser.isSet(prefix + "to"))
        choice.range = {timeValue(parser, prefix + "from"), timeValue(parser, prefix + "to")};
    if (choice.range.from && choice.range.to && *choice.range.from >= *choice.range.to)
        throw UsageError(Tr::tr("--%1from must be before --%1to.").arg(prefix));
    return choice;
}

class ArgumentList {
public:
    void flag(const QString& name, bool isSet)
    {
        if (isSet)
            words << "--" + name;
    }
    void add(const QString& name, const QString& value) { words << "--" + name << value; }
    void addUnlessEmpty(const QString& name, const QString& value)
    {
        if (!value.isEmpty())
            add(name, value);
    }
    void addEach(const QString& name, const QStringList& values)
    {
        for (const QString& value : values)
            add(name, value);
    }
    template <typename Enum, size_t Count>
    void addChoice(const QString& name, const std::array<const char*, Count>& names, Enum value)
    {
        if (value != Enum{})
            add(name, names[size_t(value)]);
    }
    /// Only what differs from what the selection would inherit.
    void addSelection(const QString& prefix, const EventChoice& choice, const EventChoice& inherited)
    {
        addUnlessEmpty(prefix + "type", toQString(choice.type));
        addUnlessEmpty(prefix + "measure", toQString(choice.measure));
        if (choice.where != inherited.where)
            add(prefix + "where", choice.where);
        if (choice.range == inherited.range)
            return;
        if (choice.range.from || !choice.range.to)
            add(prefix + "from", timeArgument(choice.range.from));
        addUnlessEmpty(prefix + "to", timeArgument(choice.range.to));
    }

    QStringList words;
};

} // namespace

void addInputOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"symbols", Tr::tr("A folder with binaries or debug files, or one such file."), "DIR"},
        {"folded-columns", Tr::tr("How many numbers end a line of folded stacks: 1 or 2."), "N"},
    });
}

void addViewOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"type", Tr::tr("The event type. By default, the one that people look at first."), "T"},
        {"measure", Tr::tr("What to add up. By default, the type's natural weight."), "M"},
        {"where", Tr::tr("Keep the events that pass a filter, such as 'size > 1MiB'."), "EXPR"},
        {"from", Tr::tr("Keep the events from this time on, such as 1.5s."), "T"},
        {"to", Tr::tr("Keep the events before this time."), "T"},
        {"focus", Tr::tr("Keep the stacks with a matching frame."), "RE"},
        {"drop", Tr::tr("Leave out the stacks with a matching frame."), "RE"},
        {"root", Tr::tr("Start stacks at their outermost match, and leave out the rest."), "RE"},
        {"hide", Tr::tr("Remove matching frames; their weight goes to the caller."), "RE"},
        {"focus-module", Tr::tr("As --focus, by the name of the library or package."), "RE"},
        {"hide-module", Tr::tr("As --hide, by the name of the library or package."), "RE"},
        {"collapse-recursion", Tr::tr("Make one frame of a run of one function.")},
        {"hidden", Tr::tr("show or hide the runtime's own frames. By default pictures and tables hide them."), "WHAT"},
        {"names", Tr::tr("readable or recorded. By default pictures and tables have readable names."), "WHAT"},
        {"invert", Tr::tr("Make the leaves the roots.")},
        {"group-by", Tr::tr("Add a root frame for an attribute's value. May be repeated."), "KEY"},
        {"by", Tr::tr("What a box stands for: function, line, file, module or mapping."), "WHAT"},
        {"baseline", Tr::tr("Compare with this profile. May be repeated."), "FILE"},
        {"baseline-type", Tr::tr("The baseline's event type, if it is another."), "T"},
        {"baseline-measure", Tr::tr("The baseline's measure, if it is another."), "M"},
        {"baseline-where", Tr::tr("The baseline's filter, in place of --where."), "EXPR"},
        {"baseline-from", Tr::tr("The start of the baseline's time range."), "T"},
        {"baseline-to", Tr::tr("The end of the baseline's time range."), "T"},
        {"shares", Tr::tr("Compare shares rather than weights.")},
        {"widths", Tr::tr("What a comparison's widths come from: after, before or both."), "WHAT"},
        {"zoom", Tr::tr("Zoom to a frame, given by its path from the root: 'main;run'."), "PATH"},
        {"search", Tr::tr("Light up the matching frames."), "RE"},
        {"icicle", Tr::tr("Put the root at the top.")},
        {"colors", Tr::tr("What colours go by: module, kind or hot."), "SCHEME"},
        {"dark", Tr::tr("Export a picture with a dark background.")},
        {"width", Tr::tr("The width of an exported picture."), "PX"},
        {"least-width", Tr::tr("The thinnest box that an SVG holds."), "PX"},
        {"title", Tr::tr("The title of an exported picture."), "TEXT"},
        {"with-private",
         Tr::tr("Also export command lines, environment variables, user names and the inputs' folders.")},
        {"source", Tr::tr("A folder or jar with source files."), "DIR"},
    });
    addInputOptions(parser);
}

Request parseInputs(const QCommandLineParser& parser)
{
    Request request;
    request.files = parser.positionalArguments();
    request.foldedColumns
        = parser.isSet("folded-columns") ? 1 + int(choiceValue(parser, "folded-columns", std::array{"1", "2"})) : 0;
    for (const QString& path : parser.values("symbols")) {
        if (!QFileInfo::exists(path))
            throw UsageError(Tr::tr("--symbols: %1 does not exist.").arg(path));
        (QFileInfo(path).isDir() ? request.symbols.paths : request.symbols.chosenFiles) << path;
    }
    return request;
}

Request parseRequest(const QCommandLineParser& parser, bool compares)
{
    Request request = parseInputs(parser);
    request.baselineFiles = parser.values("baseline");
    request.sourceFolders = parser.values("source");

    View& view = request.view;
    view.choice = parseSelection(parser, {}, {});
    if (compares
        || std::ranges::any_of(parser.optionNames(), [](const QString& name) { return name.startsWith("baseline"); }))
        view.baseline = parseSelection(parser, "baseline-", view.choice);
    view.comparesShares = parser.isSet("shares");
    view.widths = Widths(choiceValue(parser, "widths", widthsNames));
    view.shape.transforms = parseTransforms(parser);
    for (const QString& key : parser.values("group-by"))
        view.shape.groupBy.push_back(key.toStdString());
    view.shape.by = Granularity(choiceValue(parser, "by", granularityNames));
    view.shape.showsHidden = choiceValue(parser, "hidden", std::array{"hide", "show"}) == 1;
    view.shape.usesRecordedNames = choiceValue(parser, "names", std::array{"readable", "recorded"}) == 1;
    view.inverted = parser.isSet("invert");
    view.zoom = pathValue(parser.value("zoom"));
    view.search = {parser.value("search"), parser.isSet("search")};
    view.icicle = parser.isSet("icicle");
    view.colors = ColorScheme(choiceValue(parser, "colors", schemeNames));

    PictureOptions& picture = request.picture;
    picture.title = parser.value("title");
    picture.isDark = parser.isSet("dark");
    picture.withPrivate = parser.isSet("with-private");
    picture.width = int(numberValue(parser, "width", 200, 30'000).value_or(picture.width));
    picture.leastWidth = numberValue(parser, "least-width", 0.001, 100).value_or(picture.leastWidth);
    return request;
}

QStringList argumentsFor(const Request& request)
{
    const View& view = request.view;
    ArgumentList list;
    for (const QString& file : request.files)
        list.words << (file.size() > 1 && file.startsWith('-') ? "./" + file : file);
    if (request.foldedColumns != 0)
        list.add("folded-columns", QString::number(request.foldedColumns));
    list.addEach("symbols", request.symbols.paths + request.symbols.chosenFiles);
    list.addSelection({}, view.choice, {});
    if (view.baseline) {
        const qsizetype before = list.words.size();
        list.addEach("baseline", request.baselineFiles);
        list.addSelection("baseline-", *view.baseline, view.choice);
        if (list.words.size() == before)
            list.add("baseline-where", view.baseline->where);
    }
    list.flag("shares", view.comparesShares);
    list.addChoice("widths", widthsNames, view.widths);
    for (const Transform& transform : view.shape.transforms) {
        list.flag(transformOptions()[int(transform.kind)], true);
        if (transform.kind != Transform::Kind::CollapseRecursion)
            list.words << toQString(transform.pattern);
    }
    for (const std::string& key : view.shape.groupBy)
        list.add("group-by", toQString(key));
    list.addChoice("by", granularityNames, view.shape.by);
    list.addUnlessEmpty("hidden", view.shape.showsHidden ? "show" : "");
    list.addUnlessEmpty("names", view.shape.usesRecordedNames ? "recorded" : "");
    list.flag("invert", view.inverted);
    list.addUnlessEmpty("zoom", pathArgument(view.zoom));
    list.addUnlessEmpty("search", view.search.text.isEmpty() ? QString() : toQString(view.search.pattern()));
    list.flag("icicle", view.icicle);
    list.addChoice("colors", schemeNames, view.colors);
    return list.words;
}

QString shellCommand(const QStringList& words)
{
    static const QRegularExpression plain(QStringLiteral(R"(\A[A-Za-z0-9_./:,+@%-]+\z)"));
    static const QRegularExpression control(QStringLiteral(R"([\x00-\x1f\x7f-\x9f])"));
    QStringList quoted;
    for (QString word : words) {
        if (word.contains(control)) { // Pasted as they are, these would act on the terminal.
            QString escaped;
            for (const char byte : word.toUtf8())
                escaped += byte < ' ' || byte > '~' || byte == '\'' || byte == '\\'
                    ? QString::asprintf("\\%03o", uint8_t(byte))
                    : QString(QChar(byte));
            quoted << "$'" + escaped + '\'';
        } else {
            quoted << (word.contains(plain) ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
        }
    }
    return quoted.join(' ');
}

QStringList inputsOf(const Request& request)
{
    return filesBehind(request.files + request.baselineFiles) + request.symbols.chosenFiles;
}

ProfilePtr openProfile(const QStringList& files, const Request& request, ReadOptions options)
{
    options.foldedColumns = request.foldedColumns;
    return symbolize(loadProfile(files, options), request.symbols, options.stop);
}

} // namespace emberglass
