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
    auto* subject = new ElidedLabel;
    auto* mode = new QComboBox;
    mode->setAccessibleName(Tr::tr("What is compared"));
    mode->addItems({Tr::tr("Weights"), Tr::tr("Shares")});
    auto* widths = new QComboBox;
    widths->setAccessibleName(Tr::tr("Widths"));
    for (const ViewOption::Choice& choice : viewOption("widths").choices)
        widths->addItem(choice.menuText);
    auto* swap = new QPushButton(Tr::tr("Swap"));
    auto* end = new QPushButton(Tr::tr("End comparison"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 4, 2);
    row->addWidget(subject, 1);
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
        subject->setText(isSame
                             ? Tr::tr("This view is pinned as the baseline. Now change the filter or the time range.")
                             : describeComparison(*result));
        mode->setCurrentIndex(result->view.comparesShares);
        widths->setCurrentIndex(int(result->view.widths));
        // A file that is itself a comparison has no baseline to take away.
        swap->setVisible(result->view.baseline.has_value());
        end->setVisible(result->view.baseline.has_value());
    });
    hide();
}

} // namespace emberglass
