#pragma once

#include "export/options.h"
#include "flame/flamepainter.h"
#include "query/query.h"

class QIODevice;
class QImage;

namespace emberglass {

/// The still picture that SVG and PNG share: a title, a caption, the graph, and a footer.
struct Picture {
    Picture(const Result& result, const ExportOptions& options);

    static constexpr int margin = 10;
    static constexpr int fontSize = 12;
    static constexpr int titleFontSize = 16;
    static constexpr int titleBaseline = 26;
    static constexpr int lineHeight = 17;

    QString title;
    QStringList paragraphs; ///< Of the caption. The first is the headline.
    QStringList captionLines; ///< Those wrapped, and then what holds only for the still picture.
    FlameColors colors;
    Viewport viewport;
    uint32_t zoomDepth = 0;
    std::vector<FlameBox> boxes;
    bool hasFillers = false;
    FlameRows rows;
    int width = 0;
    int graphTop = 0;
    int height = 0;

    [[nodiscard]] int graphWidth() const { return width - 2 * margin; }
    [[nodiscard]] static int captionBaseline(qsizetype line) { return titleBaseline + 3 + lineHeight * int(line + 1); }
    [[nodiscard]] int footerTop() const { return height - margin - lineHeight; }
};

/// The width of text in the pictures' font. An SVG's font is the reader's, so this errs on the wide side.
[[nodiscard]] double estimatedWidth(const QString& text);

/// The result itself, or its flame chart. Throws a UsageError if there can be none.
[[nodiscard]] ResultPtr whatIsDrawn(const Result& result, const ExportOptions& options);

void writeSvg(const Result& result, const ExportOptions& options, QIODevice& output);
/// Needs a QGuiApplication, for its fonts.
[[nodiscard]] QImage renderImage(const Result& answer, const ExportOptions& options);

} // namespace emberglass
