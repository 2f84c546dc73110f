#include "window/dropoverlay.h"

#include "base/tr.h"
#include "flame/colors.h"
#include "theme/palette.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace emberglass {

QStringList localPathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

DropOverlay::DropOverlay(QWidget& window, std::function<bool()> hasProfile)
    : QWidget(&window)
    , m_hasProfile(std::move(hasProfile))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

QRect DropOverlay::rectOf(Target target) const
{
    const QRect all = parentWidget()->rect().adjusted(20, 20, -20, -20);
    if (!m_hasProfile())
        return target == Target::Open ? all : QRect();
    const int split = all.width() * 2 / 3;
    const int middle = all.height() * 3 / 5;
    if (target == Target::Open)
        return all.adjusted(0, 0, split - all.width() - 8, 0);
    return target == Target::Compare ? all.adjusted(split + 8, 0, 0, middle - all.height() - 8)
                                     : all.adjusted(split + 8, middle + 8, 0, 0);
}

DropOverlay::Target DropOverlay::targetAt(const QPoint& point) const
{
    return rectOf(Target::Compare).contains(point) ? Target::Compare
        : rectOf(Target::Symbols).contains(point)  ? Target::Symbols
                                                   : Target::Open;
}

bool DropOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::DragLeave)
        hide();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto& drag = static_cast<QDropEvent&>(*event);
    const QStringList paths = localPathsIn(*drag.mimeData());
    if (paths.isEmpty())
        return false;
    drag.setDropAction(Qt::CopyAction); // A file manager deletes what it is told was moved.
    drag.accept();
    m_target = targetAt(drag.position().toPoint());
    setGeometry(parentWidget()->rect());
    setVisible(event->type() != QEvent::Drop);
    raise();
    update();
    if (event->type() == QEvent::Drop)
        Q_EMIT dropped(paths, m_target);
    return true;
}

void DropOverlay::paintEvent(QPaintEvent* /*event*/)
{
    const std::array<std::pair<QString, QString>, 3> texts = {{
        {Tr::tr("Open"), Tr::tr("Several files, or a folder, merge into one profile.")},
        {Tr::tr("Compare"), Tr::tr("It becomes the baseline of the open profile.")},
        {Tr::tr("Symbols and sources"), Tr::tr("Binaries, debug files, source folders and jars.")},
    }};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor veil = palette().window().color();
    veil.setAlpha(225);
    painter.fillRect(rect(), veil);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2);
    for (const Target target : {Target::Open, Target::Compare, Target::Symbols}) {
        const QRect zone = rectOf(target);
        if (zone.isEmpty())
            continue;
        const bool isAimedAt = target == m_target;
        painter.setPen(QPen(isAimedAt ? accentColor(palette()) : mutedTextColor(palette()), 2,
                            isAimedAt ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(blend(palette().base().color(), accentColor(palette()), isAimedAt ? 0.14 : 0));
        painter.drawRoundedRect(zone, 12, 12);
        painter.setPen(palette().text().color());
        painter.setFont(large);
        painter.drawText(zone.adjusted(8, 0, -8, -zone.height() / 2),
                         Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, texts[size_t(target)].first);
        painter.setFont(font());
        painter.drawText(zone.adjusted(8, zone.height() / 2 + 8, -8, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         texts[size_t(target)].second);
    }
}

} // namespace emberglass
