#include "timeline/threadsview.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "flame/colors.h"
#include "items/table.h"
#include "theme/palette.h"
#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <ranges>

namespace emberglass {
namespace {

constexpr size_t mostStripes = 8;

/// A folded pool shows its busiest threads, each as a stripe.
std::span<const ThreadRow* const> stripesOf(std::span<const ThreadRow* const> threads)
{
    return threads.first(std::min(threads.size(), mostStripes));
}

} // namespace

ThreadsView::ThreadsView(QScrollBar& scrollBar)
    : m_scrollBar(scrollBar)
{
    setAccessibleName(Tr::tr("Threads"));
    setMouseTracking(true);
    connect(&scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    listLines();
}

void ThreadsView::setThreads(std::shared_ptr<const ThreadRows> threads)
{
    m_threads = std::move(threads);
    rank();
}

void ThreadsView::setTime(const TimeSpan& span, const TimeRange& range)
{
    m_span = span;
    if (std::exchange(m_range, range) != range)
        rank();
    update();
}

TimeSpan ThreadsView::rankedSpan() const
{
    return {m_range.from.value_or(noTime), m_range.to.value_or(std::numeric_limits<int64_t>::max())};
}

void ThreadsView::rank()
{
    m_drag.reset();
    m_pools = m_threads ? m_threads->rankedPools(rankedSpan()) : std::vector<ThreadPool>();
    listLines();
}

void ThreadsView::listLines()
{
    m_lines.clear();
    for (const ThreadPool& pool : m_pools) {
        const bool isPool = pool.threads.size() > 1;
        m_lines.push_back({&pool, pool.threads, isPool});
        for (size_t thread = 0; isPool && m_openPools.contains(pool.name) && thread < pool.threads.size(); ++thread)
            m_lines.push_back({&pool, std::span(pool.threads).subspan(thread, 1), false});
    }
    constexpr int mostLines = 10;
    const int shown = std::min(int(m_lines.size()), mostLines);
    setFixedHeight(shown * lineHeight());
    m_scrollBar.setRange(0, int(m_lines.size()) - shown);
    m_scrollBar.setPageStep(shown);
    m_scrollBar.setVisible(m_scrollBar.maximum() > 0);
    update();
}

TimeAxis ThreadsView::axis() const
{
    const int names = roomForNames(*this);
    return {m_span, double(names), std::max(1.0, double(width() - names)),
            m_threads ? m_threads->profile->startDate : std::nullopt};
}

size_t ThreadsView::lineAt(double y) const
{
    return size_t(std::clamp(int(std::floor(y / lineHeight())) + m_scrollBar.value(), 0, int(m_lines.size()) - 1));
}

int ThreadsView::topOf(size_t line) const
{
    return (int(line) - m_scrollBar.value()) * lineHeight();
}

QPointF ThreadsView::pointOf(std::string_view name, int64_t time) const
{
    const auto line = std::ranges::find(m_lines, name, &Line::name);
    return line == m_lines.end() ? QPointF()
                                 : QPointF(axis().xOf(time), topOf(line - m_lines.begin()) + lineHeight() / 2.0);
}

void ThreadsView::paintLine(QPainter& painter, size_t index) const
{
    const Line& line = m_lines[index];
    const TimeAxis time = axis();
    const FlameColors colors = {.isDark = isDark(palette())};
    const QColor base = palette().base().color();
    std::array<QRgb, threadStateNames.size()> fills = {};
    for (size_t state = 0; state < fills.size(); ++state)
        fills[state] = (m_threads->hasStates ? colors.ofState(ThreadState(state)) : accentColor(palette())).rgb();
    const QRgb idle = blend(base, palette().text().color(), 0.06).rgb();

    const std::span<const ThreadRow* const> stripes = stripesOf(line.threads);
    QImage image(int(time.width), int(stripes.size()), QImage::Format_RGB32);
    std::vector<const ThreadSlice*> slices(image.width());
    for (int stripe = 0; stripe < image.height(); ++stripe) {
        stripes[stripe]->sample(m_span, slices);
        std::ranges::transform(slices, reinterpret_cast<QRgb*>(image.scanLine(stripe)),
                               [&, none = base.rgb()](const ThreadSlice* slice) {
                                   return !slice ? none : slice->isIdle ? idle : fills[size_t(slice->state)];
                               });
    }
    painter.drawImage(QRectF(time.left, topOf(index), time.width, lineHeight() - 1), image);

    const bool isMember = !line.isHeading && line.pool->threads.size() > 1;
    const QRectF room(isMember ? 22 : 6, topOf(index), time.left - (isMember ? 28 : 12), lineHeight());
    const QString name = line.name().empty() ? Tr::tr("(none)") : printable(line.name());
    const QString title = !line.isHeading
        ? name
        : QStringLiteral("%1 %2 (%3)")
              .arg(m_openPools.contains(line.name()) ? "▾" : "▸", name, QString::number(line.threads.size()));
    const double busy = line.isHeading ? line.pool->busyTime : line.threads[0]->busyTime(rankedSpan());
    // Samples with no period have no length to speak of.
    const bool knowsTime = m_threads->type->findLength() || m_threads->type->longestPeriod > 0;
    const QString amount = busy > 0 && knowsTime ? formatQuantity(busy, units::nanoseconds) : QString();
    painter.setPen(palette().text().color());
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(title, Qt::ElideMiddle,
                                              int(room.width()) - fontMetrics().horizontalAdvance(amount + ' ')));
    painter.setPen(mutedTextColor(palette()));
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, amount);
}

void ThreadsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_lines.empty())
        return;
    for (size_t line = lineAt(0); line <= lineAt(height() - 1); ++line)
        paintLine(painter, line);
    axis().paintRange(painter, *this, m_range, height());
    if (m_drag) {
        const auto [first, last] = std::minmax({lineAt(m_drag->y1()), lineAt(m_drag->y2())});
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(QRectF(QPointF(m_drag->x1(), topOf(first)), QPointF(m_drag->x2(), topOf(last + 1))));
    }
}

std::pair<const ThreadRow*, const ThreadSlice*> ThreadsView::sliceAt(const QPointF& point) const
{
    const TimeAxis time = axis();
    if (m_lines.empty() || point.x() < time.left || point.x() >= time.left + time.width)
        return {};
    const size_t line = lineAt(point.y());
    const std::span<const ThreadRow* const> stripes = stripesOf(m_lines[line].threads);
    const double part = std::clamp((point.y() - topOf(line)) / lineHeight(), 0.0, 0.999);
    const ThreadRow* thread = stripes[size_t(part * double(stripes.size()))];
    std::vector<const ThreadSlice*> slices(size_t(time.width));
    thread->sample(m_span, slices);
    return {thread, slices[size_t(point.x() - time.left)]};
}

QStringList ThreadsView::describeSlice(const QPointF& point) const
{
    const auto [thread, slice] = sliceAt(point);
    if (!slice)
        return {};
    QStringList head = {printable(thread->name), axis().describe(point.x())};
    if (m_threads->hasStates) {
        head << (slice->isIdle ? Tr::tr("Idle") : describeState(slice->state)) + ", "
                + formatQuantity(double(slice->end) - double(slice->start), units::nanoseconds);
    }
    QStringList lines = {head.join(QStringLiteral(" · "))};
    constexpr qsizetype mostFrames = 16;
    const CodeTables& code = m_threads->profile->code;
    for (const LocationId location : m_threads->profile->stacks->runs[slice->stack] | std::views::reverse) {
        for (const Frame& frame : code.framesAt(location) | std::views::reverse) {
            if (lines.size() > mostFrames)
                return lines << QStringLiteral("…");
            if (!frame.hidden)
                lines << (code.hasName(frame) ? printable(code.strings[code.readables[frame.function].name])
                                              : printable(code.frameName(location, frame)));
        }
    }
    return lines;
}

bool ThreadsView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QStringList lines = describeSlice(help->pos());
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

void ThreadsView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_lines.empty())
        return;
    if (event->position().x() >= axis().left) {
        m_drag = QLineF(event->position(), event->position());
    } else if (const Line line = m_lines[lineAt(event->position().y())]; !line.isHeading) {
        Q_EMIT chosen({line.name()}, m_range);
    } else {
        if (m_openPools.erase(line.name()) == 0)
            m_openPools.insert(line.name());
        listLines();
    }
}

void ThreadsView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        m_drag->setP2(event->position());
        update();
        return;
    }
    const bool isOnName = event->position().x() < axis().left;
    setCursor(isOnName ? Qt::PointingHandCursor : Qt::CrossCursor);
    const QStringList lines = describeSlice(event->position());
    Q_EMIT hovered(
        isOnName ? Tr::tr("The time is that in which it was not idle. Click to open a pool, or to keep one thread.")
            : lines.isEmpty() ? Tr::tr("Drag to keep some threads and a time range.")
                              : lines.mid(0, 2).join(QStringLiteral(" · ")));
}

void ThreadsView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const std::optional<QLineF> drag = std::exchange(m_drag, {});
    update();
    constexpr double leastDrag = 4;
    if (!drag || std::abs(drag->dx()) < leastDrag)
        return;
    const auto [from, to] = std::minmax({axis().timeAt(drag->x1()), axis().timeAt(drag->x2())});
    const auto [first, last] = std::minmax({lineAt(drag->y1()), lineAt(drag->y2())});
    std::vector<std::string> names;
    for (const Line& line : std::span(m_lines).subspan(first, last - first + 1))
        std::ranges::transform(line.threads, std::back_inserter(names), &ThreadRow::name);
    if (from < to)
        Q_EMIT chosen(names, {from, to});
}

void ThreadsView::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered({});
}

void ThreadsView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() == Qt::NoModifier && event->angleDelta().x() == 0) {
        QCoreApplication::sendEvent(&m_scrollBar, event);
        return;
    }
    const auto [from, to] = axis().afterWheel(*event);
    Q_EMIT spanWanted(from, to);
}

} // namespace emberglass
