#include "base/decimal.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "export/pagedata.h"
#include "flame/shortening.h"

#include <QFile>
#include <QMap>
#include <QXmlStreamWriter>

#include <ranges>

namespace emberglass {
namespace {

QString coordinate(double value)
{
    return toQString(decimalText(std::llround(value * 10), 1));
}

QString pageScript()
{
    QString script;
    for (const char* name : {"regex", "data", "search", "graph", "page"}) {
        if (QFile file(QStringLiteral(":/page/%1.js").arg(QLatin1String(name))); file.open(QIODevice::ReadOnly))
            script += QString::fromUtf8(file.readAll());
    }
    return script;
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
        , m_words(m_tree)
    {
    }

    void write()
    {
        for (const FlameBox& box : m_picture.boxes | std::views::filter(isLabelled)) {
            m_words.nameIndex(box.node);
            m_words.weightsIndex(box.node);
        }
        const PageData page(m_result, m_options, m_picture, m_words);
        m_words.workOut(m_options.stop);
        QString data;
        parallelFor(2, m_options.stop, [&](size_t task, size_t) {
            if (task == 0)
                data = page.packed();
            else
                writeShapes();
        });
        element("metadata", {{"id", "data"}}, data);
        start("script", {});
        m_xml.writeCDATA(pageScript());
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
        start("g", {{"id", "still"}, {"transform", QStringLiteral("translate(%1)").arg(Picture::margin)}});
        writeBoxes();
        element("text",
                {{"y", coordinate(Picture::titleBaseline)},
                 {"font-size", coordinate(Picture::titleFontSize)},
                 {"font-weight", "bold"}},
                m_picture.title);
        for (qsizetype line = 0; line < m_picture.captionLines.size(); ++line)
            element("text", {{"y", coordinate(Picture::captionBaseline(line))}, {"opacity", line == 0 ? "1" : ".75"}},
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

    static bool isLabelled(const FlameBox& box) { return !box.isFiller && box.width >= leastLabelledWidth; }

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
            const QStringList& forms = m_words.names()[m_words.nameIndex(box.node)];
            startRect(rect, fill);
            m_xml.writeTextElement("title", forms.front() + '\n' + m_words.weights()[m_words.weightsIndex(box.node)]);
            m_xml.writeEndElement();
            writeLabel(rect, labelMargin, fittingForm(forms, rect.width() - 2 * labelMargin, estimatedWidth));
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
        const auto entries = m_picture.colors.legend(m_tree.scale(), m_picture.hasFillers);
        double left = m_picture.graphWidth();
        for (const auto& [name, color] : entries | std::views::reverse) {
            const double width = estimatedWidth(name) + 4 * labelMargin;
            left -= width;
            const QRectF rect(left, m_picture.footerTop(), width, Picture::lineHeight - 1);
            startRect(rect, color);
            m_xml.writeEndElement();
            writeLabel(rect, 2 * labelMargin, name);
        }
        const QString hint = Tr::tr("Open this file in a browser to zoom by a click, and to search.");
        if (estimatedWidth(hint) < left)
            element("text", {{"y", coordinate(m_picture.footerTop() + Picture::fontSize)}, {"opacity", ".75"}}, hint);
        m_xml.writeEndElement();
    }

    const Result& m_result;
    const CallTree& m_tree;
    const ExportOptions& m_options;
    Picture m_picture;
    BoxFills m_fills;
    QXmlStreamWriter m_xml;
    BoxWords m_words;
};

} // namespace

void writeSvg(const Result& result, const ExportOptions& options, QIODevice& output)
{
    QByteArray svg;
    SvgWriter(*whatIsDrawn(result, options), options, svg).write();
    output.write(svg);
}

} // namespace emberglass
