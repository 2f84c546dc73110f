#include "query/dice.h"
#include "session/commandline.h"

#include <QCommandLineParser>
#include <QDir>
#include <QProcess>
#include <QTest>

using namespace emberglass;

class RequestTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void argumentsReadBackAsTheSameView()
    {
        for (uint32_t seed = 1; seed <= 300; ++seed) {
            plain::Dice dice(seed);
            const auto choice = [&] {
                const int from = dice.below(3) * 1500;
                const TimeRange range = {dice.oneIn(2) ? std::optional<int64_t>(from) : std::nullopt,
                                         dice.oneIn(2) ? std::optional<int64_t>(from + 1) : std::nullopt};
                return EventChoice{dice.oneIn(2) ? "" : "--type", "", dice.oneIn(2) ? QString() : dice.filter().text,
                                   range};
            };
            View view = {.choice = choice(),
                         .baseline = dice.oneIn(2) ? std::optional(choice()) : std::nullopt,
                         .comparesShares = dice.oneIn(2),
                         .widths = Widths(dice.below(3)),
                         .shape = dice.shape(),
                         .inverted = dice.oneIn(2),
                         .zoom = dice.oneIn(2) ? FramePath{"a;b", "c\\", "-d"} : FramePath(),
                         .search = dice.oneIn(2) ? Search{"a|b", true} : Search(),
                         .icicle = dice.oneIn(2),
                         .colors = ColorScheme(dice.below(3))};
            for (Transform& transform : view.shape.transforms) {
                if (transform.kind == Transform::Kind::CollapseRecursion)
                    transform.pattern.clear();
            }
            const QStringList arguments = argumentsFor({.sources = sourcesNamed({"-a.jfr", "-"}), .view = view});
            QCommandLineParser parser;
            addOptions(parser, OptionScope::Exports);
            QVERIFY(parser.parse(QStringList("emberglass") + arguments));
            const Request request = parseRequest(parser);
            QVERIFY2(request.view == view, qPrintable(arguments.join(' ')));
            QCOMPARE(argumentsOf(request.sources), QStringList({QDir::current().filePath("-a.jfr"), "-"}));
        }
    }

    void everyOptionIsWrittenBack()
    {
        const QHash<QString, QString> values
            = {{"EXPR", "true"}, {"T", "1s"}, {"PX", "100"}, {"DIR", "/"}, {"FILE", "/a"}};
        for (const ViewOption& option : viewOptions()) {
            QStringList words = {"--" + option.name};
            if (!option.valueName.isEmpty())
                words << (option.name == "width" ? "300"
                                                 : option.words().value(1, values.value(option.valueName, "x")));
            QCommandLineParser parser;
            addOptions(parser, OptionScope::Exports);
            QVERIFY(parser.parse(QStringList("emberglass") + words));
            QCOMPARE(argumentsFor(parseRequest(parser)), words);
        }
    }

    void aShellReadsTheWordsBack()
    {
        const QStringList words = {"", "a b", "it's", "$HOME `id` \\ \" !", "*", "~", "größe", "a\n\x1b[31m'\\ü"};
        const QString command = shellCommand(QStringList{"printf", "%s\\0"} + words);
        QVERIFY(!command.contains('\x1b'));
        QProcess shell;
        shell.start("bash", {"-c", command});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAll().chopped(1)).split(QChar(0)), words);
    }
};

QTEST_GUILESS_MAIN(RequestTest)
#include "tst_request.moc"
