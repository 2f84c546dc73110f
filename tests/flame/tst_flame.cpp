#include "flame/captions.h"
#include "flame/colors.h"
#include "flame/shortening.h"
#include "query/dice.h"

#include <QTest>

using namespace emberglass;
using namespace emberglass::plain;

namespace {

double luminanceOf(const QColor& color)
{
    const auto linear
        = [](double part) { return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrastOf(const QColor& first, const QColor& second)
{
    const double ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Every node that is wide enough and in sight, found by visiting them all.
std::vector<Node> visibleNodes(const CallTree& tree, const Viewport& viewport, double leastSpan)
{
    std::vector<Node> nodes = {tree.root()};
    for (size_t index = 0; index < nodes.size(); ++index) {
        for (const Node& child : tree.children(nodes[index])) {
            if (tree.width(child) >= leastSpan && tree.offset(child.end) > viewport.from
                && tree.offset(child.begin) < viewport.to)
                nodes.push_back(child);
        }
    }
    return nodes;
}

} // namespace

class FlameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boxesFollowTheirWeights()
    {
        const CallTreePtr tree = resultOf({"main 2", "main;b 5", "main;a -3"})->tree();
        QStringList boxes;
        for (const FlameBox& box : layOutFlame(*tree, Viewport::of(*tree, tree->root()), 100))
            boxes << QStringLiteral("%1 %2+%3").arg(nameOf(*tree, box.node)).arg(box.left).arg(box.width);
        QCOMPARE(boxes, QStringList({"all 0+100", "main 0+100", "a 20+30", "b 50+50"}));
    }

    void layoutMissesNoVisibleNode()
    {
        for (uint32_t seed = 1; seed <= 60; ++seed) {
            Dice dice(seed);
            const CallTreePtr tree = runQuery({profileOf(dice.events(400))})->tree();
            const double whole = tree->width(tree->root());
            const Viewport viewport = {whole * dice.below(40) / 100, whole * (100 - dice.below(40)) / 100};
            const double width = 20 + dice.below(400);
            const std::vector<FlameBox> boxes = layOutFlame(*tree, viewport, width);
            std::vector<Node> nodes;
            for (const FlameBox& box : boxes) {
                const double middle = box.left + box.width / 2;
                QVERIFY(box.left >= 0 && box.left + box.width <= width + 1e-9);
                QCOMPARE(boxAt(boxes, int(box.node.depth), middle), &box);
                const FlameBox* parent = boxAt(boxes, int(box.node.depth) - 1, middle);
                QVERIFY(box.node.depth == 0 || (parent && !parent->isFiller && parent->node.contains(box.node)));
                if (!box.isFiller)
                    nodes.push_back(box.node);
            }
            QCOMPARE(nodes, visibleNodes(*tree, viewport, 1 / (width / viewport.span())));
        }
    }

    void thinSiblingsMergeIntoOneFiller()
    {
        QStringList lines = {"main;wide 5000"};
        for (int child = 0; child < 5000; ++child)
            lines << QStringLiteral("main;thin%1;leaf 1").arg(child);
        const CallTreePtr tree = resultOf(lines)->tree();
        const std::vector<FlameBox> boxes = layOutFlame(*tree, Viewport::of(*tree, tree->root()), 100);
        QCOMPARE(boxes.size(), 4);
        QVERIFY(boxes[2].isFiller);
        QCOMPARE(boxes[2].width, 50);
        QCOMPARE(rowCount(boxes), 3);
        QVERIFY(!boxAt(boxes, 3, 10));
    }

    void shorteningKeepsTheFunctionsOwnName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shortest");
        const auto row = [](const char* name, const char* shortest) { QTest::newRow(name) << name << shortest; };
        row("std::vector<std::pair<int, a::b>>::push_back(std::pair<int, a::b>&&)", "push_back");
        row("void std::sort<a::b*>(a::b*, a::b*)", "sort");
        row("ns::Matrix<3>::operator<<(std::ostream&) const", "operator<<");
        row("ns::Less::operator()(int, int) const", "operator()");
        row("ns::Ptr<T>::operator->() const", "operator->");
        row("(anonymous namespace)::parse(char const*) [clone .cold]", "parse");
        row("ns::run()::{lambda(int)#1}::operator()(int) const", "operator()");
        row("inflate_fast.part.0", "inflate_fast.part.0");
        row("java.util.concurrent.ConcurrentHashMap.putVal", "putVal");
        row("java/util/HashMap$TreeNode.find_[j]", "find");
        row("java.lang.String.<init>", "String.<init>");
        row("Ljava/util/HashMap;::put", "put");
        row("slices.pdqsortCmpFunc[go.shape.struct { a.b int }]", "pdqsortCmpFunc");
        row("net/http.(*conn).serve.func1", "serve.func1");
        row("github.com/a/b.(*Tree[go.shape.int]).Insert", "Insert");
        row("<alloc::vec::Vec<T> as core::ops::Drop>::drop::h0123456789abcdef", "drop");
        row("std::thread::spawn::{{closure}}", "spawn::{{closure}}");
        row("train_step (model.py)", "train_step");
        row("<module> (/srv/app/main.py:12)", "<module>");
        row("libc.so.6+0x2a1c9", "libc.so.6+0x2a1c9");
        row("/usr/lib/libfoo.so", "libfoo.so");
        row("-[NSView layout]", "-[NSView layout]");
        row("[unknown]", "[unknown]");
        row("", "");
    }

    void shorteningKeepsTheFunctionsOwnName()
    {
        QFETCH(QString, name);
        const QStringList forms = shorterForms(name.toStdString());
        QCOMPARE(forms.first(), name);
        QTEST(forms.last(), "shortest");
        QVERIFY(std::ranges::is_sorted(forms, std::greater(), &QString::size));
    }

    void theLongestFormThatFitsIsChosen()
    {
        const QStringList forms = shorterForms("java.util.HashMap.computeIfAbsent");
        const auto fitted = [&](double room) {
            return fittingForm(forms, room, [](const QString& text) { return double(text.size()); });
        };
        QCOMPARE(fitted(40), "java.util.HashMap.computeIfAbsent");
        QCOMPARE(fitted(25), "HashMap.computeIfAbsent");
        QCOMPARE(fitted(15), "computeIfAbsent");
        QCOMPARE(fitted(8), "compute…");
        QCOMPARE(fitted(2), QString());
    }

    void labelsAreReadableOnEveryFill()
    {
        constexpr double leastContrast = 4.5; // WCAG's, for small text.
        for (const bool isDark : {false, true}) {
            for (const ColorScheme scheme : {ColorScheme::Module, ColorScheme::Kind, ColorScheme::Hot}) {
                const FlameColors colors = {scheme, isDark};
                std::vector<QColor> fills
                    = {colors.match(), colors.ofChange(-1), colors.ofChange(0), colors.ofChange(1)};
                for (int number = 0; number < 1400; ++number) {
                    const std::string name = std::to_string(number);
                    fills.push_back(colors.ofLabel({name, name, FrameKind(number % 7), Label::Role(number % 3)}));
                }
                for (const QColor& fill : fills)
                    QVERIFY2(contrastOf(fill, colors.text()) >= leastContrast, qPrintable(fill.name()));
            }
        }
    }

    void coloursFollowTheModuleOrTheChange()
    {
        const FlameColors colors;
        QCOMPARE(colors.ofLabel({"read", "libc.so"}), colors.ofLabel({"write", "libc.so"}));
        QCOMPARE(colors.ofLabel({"net/http.Get"}), colors.ofLabel({"net/http.(*conn).serve", "server"}));
        QVERIFY(colors.ofLabel({"runtime.mallocgc", "server"}) != colors.ofLabel({"main.main", "server"}));
        QVERIFY(colors.ofLabel({"read", "libc.so"}) != colors.ofLabel({"read", "libc.so", FrameKind::Kernel}));
        const CallTreePtr tree
            = comparisonOf({"gone 10", "same 86", "twice 3"}, {"new 1", "same 86", "twice 6", "wide 7"})->tree();
        for (const auto& [name, change] : {std::pair("gone", -0.1), {"same", 0}, {"twice", 0.03}, {"new", 0.01}})
            QCOMPARE(BoxFills(colors, *tree).own(tree->follow({name})), colors.ofChange(change));
        QVERIFY(colors.ofChange(0.01) != colors.ofChange(0.03));
    }

    void aChangeThatNoiseExplainsIsMuted()
    {
        const Meaning sampled = {MeasureKind::SampleCount};
        const ResultPtr result = runQuery({profileOf(eventsOf({"grew 20", "rest 80"}), {}, sampled),
                                           {.baseline = EventChoice()},
                                           profileOf(eventsOf({"grew 90", "tower 1", "rest 88"}), {}, sampled)});
        const FlameColors colors;
        const auto fillOf
            = [&](const char* name) { return BoxFills(colors, *result->tree()).own(result->tree()->follow({name})); };
        QCOMPARE(fillOf("tower"), colors.ofChange(0));
        QCOMPARE(fillOf("rest"), colors.ofChange(0));
        QCOMPARE(fillOf("grew"), colors.ofChange(-1));
    }

    void theCaptionSaysAllThatWasDone()
    {
        View view = {.choice = {.where = "weight > 1"}, .inverted = true, .zoom = {"b"}, .search = {"b"}};
        view.shape.transforms = {Transform::of(Transform::Kind::Hide, "x.y")};
        const ResultPtr result = resultOf({"a;b 3", "a 9", "c 1"}, view);
        QCOMPARE(captionOf(*result).join(' '),
                 "Total weight: 12. Only events count where weight > 1. The stacks were reshaped: hide x.y. The stacks "
                 "are inverted: each starts at its innermost frame. The picture is zoomed to b.");
        QCOMPARE(describeSearch(*result), "“b” matches 25.0 % of the total.");
    }
};

QTEST_GUILESS_MAIN(FlameTest)
#include "tst_flame.moc"
