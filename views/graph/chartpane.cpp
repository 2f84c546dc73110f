#include "graph/chartpane.h"

#include "base/printable.h"
#include "base/tr.h"
#include "widgets/layouts.h"
#include <QComboBox>

namespace emberglass {

ChartPane::ChartPane(Session& session)
    : Pane(session, Follows::Result)
    , m_threads(new QComboBox)
    , m_view(new ChartView)
{
    m_threads->setAccessibleName(Tr::tr("Thread"));
    m_threads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_threads->setMinimumContentsLength(32);
    setContent({controlRow({new QWidget, m_threads}), m_view});
    connect(m_threads, &QComboBox::activated, this, [this] {
        m_thread = m_threads->currentData().toULongLong();
        invalidate();
    });
    connect(m_view, &ChartView::picked, &session, &Session::select);
    connect(&session, &Session::selectionChanged, this,
            [this, &session] { m_view->setSelectedName(session.selection().name); });
    connect(&session, &Session::resultChanged, this, [this, &session] {
        if (session.result() && std::exchange(m_search, session.result()->view.search) != session.result()->view.search)
            invalidate();
    });
}

void ChartPane::refresh(const ResultPtr& result)
{
    recolor();
    compute(
        [result, thread = m_thread](const std::stop_token& stop) { return flameChartOf(*result, thread, stop); },
        [this, measure = result->events().measure](const FlameChart& chart) {
            constexpr size_t mostListed = 2000; // A filter reaches the others.
            m_threads->clear();
            for (const ChartThread& each :
                 std::span(chart.threads).first(std::min(chart.threads.size(), std::max(mostListed, chart.shown + 1))))
                m_threads->addItem(printable((each.name.empty() ? Tr::tr("(none)") : toQString(each.name)) + " · "
                                             + measure.text(each.weight)),
                                   qulonglong(each.key));
            m_threads->setCurrentIndex(int(chart.shown));
            m_view->setChart(chart.result);
        });
}

void ChartPane::recolor()
{
    m_view->setColors(session().view().colors);
}

void ChartPane::clear()
{
    m_threads->clear();
    m_view->setChart({});
}

} // namespace emberglass
