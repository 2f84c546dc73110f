#include "bars/comparebar.h"

#include "base/tr.h"
#include "flame/captions.h"
#include "session/options.h"
#include "widgets/elidedlabel.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace emberglass {

CompareBar::CompareBar(Session& session)
{
    auto* headline = new QLabel;
    headline->setTextFormat(Qt::PlainText);
    headline->setWordWrap(true);
    QFont bold = headline->font();
    bold.setBold(true);
    headline->setFont(bold);
    auto* before = new ElidedLabel;
    auto* after = new ElidedLabel;
    auto* mode = new QComboBox;
    mode->setAccessibleName(Tr::tr("What is compared"));
    mode->addItems({Tr::tr("Weights"), Tr::tr("Shares")});
    auto* widths = new QComboBox;
    widths->setAccessibleName(Tr::tr("Widths"));
    for (const ViewOption::Choice& choice : viewOption("widths").choices)
        widths->addItem(choice.menuText);
    auto* swap = new QPushButton(Tr::tr("Swap"));
    auto* end = new QPushButton(Tr::tr("End comparison"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 4, 4);
    column->setSpacing(2);
    column->addWidget(headline);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    auto* sides = new QVBoxLayout;
    sides->addWidget(before);
    sides->addWidget(after);
    row->addLayout(sides, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{mode, widths, swap, end})
        row->addWidget(control);

    connect(mode, &QComboBox::activated, this,
            [&session](int index) { session.changeView([&](View& view) { view.comparesShares = index == 1; }); });
    connect(widths, &QComboBox::activated, this,
            [&session](int index) { session.changeView([&](View& view) { view.widths = Widths(index); }); });
    connect(swap, &QPushButton::clicked, &session, &Session::swapWithBaseline);
    connect(end, &QPushButton::clicked, &session, &Session::endComparison);
    connect(&session, &Session::resultChanged, this, [=, this, &session] {
        const ResultPtr& result = session.result();
        setVisible(result && result->scale().isComparison);
        if (isHidden())
            return;
        const bool isSame = result->events().profile == result->sides[1]->profile
            && result->events().choice == result->sides[1]->choice;
        headline->setText(
            isSame ? Tr::tr("This view is pinned as the baseline. Now change the filter, the time range or the type.")
                   : headlineOf(*result));
        before->setText(describeSide(*result, 1));
        after->setText(describeSide(*result, 0));
        mode->setCurrentIndex(result->view.comparesShares);
        widths->setCurrentIndex(int(result->view.widths));
        // A file that is itself a comparison has no baseline to take away.
        swap->setVisible(result->view.baseline.has_value());
        end->setVisible(result->view.baseline.has_value());
    });
    hide();
}

} // namespace emberglass
