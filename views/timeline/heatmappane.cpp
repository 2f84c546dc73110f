#include "timeline/heatmappane.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "flame/colors.h"
#include "theme/palette.h"
#include "timeline/timeaxis.h"
#include "widgets/actions.h"
#include "widgets/itemview.h"
#include <QMouseEvent>
#include <QPainter>

namespace emberglass {

HeatMapPane::HeatMapPane(Session& session)
    : Pane(session, Follows::Result)
{
    setAccessibleName(Tr::tr("Heat map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    addLocalAction(this, Tr::tr("Clear the time range"), {Qt::Key_Escape},
                   [&session] { session.changeView([](View& view) { view.choice.range = {}; }); });
    connect(&session, &Session::viewChanged, this, qOverload<>(&QWidget::update));
}

void HeatMapPane::refresh(const ResultPtr& result)
{
    constexpr int64_t second = 1'000'000'000;
    constexpr int64_t mostColumns = 600;
    constexpr double century = 3e18; // Beyond it, a file's times are damaged.
    const TimeSpan whole = wholeSpan(*result);
    const EventType& type = *result->events().type;
    if (!type.hasTimes() || type.holdsSums || whole.length() > century) {
        clear();
        return;
    }
    const int64_t columnLength = second * ((whole.to - 1) / second / mostColumns + 1);
    const int64_t columns = (whole.to - 1) / columnLength + 1;
    const TimelineRequest request = {{0, columns * columnLength}, size_t(columns) * cellsInColumn};
    compute([=](const std::stop_token& stop) { return timelineOf(*result, request, stop); },
            [this, measure = result->events().measure](Timeline timeline) {
                m_span = timeline.span;
                m_cells = std::move(timeline.lanes.front().bins);
                m_describeWeight = [measure](double weight) { return printable(measure.text(weight)); };
                update();
            });
}

void HeatMapPane::clear()
{
    m_cells.clear();
    m_dragStart.reset();
    update();
}

QRectF HeatMapPane::plot() const
{
    const int left = 9 * fontMetrics().horizontalAdvance('0');
    const int line = fontMetrics().height();
    return {double(left), double(line + 4), double(std::max(1, width() - left - 8)),
            double(std::max(1, height() - 2 * line - 6))};
}

QRectF HeatMapPane::rectOf(size_t cell) const
{
    const QRectF area = plot();
    const size_t column = cell / cellsInColumn;
    const size_t row = cell % cellsInColumn;
    const auto xOf = [&](size_t edge) {
        return std::round(area.left() + area.width() * double(edge * cellsInColumn) / double(m_cells.size()));
    };
    const auto yOf
        = [&](size_t edge) { return std::round(area.bottom() - area.height() * double(edge) / cellsInColumn); };
    return {QPointF(xOf(column), yOf(row + 1)), QPointF(xOf(column + 1), yOf(row))};
}

size_t HeatMapPane::cellAt(const QPointF& point) const
{
    const QRectF area = plot();
    const auto partOf
        = [](double part, size_t count) { return std::min(count - 1, size_t(std::max(0.0, part) * double(count))); };
    return partOf((point.x() - area.left()) / area.width(), m_cells.size() / cellsInColumn) * cellsInColumn
        + partOf((area.bottom() - point.y()) / area.height(), cellsInColumn);
}

QPointF HeatMapPane::pointOf(int64_t time) const
{
    return m_cells.empty() ? QPointF() : rectOf(size_t(time / cellLength())).center();
}

TimeRange HeatMapPane::rangeOf(size_t first, size_t last) const
{
    return {int64_t(std::min(first, last)) * cellLength(), int64_t(std::max(first, last) + 1) * cellLength()};
}

void HeatMapPane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor base = palette().base().color();
    painter.fillRect(rect(), base);
    if (m_cells.empty()) {
        painter.end();
        paintPlaceholder(*this, Tr::tr("This view needs single events with times."));
        return;
    }
    const TimeRange& range = session().view().choice.range;
    const double greatest = std::ranges::max(m_cells, {}, &Tally::weight).weight;
    const QColor hottest = isDark(palette()) ? QColor(0xFFB060) : QColor(0xB8380A);
    for (size_t cell = 0; cell < m_cells.size(); ++cell) {
        const int64_t start = int64_t(cell) * cellLength();
        const bool isOutside = start + cellLength() <= range.from.value_or(0) || start >= range.to.value_or(m_span.to);
        const QColor fill
            = blend(base, hottest, m_cells[cell].weight > 0 ? 0.1 + 0.9 * m_cells[cell].weight / greatest : 0);
        painter.fillRect(rectOf(cell), isOutside ? blend(fill, palette().mid().color(), 0.55) : fill);
    }
    const QRectF area = plot();
    const int line = fontMetrics().height();
    painter.setPen(mutedTextColor(palette()));
    painter.drawText(QRectF(area.left(), 2, area.width(), line), Qt::AlignRight,
                     Tr::tr("The strongest cell has %1 in %2. Drag to choose a time range.")
                         .arg(m_describeWeight(greatest), formatQuantity(double(cellLength()), units::nanoseconds)));
    for (size_t row = 0; row < cellsInColumn; row += 10)
        painter.drawText(QRectF(0, rectOf(row).bottom() - line, area.left() - 6, line),
                         Qt::AlignRight | Qt::AlignBottom,
                         '+' + formatQuantity(double(row) * double(cellLength()), units::nanoseconds));
    const ProfilePtr& profile = session().document().profile;
    TimeAxis{m_span, area.left(), area.width(), profile ? profile->startDate : std::nullopt}.paint(painter, *this,
                                                                                                   area.bottom());
}

void HeatMapPane::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_cells.empty())
        return;
    const size_t cell = m_dragStart.emplace(cellAt(event->position()));
    session().changeView([&](View& view) { view.choice.range = rangeOf(cell, cell); });
}

void HeatMapPane::mouseMoveEvent(QMouseEvent* event)
{
    if (m_cells.empty())
        return;
    const size_t cell = cellAt(event->position());
    if (m_dragStart)
        session().changeView([&](View& view) { view.choice.range = rangeOf(*m_dragStart, cell); }, Session::Step::None);
    Q_EMIT hovered(describeRange(rangeOf(cell, cell)) + " · " + m_describeWeight(m_cells[cell].weight));
}

void HeatMapPane::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragStart.reset();
}

void HeatMapPane::leaveEvent(QEvent* /*event*/)
{
    Q_EMIT hovered({});
}

} // namespace emberglass
