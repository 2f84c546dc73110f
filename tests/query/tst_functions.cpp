#include "base/tr.h"
#include "profile/packages.h"
#include "profile/readablenames.h"
#include "query/analyses/framedetails.h"
#include "query/plainprofile.h"

#include <QTest>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

struct Leaf {
    std::string name;
    std::string binary;
    int64_t weight = 1;
    std::string file = {};
    uint32_t line = 0;
};

ProfilePtr profileOfLeaves(const std::vector<Leaf>& leaves)
{
    ProfileBuilder builder;
    Buffer<StackId> stacks;
    Values weights;
    for (const Leaf& leaf : leaves) {
        const Frame frame
            = {builder.function({.name = builder.string(leaf.name), .file = builder.string(leaf.file)}), leaf.line};
        stacks.push_back(builder.stack(
            std::array{builder.location(builder.mapping({.fileName = builder.string(leaf.binary)}), 0, {&frame, 1})}));
        weights.append(leaf.weight);
    }
    EventType type = {.name = "sample", .defaultMeasure = "weight"};
    type.setEvents(std::move(stacks));
    type.addColumn({.key = "weight", .isMeasure = true}, Column::of(std::move(weights)));
    builder.add({{.format = "plain"}, {type}});
    return builder.snapshot();
}

QString boxesOf(const std::vector<Leaf>& leaves, const Shape& shape = {})
{
    return linesOf(*runQuery({profileOfLeaves(leaves), {.shape = shape}})->tree()).join('|');
}

QString boxesOfComparison(const std::vector<Leaf>& before, const std::vector<Leaf>& after)
{
    return linesOf(*runQuery({profileOfLeaves(after), {.baseline = EventChoice()}, profileOfLeaves(before)})->tree())
        .join('|');
}

} // namespace

class FunctionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesBecomeReadable()
    {
        for (const auto& [recorded, readable] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"_ZN2db5Table4scanEi", "db::Table::scan(int)"},
                 {"_Znwm@plt", "operator new(unsigned long)@plt"},
                 {"_ZN4core3fmt5write17h0123456789abcdefE", "core::fmt::write"},
                 {"_RNvCs1234_7mycrate3foo", "mycrate::foo"},
                 {"app::parse::h0123456789abcdef", "app::parse"},
                 {"app::parse::h0123456789abcdef.llvm.42", "app::parse"},
                 {"std[0123456789abcdef]::rt::start", "std::rt::start"},
                 {"_$LT$a..B$u20$as$u20$c..D$GT$::e::h0123456789abcdef", "<a::B as c::D>::e"},
                 {"parse (app.py:10)", "parse"},
                 {"parse (other.py:10)", "parse (other.py:10)"},
                 {"f", "f"},
                 {"_Read", "_Read"}})
            QCOMPARE(toQString(readableName(recorded, "app.py")), readable);
    }

    void aSymbolThatDoublesWithEachReferenceStaysAsItIs()
    {
        std::string symbol = "_Z1f1AI1BE";
        for (char last = '1'; last <= 'Y'; last = last == '9' ? 'A' : char(last + 1))
            symbol += std::string("S_IS") + last + "_S" + last + "_E";
        QCOMPARE(readableName(symbol, {}), symbol);
    }

    void packagesFollowEachLanguage()
    {
        for (const auto& [name, file, package] : std::initializer_list<std::array<const char*, 3>>{
                 {"net/http.(*conn).serve", "server.go", "net/http"},
                 {"gopkg.in/yaml%2ev3.Unmarshal", "a.go", "gopkg.in/yaml.v3"},
                 {"slices.Sort[go.shape.struct { a/b.C }]", "a.go", "slices"},
                 {"<alloc::vec::Vec<T> as core::ops::Drop>::drop", "a.rs", "alloc"},
                 {"from_str", "/c/registry/src/index/serde-json-1.0.1/src/de.rs", "serde_json"},
                 {"get", "/v/lib/python3.11/site-packages/requests/api.py", "requests"},
                 {"loads", "/usr/lib/python3.11/json/__init__.py", "json"},
                 {"main", "/srv/app.py", ""},
                 {"next", "/a/node_modules/b/node_modules/@koa/router/lib.js", "@koa/router"},
                 {"java/util/HashMap.put", "", "java.util"},
                 {"Ljava/util/HashMap;::put", "", "java.util"},
                 {"std::vector<int>::push_back", "", ""},
                 {"inflate.part.0", "", ""}})
            QCOMPARE(toQString(packageOf(name, file, {})), package);
    }

    void aBinaryTellsTheLanguageOfItsFunctions()
    {
        QCOMPARE(boxesOf({{"runtime.main", "app"}, {"sort.Ints", "app"}, {"crc.cold", "app"}, {"a.b", "libc.so"}},
                         {.by = Granularity::Module}),
                 "app 1|libc.so 1|runtime 1|sort 1");
    }

    void hidingAPackageSparesTheBinaryOfThatName()
    {
        const std::vector<Leaf> leaves
            = {{"main.run", "main", 1, "a.go"}, {"sort.Ints", "main", 2, "b.go"}, {"crc.Sum", "app", 4, "c.go"}};
        QCOMPARE(boxesOf(leaves, {{Transform::of(Transform::Kind::HideModule, "main")}}),
                 "[hidden] 1|crc.Sum 4|sort.Ints 2");
        QCOMPARE(boxesOf(leaves, {{Transform::of(Transform::Kind::FocusModule, "app")}}), "crc.Sum 4");
    }

    void namesakesGetTheirModules()
    {
        const std::vector<Leaf> leaves
            = {{"init", "/a/liba.so.1", 1}, {"init", "/b/liba.so.2", 2}, {"init", "libb.so", 4}, {"main", "app", 8}};
        QCOMPARE(boxesOf(leaves), "init (liba.so) 3|init (libb.so) 4|main 8");
        QCOMPARE(boxesOf(leaves, {.usesRecordedNames = true}), "init 7|main 8");
        QCOMPARE(boxesOf(leaves, {{Transform::of(Transform::Kind::Drop, "init")}}), "main 8");
        QCOMPARE(boxesOf(leaves,
                         {.transforms = {Transform::of(Transform::Kind::Drop, "init (libb.so)")},
                          .usesRecordedNames = true}),
                 "init 3|main 8");
        QCOMPARE(boxesOf({{"load", "", 1, "/x/a/util.py"}, {"load", "", 2, "/x/b/util.py"}}),
                 "load (a/util.py) 1|load (b/util.py) 2");
    }

    void functionsMatchAcrossVersionsAndBuilds()
    {
        QCOMPARE(boxesOfComparison({{"f", "app-old", 1}}, {{"f", "app-new", 2}}), "f 1 2");
        QCOMPARE(boxesOfComparison({{"f", "liba-1.0.so", 1}}, {{"f", "liba-1.1.so", 2}, {"f", "libb.so", 4}}),
                 "f (liba.so) 1 2|f (libb.so) 4");
        QCOMPARE(boxesOfComparison({{"f", "liba.so", 1}}, {{"f", "libb.so", 2}, {"g", "liba.so", 4}}),
                 "f (liba.so) 1 0|f (libb.so) 2|g 4");
    }

    void linesAreOfAFileAndAFunction()
    {
        const std::vector<Leaf> leaves
            = {{"f", "app", 1, "a.c", 9}, {"f", "app", 2, "b.h", 9}, {"g", "app", 4, "b.h", 9}};
        QCOMPARE(boxesOf(leaves, {.by = Granularity::Line}), "f (a.c:9) 1|f (b.h:9) 2|g:9 4");
        const ResultPtr result = runQuery({profileOfLeaves(leaves)});
        const std::vector<FrameRef> sites = hottestFramesByFile(*result, {"f"});
        QCOMPARE(sites.size(), size_t(2));
        QCOMPARE(sites[0].text(sites[0].function().file), "b.h");
        QCOMPARE(lineTotals(*result, sites[0], false).at(9).weights.total.value, 2);
        QCOMPARE(lineTotals(*result, sites[0], true).at(9).weights.total.value, 6);
    }
};

QTEST_GUILESS_MAIN(FunctionsTest)
#include "tst_functions.moc"
