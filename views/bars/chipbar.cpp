#include "bars/chipbar.h"

#include "base/printable.h"
#include "base/tr.h"
#include "base/units.h"
#include "filter/editing.h"
#include "items/table.h"
#include "theme/style.h"
#include "widgets/actions.h"
#include "widgets/fields.h"

#include <QLabel>
#include <QToolButton>

namespace emberglass {
namespace {

QString summaryOf(const Result& result)
{
    const CallTree& tree = *result.topDown;
    const WeightScale& scale = tree.scale();
    const Weights total = tree.total(tree.root());
    QString amount = scale.text(double(total.value));
    if (scale.isComparison)
        amount = QStringLiteral("%1 → %2").arg(scale.text(double(total.baseline)), amount);
    else if (scale.wholeMagnitude > 0)
        amount = Tr::tr("%1, %2 of all").arg(amount, formatShare(double(scale.magnitude.value) / scale.wholeMagnitude));
    // Where the measure is just "value", the type says what it is.
    return printable(toQString(scale.measure == "value" ? result.view.choice.type : scale.measure) + ": " + amount);
}

} // namespace

ChipBar::ChipBar(Session& session)
    : m_session(session)
{
    setAccessibleName(Tr::tr("Filters and transforms"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 14);
    connect(&session, &Session::resultChanged, this, &ChipBar::rebuild);
}

void ChipBar::addChip(const QString& text, const std::function<void(View&)>& remove)
{
    QAction* chip = addAction(actionText(text, 44) + QStringLiteral("  ×"), this, [this, remove] {
        if (!m_session.isBusy()) // Else the chip is of a view that has been left.
            m_session.changeView(remove);
    });
    chip->setIconText(chip->text());
    chip->setToolTip(plainToolTip(Tr::tr("Remove: %1").arg(printable(text))));
    auto* button = static_cast<QToolButton*>(widgetForAction(chip));
    button->setProperty(chipProperty, true);
    button->setAutoRaise(false);
    button->setFocusPolicy(Qt::TabFocus);
}

void ChipBar::rebuild()
{
    for (QAction* action : actions()) {
        removeAction(action);
        action->deleteLater();
    }
    const ResultPtr& result = m_session.result();
    if (!result)
        return;
    addWidget(mutedLabel(summaryOf(*result)));

    const View& view = result->view;
    const QStringList conditions = conditionsOf(view.choice.where);
    for (qsizetype i = 0; i < conditions.size(); ++i)
        addChip(conditions[i], [=](View& changed) {
            changed.choice.where = joinConditions(conditions.first(i) + conditions.mid(i + 1));
        });
    if (view.choice.range.isSet())
        addChip(describeRange(view.choice.range), [](View& changed) { changed.choice.range = {}; });
    for (const Transform& transform : view.shape.transforms)
        addChip(transform.description(), [=](View& changed) { std::erase(changed.shape.transforms, transform); });
    if (view.shape.showsHidden)
        addChip(Tr::tr("with hidden frames"), [](View& changed) { changed.shape.showsHidden = false; });
    for (const std::string& key : view.shape.groupBy)
        addChip(Tr::tr("grouped by %1").arg(toQString(key)),
                [=](View& changed) { std::erase(changed.shape.groupBy, key); });
    if (const Node zoomed = result->tree()->follow(view.zoom); zoomed.depth > 0)
        addChip(Tr::tr("zoomed to %1").arg(toQString(result->tree()->label(zoomed).name)),
                [](View& changed) { changed.zoom.clear(); });
}

} // namespace emberglass
