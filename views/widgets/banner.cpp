#include "widgets/banner.h"

#include "base/printable.h"
#include "base/tr.h"
#include "flame/colors.h"
#include "theme/icons.h"
#include "theme/palette.h"
#include "widgets/actions.h"
#include "widgets/fields.h"

#include <QAccessible>
#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace emberglass {

Banner::Banner(Tone tone)
    : m_tone(tone)
    , m_label(plainLabel())
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(m_label, 1);
    if (tone != Tone::Progress) {
        auto* dismiss = new QAction(iconOf(Glyph::Close), Tr::tr("Dismiss"), this);
        connect(dismiss, &QAction::triggered, this, &QWidget::hide);
        row->addWidget(buttonFor(dismiss));
    }
    hide();
}

void Banner::showMessage(const QString& text)
{
    constexpr qsizetype longest = 1'000;
    m_label->setText(printable(text.left(longest)));
    setAccessibleName(m_label->text());
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::addButton(const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, run);
    auto* row = static_cast<QHBoxLayout*>(layout());
    row->insertWidget(row->count() - (m_tone != Tone::Progress), button);
    m_buttons << button;
}

void Banner::removeButtons()
{
    qDeleteAll(std::exchange(m_buttons, {}));
}

void Banner::setProgress(double part)
{
    m_progress = part;
    update();
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const QColor color = m_tone == Tone::Error ? errorColor(palette())
        : m_tone == Tone::Hint                 ? palette().highlight().color()
                                               : accentColor(palette());
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().base().color(), color, 0.14));
    constexpr int thickness = 3;
    painter.fillRect(m_tone == Tone::Progress ? QRect(0, height() - thickness, int(width() * m_progress), thickness)
                                              : QRect(0, 0, thickness, height()),
                     color);
}

} // namespace emberglass
