#include "window/welcomepage.h"

#include "base/tr.h"
#include "formats/registry.h"
#include "items/table.h"
#include "widgets/actions.h"
#include "widgets/fields.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace emberglass {

WelcomePage::WelcomePage(const Settings& settings)
    : m_settings(settings)
    , m_recent(new QVBoxLayout)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* logo = new QLabel;
    logo->setPixmap(QPixmap(":/icons/emberglass.png"));
    logo->setScaledContents(true);
    logo->setFixedSize(88, 88);
    QLabel* heading = plainLabel(Tr::tr("Drop a profile here"));
    QFont large = heading->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    heading->setFont(large);
    QLabel* formats
        = mutedLabel(listOfFormats() + '\n'
                     + Tr::tr("Plain or packed; one file, many, or a folder. You can paste folded stacks too."));
    formats->setWordWrap(true);
    formats->setAlignment(Qt::AlignCenter);
    formats->setFixedWidth(78 * fontMetrics().horizontalAdvance('0'));
    formats->setMinimumHeight(formats->heightForWidth(formats->width()));

    auto* open = new QPushButton(Tr::tr("Open…"));
    auto* sample = new QPushButton(Tr::tr("Try a sample recording"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(sample, &QPushButton::clicked, this, &WelcomePage::sampleRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    buttons->addWidget(sample);
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setSpacing(14);
    column->addStretch(2);
    for (QWidget* widget : {logo, heading, formats})
        column->addWidget(widget, 0, Qt::AlignHCenter);
    column->addLayout(buttons);
    m_recent->setSpacing(0);
    column->addLayout(m_recent);
    column->addStretch(3);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    while (const auto item = std::unique_ptr<QLayoutItem>(m_recent->takeAt(0)))
        delete item->widget();
    constexpr qsizetype mostShown = 6;
    for (const QString& path : m_settings.recentFiles.mid(0, mostShown)) {
        if (m_recent->count() == 0)
            m_recent->addWidget(mutedLabel(Tr::tr("Recent")), 0, Qt::AlignHCenter);
        auto* button = new QPushButton(actionText(QFileInfo(path).fileName()));
        button->setFlat(true);
        button->setCursor(Qt::PointingHandCursor);
        button->setToolTip(plainToolTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { Q_EMIT recentChosen(path); });
        m_recent->addWidget(button, 0, Qt::AlignHCenter);
    }
}

} // namespace emberglass
