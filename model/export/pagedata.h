#pragma once

#include "export/boxwords.h"
#include "export/picture.h"

#include <QJsonArray>

namespace emberglass {

/// What the script in an SVG draws from: the boxes of the whole view, finer than the still picture's, and their words.
/// `resources/page/data.js` reads it.
class PageData {
public:
    /// Numbers what it needs in `words`.
    PageData(const Result& result, const ExportOptions& options, const Picture& picture, BoxWords& words);

    /// JSON, packed with zlib and then Base64. The words must have been worked out.
    [[nodiscard]] QString packed() const;

private:
    [[nodiscard]] int64_t scaled(Offset offset) const;
    void encodeBoxes(std::span<const FlameBox> boxes, BoxWords& words);
    void encodeThinFrames(std::span<const FlameBox> boxes, double leastWidth, BoxWords& words);

    const Result& m_result;
    const CallTree& m_tree;
    const Picture& m_picture;
    const BoxWords& m_words;
    double m_span; ///< The width of the root, in the whole numbers that lengths are given in.
    std::string m_boxes;
    std::string m_thinStacks;
    double m_thinStep = 0;
    QJsonArray m_colors;
    qint64 m_zoomed = 0;
};

} // namespace emberglass
