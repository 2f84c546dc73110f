#include "widgets/elidedlabel.h"

#include <QPainter>

namespace emberglass {

ElidedLabel::ElidedLabel(QPalette::ColorRole role)
{
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width()));
}

} // namespace emberglass
