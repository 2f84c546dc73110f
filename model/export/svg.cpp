#include "base/decimal.h"
#include "base/parallel.h"
#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "export/picture.h"
#include "flame/captions.h"
#include "flame/shortening.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QXmlStreamWriter>

#include <ranges>

namespace emberglass {
namespace {

QString coordinate(double value)
{
    return toQString(decimalText(std::llround(value * 10), 1));
}

/// Writes the picture twice: as plain shapes, which any viewer shows, and as compressed data with finer boxes,
/// from which the script draws it again at the window's width. Text from the profile only passes through Qt's XML and
/// JSON writers.
class SvgWriter {
public:
    SvgWriter(const Result& result, const ExportOptions& options, QByteArray& output)
        : m_result(result)
        , m_tree(*result.tree())
        , m_options(options)
        , m_picture(result, options)
        , m_fills(m_picture.colors, m_tree)
        , m_xml(&output)
    {
    }

    void write()
    {
        for (const FlameBox& box : m_picture.boxes | std::views::filter(isLabelled)) {
            nameIndex(box.node);
            weightsIndex(box.node);
        }
        const QString boxes = encodedBoxes();
        describeNodes();
        QString data;
        parallelFor(2, {}, [&](size_t task, size_t) {
            if (task == 0)
                writeShapes();
            else
                data = packedData(boxes);
        });
        element("metadata", {{"id", "data"}}, data);
        QFile script(QStringLiteral(":/flame.js"));
        start("script", {});
        m_xml.writeCDATA(script.open(QIODevice::ReadOnly) ? QString::fromUtf8(script.readAll()) : QString());
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    void writeShapes()
    {
        m_xml.writeStartDocument();
        start("svg",
              {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", coordinate(m_picture.width)},
               {"height", coordinate(m_picture.height)},
               {"viewBox", QStringLiteral("0 0 %1 %2").arg(m_picture.width).arg(m_picture.height)},
               {"font-family", "sans-serif"},
               {"font-size", coordinate(Picture::fontSize)},
               {"fill", m_picture.colors.text().name()}});
        m_xml.writeTextElement("title", m_picture.title);
        m_xml.writeTextElement("style",
                               QStringLiteral("svg{background:%1;color-scheme:%2}text{pointer-events:none}")
                                   .arg(m_picture.colors.background().name(), m_options.isDark ? "dark" : "light"));
        element("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", m_picture.colors.background().name()}});
        start("g", {{"id", "page"}, {"transform", QStringLiteral("translate(%1)").arg(Picture::margin)}});
        writeBoxes();
        element("text",
                {{"y", coordinate(Picture::titleBaseline)},
                 {"font-size", coordinate(Picture::titleFontSize)},
                 {"font-weight", "bold"}},
                m_picture.title);
        for (qsizetype line = 0; line < m_picture.captionLines.size(); ++line)
            element("text", {{"y", coordinate(Picture::captionBaseline(line))}, {"opacity", ".75"}},
                    m_picture.captionLines[line]);
        writeLegend();
        m_xml.writeEndElement();
    }

    void start(const char* name, Attributes attributes)
    {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value);
    }

