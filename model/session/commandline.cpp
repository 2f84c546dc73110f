#include "session/commandline.h"

#include "query/stackshaper.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace emberglass {
namespace {

std::vector<Transform> parseTransforms(const QCommandLineParser& parser)
{
    std::vector<Transform> transforms;
    QHash<QString, qsizetype> uses;
    for (const QString& name : parser.optionNames()) {
        const auto option = std::ranges::find(viewOptions(), name, &ViewOption::name);
        if (option != viewOptions().end() && option->transform)
            transforms.push_back({*option->transform, parser.values(name).value(uses[name]++).toStdString()});
    }
    checkTransforms(transforms); // To fail before a long load.
    return transforms;
}

QStringList useOf(const ViewOption& option, const QString& value)
{
    return option.valueName.isEmpty() ? QStringList{"--" + option.name} : QStringList{"--" + option.name, value};
}

} // namespace

void addOptions(QCommandLineParser& parser, OptionScope scope)
{
    for (const ViewOption& option : viewOptions()) {
        if (option.scope <= scope)
            parser.addOption({option.name, helpWithChoices(option.help, option.words()), option.valueName});
    }
}

QString helpWithChoices(const QString& help, const QStringList& words)
{
    return words.isEmpty() ? help : help + " [" + words.join('|') + ']';
}

Request parseRequest(const QCommandLineParser& parser)
{
    Request request;
    request.sources = sourcesNamed(parser.positionalArguments());
    const QStringList given = parser.optionNames();
    for (const ViewOption& option : viewOptions()) {
        if (option.read && given.contains(option.name))
            option.read(parser, option, request);
    }
    request.view.shape.transforms = parseTransforms(parser);
    return request;
}

QStringList argumentsFor(const Request& request)
{
    const View& view = request.view;
    QStringList words = argumentsOf(request.sources);
    bool statesBaseline = false;
    for (const ViewOption& option : viewOptions()) {
        for (const QString& value : option.write ? option.write(request) : QStringList()) {
            words += useOf(option, value);
            statesBaseline |= option.name.startsWith("baseline");
        }
    }
    if (view.baseline && !statesBaseline) // It is just the view itself, as when that has been pinned.
        words += useOf(viewOption("baseline-where"), view.baseline->where);
    for (const Transform& transform : view.shape.transforms)
        words += useOf(*std::ranges::find(viewOptions(), std::optional(transform.kind), &ViewOption::transform),
                       toQString(transform.pattern));
    return words;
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

} // namespace emberglass
