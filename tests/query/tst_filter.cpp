#include "filter/editing.h"
#include "filter/syntax.h"
#include "query/dice.h"

#include <QTest>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

/// A profile with an event for each cell of one attribute, `x`.
ProfilePtr profileWith(Attribute attribute, const std::vector<Cell>& cells)
{
    Values values;
    for (const Cell cell : cells)
        values.append(cell);
    attribute.key = "x";
    EventType type = {.name = "sample"};
    type.setEvents(Buffer<StackId>(cells.size(), 0));
    type.addColumn(attribute, Column::of(std::move(values)));
    ProfileBuilder builder;
    builder.add({{}, {type}});
    return builder.snapshot();
}

int countOf(const ProfilePtr& profile, const QString& filter)
{
    return int(countSelected(profile->types[0], selectWhere(*profile, profile->types[0], filter, {})));
}

ProfilePtr profileOfThreads(const std::vector<std::string>& names)
{
    Events events;
    for (const std::string& name : names)
        events.push_back({.thread = name, .size = 1});
    return profileOf(events);
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void notBindsTighterThanAndThanOr()
    {
        const ProfilePtr profile = profileOfThreads({"a"});
        QCOMPARE(countOf(profile, "true or true and false"), 1);
        QCOMPARE(countOf(profile, "(true or true) and false"), 0);
        QCOMPARE(countOf(profile, "not false and false"), 0);
        QCOMPARE(countOf(profile, "not not true"), 1);
        QCOMPARE(countOf(profile, "  "), 1);
    }

    void textHasTwoEscapes()
    {
        const ProfilePtr profile = profileOfThreads({"say \"hi\"", "C:\\dir", "w12", "größe"});
        QCOMPARE(countOf(profile, "thread = \"say \\\"hi\\\"\""), 1);
        QCOMPARE(countOf(profile, "thread = \"C:\\\\dir\""), 1);
        QCOMPARE(countOf(profile, "thread = \"C:\\dir\""), 1);
        QCOMPARE(countOf(profile, "thread~\"^w\\d+$\""), 1);
        QCOMPARE(countOf(profile, "thread ~ \"^gr..e$\""), 1);
    }

    void unitsConvertExactly()
    {
        const ProfilePtr times = profileWith({.unit = "microseconds"}, {9999, 10000, 10001, -5});
        QCOMPARE(countOf(times, "x > 10ms"), 1);
        QCOMPARE(countOf(times, "x >= 0.01s"), 2);
        QCOMPARE(countOf(times, "x > 9999500ns"), 2);
        QCOMPARE(countOf(times, "x = 9999500ns"), 0);
        QCOMPARE(countOf(times, "x < -4.5"), 1);
        QCOMPARE(countOf(times, "x<1e4"), 2);
        QCOMPARE(countOf(times, "x < 1e30h"), 4);
        QCOMPARE(countOf(times, "x > 1e-30"), 3);
        const ProfilePtr sizes = profileWith({.unit = "bytes"}, {1000000, 1 << 20});
        QCOMPARE(countOf(sizes, "x >= 1MiB"), 1);
        QCOMPARE(countOf(sizes, "x >= 1MB"), 2);
        QCOMPARE(countOf(profileWith({.scale = 2}, {10, 30}), "x = 0.3"), 1);
    }

    void integersNeverPassThroughADouble()
    {
        constexpr Cell large = (Cell(1) << 60) + 1;
        QCOMPARE(countOf(profileWith({}, {large, large - 1}), "x = " + QString::number(large)), 1);
        const ProfilePtr addresses = profileWith({.kind = ValueKind::Unsigned}, {-1, -2, 5});
        QCOMPARE(countOf(addresses, "x = 0xffffffffffffffff"), 1);
        QCOMPARE(countOf(addresses, "x > 5"), 2);
        QCOMPARE(countOf(addresses, "x > -1"), 3);
        QCOMPARE(countOf(addresses, "x > 18446744073709551616"), 0);
    }

    void errorsPointAtTheirPlace_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* filter, const char* place, const char* message) {
            QTest::newRow(filter) << filter << place << message;
        };
        row("size > 1 and thraed = \"a\"", "thraed", "Did you mean “thread”?");
        row("has(zzzzzz)", "zzzzzz", "There are: weight, thread");
        row("thread = main", "main", "double quotes");
        row("thread = 12", "12", "holds text");
        row("size = \"big\"", "\"big\"", "holds numbers");
        row("size ~ 1", "1", "holds numbers");
        row("size > 10ms", "10ms", "not measured in “ms”");
        row("weight > 1x", "1x", "not measured in “x”");
        row("`is daemon` > true", "true", "either true or false");
        row("thread ~ \"(\"", "\"(\"", "not valid");
        row("thread = \"open", "\"open", "closing \"");
        row("(size > 1", "", "Expected “)”");
        row("size > 1 size", "size", "Expected “and”");
        row("size > 1 && true", "&", "Expected “and”");
        row("size in ()", ")", "Expected a value");
        row("size", "", "Expected =");
        row("size > 1 and", "", "name of an attribute");
    }

    void errorsPointAtTheirPlace()
    {
        QFETCH(QString, filter);
        QFETCH(QString, message);
        try {
            countOf(profileOfThreads({"a"}), filter);
            QFAIL("It was accepted.");
        } catch (const FilterError& error) {
            QTEST(error.span.in(filter), "place");
            QVERIFY2(error.message().contains(message), error.what());
        }
    }

    void nestingIsLimitedAndLengthIsNot()
    {
        const ProfilePtr profile = profileOfThreads({"a"});
        QVERIFY_THROWS_EXCEPTION(FilterError, countOf(profile, QStringLiteral("(").repeated(100000)));
        QVERIFY_THROWS_EXCEPTION(FilterError, countOf(profile, QStringLiteral("not ").repeated(100000)));
        QCOMPARE(countOf(profile, QStringLiteral("false or ").repeated(20000) + "true"), 1);
    }

    void splittingAndJoiningKeepTheMeaning()
    {
        QCOMPARE(conditionsOf("a = 1 and (b = 2 or c = 3) and not d = 4"),
                 QStringList({"a = 1", "(b = 2 or c = 3)", "not d = 4"}));
        QCOMPARE(joinConditions({"(a = 1) or b = 2", "c = 3"}), "((a = 1) or b = 2) and c = 3");
        QCOMPARE(withoutConditionsOn("a = 1 and (a = 2 or b = 2) and a != 3", "a"), "(a = 2 or b = 2)");
        Dice dice(1);
        const Events events = dice.events(200);
        const ProfilePtr profile = profileOf(events);
        for (int trial = 0; trial < 200; ++trial) {
            const std::array parts = {dice.filter(), dice.filter(), dice.filter()};
            const QString joined
                = joinConditions(conditionsOf(parts[0].text) << parts[1].text + " or " + parts[2].text);
            QCOMPARE(countOf(profile, joined), std::ranges::count_if(events, [&](const Event& event) {
                         return parts[0].accepts(event) && (parts[1].accepts(event) || parts[2].accepts(event));
                     }));
        }
    }

    void aClickSelectsExactlyItsValue()
    {
        Events events = Dice(2).events(60);
        events.push_back(
            {.thread = "a \"b\" \\ `c`\n\\", .size = std::numeric_limits<int64_t>::min(), .load = HUGE_VAL});
        events.push_back({.size = 3 << 20, .load = -HUGE_VAL});
        events.push_back({.load = 1e-300});
        const ProfilePtr profile = profileOf(events);
        const EventType& type = profile->types[0];
        for (size_t column = 0; column < type.attributes.size(); ++column) {
            std::map<std::optional<Cell>, int> counts;
            for (const EventBlock& block : type.blocks) {
                for (size_t row = 0; row < block.size(); ++row)
                    ++counts[block.column(column).at(row)];
            }
            QString picked;
            int pickedCount = 0;
            for (const auto& entry : counts) {
                const auto click = [&](const QString& filter, Pick pick) {
                    return withValue(filter, type.attributes[column], entry.first, profile->code.strings, pick);
                };
                QCOMPARE(countOf(profile, click({}, Pick::Only)), entry.second);
                QCOMPARE(countOf(profile, click({}, Pick::Exclude)), int(events.size()) - entry.second);
                QCOMPARE(click(click({}, Pick::Only), Pick::Only), QString());
                picked = click(picked, Pick::Also);
                pickedCount += entry.second;
                QCOMPARE(countOf(profile, picked), pickedCount);
            }
        }
    }

    void clicksWriteWhatAPersonWould()
    {
        const Attribute size = {.key = "size", .unit = "bytes"};
        const auto click
            = [&](const QString& filter, Cell value, Pick pick) { return withValue(filter, size, value, {}, pick); };
        QCOMPARE(click("a = 1 and size > 9", 2048, Pick::Only), "a = 1 and size = 2KiB");
        QCOMPARE(click("size = 1", 2, Pick::Also), "size in (1, 2)");
        QCOMPARE(click("size in (1, 2)", 1, Pick::Also), "size = 2");
        QCOMPARE(click("a = 1 or b = 2", 3, Pick::Exclude), "(a = 1 or b = 2) and size != 3");
        QCOMPARE(withRange("size = 1", size, 10, 1 << 20), "size >= 10 and size <= 1MiB");
        QCOMPARE(keyLiteral("not"), "`not`");
    }
};

QTEST_GUILESS_MAIN(FilterTest)
#include "tst_filter.moc"