    void element(const char* name, Attributes attributes, const QString& text = {})
    {
        start(name, attributes);
        if (!text.isEmpty())
            m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    void startRect(const QRectF& rect, const QColor& fill)
    {
        start("rect",
              {{"x", coordinate(rect.x())},
               {"y", coordinate(rect.y())},
               {"width", coordinate(rect.width())},
               {"height", coordinate(rect.height())},
               {"fill", fill.name()}});
    }

    void writeLabel(const QRectF& rect, double indent, const QString& text)
    {
        if (!text.isEmpty())
            element("text", {{"x", coordinate(rect.x() + indent)}, {"y", coordinate(rect.y() + Picture::fontSize)}},
                    text);
    }

    /// The position in `m_names` of the node's name and its shorter forms.
    qsizetype nameIndex(const Node& node)
    {
        return cached(m_nameIndexes, node.depth == 0 ? ~LabelId(0) : m_tree.labelId(node), [&] {
            m_namedNodes.push_back(node);
            return std::ssize(m_namedNodes) - 1;
        });
    }

    qsizetype weightsIndex(const Node& node)
    {
        const std::array<Weights, 2> weights = {m_tree.total(node), m_tree.self(node)};
        return cached(m_weightsIndexes, weights, [&] {
            m_weighedNodes.push_back(node);
            return std::ssize(m_weighedNodes) - 1;
        });
    }

    /// Words take most of a picture's time, so all that have been numbered are worked out at once, on all cores.
    void describeNodes()
    {
        m_names.resize(m_namedNodes.size());
        m_weights.resize(m_weighedNodes.size());
        constexpr size_t sliceSize = 256;
        parallelSlices(m_names.size() + m_weights.size(), sliceSize, {}, [&](size_t begin, size_t end, size_t) {
            for (size_t index = begin; index < end; ++index) {
                const bool isName = index < m_names.size();
                const Node& node = isName ? m_namedNodes[index] : m_weighedNodes[index - m_names.size()];
                if (isName)
                    m_names[index]
                        = node.depth == 0 ? QStringList{nameOf(m_tree, node)} : shorterForms(m_tree.label(node).name);
                else
                    m_weights[index - m_names.size()] = describeWeights(m_tree, node, m_tree.self(node));
            }
        });
    }

    static bool isLabelled(const FlameBox& box) { return !box.isFiller && box.width >= leastLabelledWidth; }

    qsizetype colorIndex(const QColor& color)
    {
        return cached(m_colorIndexes, color.rgb(), [&] {
            m_colors << QJsonArray{color.name(), m_picture.colors.faded(color).name()};
            return m_colors.size() - 1;
        });
    }

    /// Boxes too thin for a label are the most by far, so those of a colour share one path.
    void writeBoxes()
    {
        start("g", {{"id", "boxes"}});
        QMap<QRgb, QString> thinBoxes;
        for (const FlameBox& box : m_picture.boxes) {
            const QRectF rect = m_picture.rows.rect(box);
            const QColor fill = m_fills.shown(box, m_result.search.get(), m_picture.zoomDepth);
            if (!isLabelled(box)) {
                if (rect.width() >= 0.1)
                    thinBoxes[fill.rgb()] += 'M' + coordinate(rect.x()) + ' ' + coordinate(rect.center().y()) + 'h'
                        + coordinate(rect.width());
                continue;
            }
            const qsizetype name = nameIndex(box.node);
            const qsizetype weights = weightsIndex(box.node);
            startRect(rect, fill);
            m_xml.writeTextElement("title", m_names[name].front() + '\n' + m_weights[weights]);
            m_xml.writeEndElement();
            writeLabel(rect, labelMargin, fittingForm(m_names[name], rect.width() - 2 * labelMargin, estimatedWidth));
        }
        start("g", {{"fill", "none"}, {"stroke-width", coordinate(Picture::lineHeight - 1)}});
        for (const auto& [color, strokes] : thinBoxes.asKeyValueRange())
            element("path", {{"stroke", QColor(color).name()}, {"d", strokes}});
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    void writeLegend()
    {
        start("g", {{"id", "legend"}});
        const auto entries = m_picture.colors.legend(m_tree.scale());
        double left = m_picture.graphWidth();
        for (const auto& [name, color] : entries | std::views::reverse) {
            const double width = estimatedWidth(name) + 4 * labelMargin;
            left -= width;
            const QRectF rect(left, m_picture.footerTop(), width, Picture::lineHeight - 1);
            startRect(rect, color);
            m_xml.writeEndElement();
            writeLabel(rect, 2 * labelMargin, name);
        }
        m_xml.writeEndElement();
    }

    /// Six numbers a box: rows down from the box before it, left edge from that box's, width, name (-1 for a
    /// filler), weights, colour. Lengths are in millionths of the width.
    QString encodedBoxes()
    {
        std::string text;
        const auto put = [&](int64_t number) { text.append(std::to_string(number)).push_back(' '); };
        int64_t lastRow = 0;
        int64_t lastLeft = 0;
        for (const FlameBox& box : layOutFlame(m_tree, m_picture.viewport, scriptWidth,
                                               m_options.leastWidth * scriptWidth / m_picture.graphWidth())) {
            const int64_t left = std::llround(box.left);
            put(box.node.depth - std::exchange(lastRow, box.node.depth));
            put(left - std::exchange(lastLeft, left));
            put(std::llround(box.left + box.width) - left);
            put(box.isFiller ? -1 : nameIndex(box.node));
            put(box.isFiller ? 0 : weightsIndex(box.node));
            put(colorIndex(box.isFiller ? m_picture.colors.filler() : m_fills.own(box.node)));
        }
        return QString::fromLatin1(text.data(), qsizetype(text.size())).trimmed();
    }

    [[nodiscard]] QString packedData(const QString& boxes) const
    {
        QJsonArray names;
        for (const QStringList& forms : m_names)
            names << QJsonArray::fromStringList(forms);
        QJsonArray matches;
        for (const auto& [label, index] : m_nameIndexes) {
            if (label < m_result.search->matchesLabel.size() && m_result.search->matchesLabel[label])
                matches << index;
        }
        const QJsonObject page = {{"margin", Picture::margin},
                                  {"row", Picture::lineHeight},
                                  {"font", Picture::fontSize},
                                  {"top", m_picture.graphTop},
                                  {"background", m_picture.colors.background().name()},
                                  {"width", m_picture.graphWidth()},
                                  {"span", scriptWidth},
                                  {"icicle", m_picture.rows.isIcicle},
                                  {"zoomDepth", int(m_picture.zoomDepth)},
                                  {"match", m_picture.colors.match().name()}};
        const QJsonObject words = {{"search", Tr::tr("Search (regular expression)")},
                                   {"matched", Tr::tr("%1 matched")},
                                   {"atLeast", Tr::tr("at least %1 matched")},
                                   {"reset", Tr::tr("Reset zoom")}};
        const QJsonObject search = {{"text", printable(m_result.view.search.text)},
                                    {"names", matches},
                                    {"share", formatShare(m_result.search->share)}};
        const QJsonObject data = {{"page", page},
                                  {"words", words},
                                  {"search", search},
                                  {"names", names},
                                  {"weights", QJsonArray::fromStringList({m_weights.begin(), m_weights.end()})},
                                  {"colors", m_colors},
                                  {"boxes", boxes}};
        constexpr int lengthBytes = 4; // Qt puts these before zlib's stream.
        const QByteArray packed = qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact), 4).mid(lengthBytes);
        return QString::fromLatin1(packed.toBase64());
    }

    static constexpr double scriptWidth = 1e6;

    const Result& m_result;
    const CallTree& m_tree;
    const ExportOptions& m_options;
    Picture m_picture;
    BoxFills m_fills;
    QXmlStreamWriter m_xml;
    std::vector<Node> m_namedNodes;
    std::vector<Node> m_weighedNodes;
    std::vector<QStringList> m_names;
    std::vector<QString> m_weights;
    QJsonArray m_colors;
    HashMap<LabelId, qsizetype> m_nameIndexes;
    HashMap<std::array<Weights, 2>, qsizetype> m_weightsIndexes;
    HashMap<QRgb, qsizetype> m_colorIndexes;
};

} // namespace

void writeSvg(const Result& result, const ExportOptions& options, QIODevice& output)
{
    QByteArray svg;
    SvgWriter(result, options, svg).write();
    output.write(svg);
}

} // namespace emberglass
