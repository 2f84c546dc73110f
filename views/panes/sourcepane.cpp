#include "panes/sourcepane.h"

#include "base/error.h"
#include "base/printable.h"
#include "theme/icons.h"
#include "theme/palette.h"
#include "widgets/actions.h"
#include "widgets/elidedlabel.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QFontDatabase>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QToolButton>

namespace emberglass {
namespace {

using Listing = SourcePane::Listing;

class CodeDelegate : public QStyledItemDelegate {
public:
    explicit CodeDelegate(TableModel& model)
        : QStyledItemDelegate(&model)
        , m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // By Token::Kind.
        constexpr std::array<QRgb, 4> light = {0x7B2FB5, 0x1B7A3A, 0x0B63C5, 0x767B85};
        constexpr std::array<QRgb, 4> dark = {0xCF9BF5, 0x8BD49C, 0x7FB8FA, 0x8C929C};
        const size_t row = m_model.rowOf(index);

        const QString text = index.data().toString();
        const Listing& listing = *TableSource<Listing>::of(m_model).data;
        QStringView open = listing.openAtLines[row];
        QList<QTextLayout::FormatRange> formats;
        for (const Token& token : listing.syntax.tokensOf(text, open)) {
            formats.push_back({int(token.begin), int(token.end - token.begin), {}});
            formats.back().format.setForeground(QColor((isDark(option.palette) ? dark : light)[size_t(token.kind)]));
        }
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(option.font.pointSizeF());
        QTextLayout layout(text, font);
        layout.setFormats(formats);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        painter->save();
        painter->setClipRect(option.rect);
        painter->setPen(option.palette.text().color());
        layout.draw(painter,
                    QPointF(option.rect.left() + 8, option.rect.top() + (option.rect.height() - line.height()) / 2));
        painter->restore();
    }

private:
    const TableModel& m_model;
};

TablePtr listSource(const ResultPtr& result, const FrameSelection& frame, const SourcePane::Finder& find,
                    const SourcePane::Choices& choices, const std::stop_token& stop)
{
    std::vector<FrameRef> frameRefs = hottestFramesByFile(*result, frame, stop);
    std::erase_if(frameRefs, [](const FrameRef& each) { return each.function().file == 0 && each.frame->line == 0; });
    if (frameRefs.empty())
        return {};
    auto listing = std::make_shared<Listing>();
    for (const FrameRef& each : frameRefs) {
        const StringId host = each.function().host;
        listing->files << (host ? toQString(each.text(host)) + ':' : QString())
                + toQString(each.text(each.function().file));
    }
    listing->chosenFile = int(std::max<qsizetype>(0, listing->files.indexOf(choices.file)));
    const FrameRef* frameRef = &frameRefs[listing->chosenFile];
    const Function& function = frameRef->function();
    const bool isAllowed = choices.allowedFile == listing->files[listing->chosenFile];
    std::optional<SourceText> source = find && function.file != 0
        ? find(*frameRef->profile, function.host, function.file, isAllowed, stop)
        : std::nullopt;
    listing->path = toQString(frameRef->text(function.file));
    listing->origin = source ? source->origin
        : function.file != 0 ? Tr::tr("%1 was not found").arg(listing->path)
                             : Tr::tr("The profile does not name the file");
    listing->diskPath = source ? source->diskPath : QString();
    listing->isEmbedded = source && source->isEmbedded;
    listing->needsConsent = source && source->withheld == SourceText::Withheld::NotNamedAsSource;
    if (source && source->withheld != SourceText::Withheld::No)
        source.reset();
    listing->syntax = Syntax(listing->path);
    listing->hottestLine = frameRef->frame->line;
    listing->lines
        = sourceLines(lineTotals(*result, *frameRef, choices.ofWholeFile || !result->view.shape.hasBoxPerFrame(), stop),
                      source ? std::optional(source->text) : std::nullopt);
    QStringView open;
    for (size_t row = 0; row < listing->lines.size(); ++row) {
        throwIfStopped(stop);
        listing->openAtLines.push_back(open);
        if (source)
            static_cast<void>(listing->syntax.tokensOf(listing->lines[row].text, open));
        if (listing->lines[row].weights)
            listing->hotRows.push_back(row);
    }
    std::ranges::stable_sort(listing->hotRows, std::greater(), [&](size_t row) {
        return std::abs(result->scale().change(listing->lines[row].weights->total));
    });
    return TableSource<Listing>{result, listing}.attachedTo(sourceTable(result->scale(), {listing, &listing->lines}));
}

} // namespace

SourcePane::SourcePane(Session& session)
    : Pane(session, Follows::ResultAndSelection)
    , m_model(addModel())
    , m_list(new ItemView(m_model, Tr::tr("Source")))
    , m_origin(new ElidedLabel(QPalette::PlaceholderText))
    , m_files(new QComboBox)
    , m_scope(new QComboBox)
    , m_codeDelegate(new CodeDelegate(m_model))
    , m_locate(addLocalAction(m_list, Tr::tr("Locate…"), {}, [this] { Q_EMIT locateRequested(listed().data->path); }))
    , m_edit(addLocalAction(m_list, Tr::tr("Open in editor"), {Qt::Key_O}, [this] {
        const QModelIndex current = m_list->currentIndex();
        Q_EMIT editorRequested(listed().data->diskPath,
                               int(current.isValid() ? listed().data->lines[m_model.rowOf(current)].number : 1));
    }))
{
    QAction* previous = addLocalAction(m_list, Tr::tr("Hotter line"), {Qt::Key_P}, [this] { stepThroughHotLines(-1); });
    QAction* next
        = addLocalAction(m_list, Tr::tr("Next hottest line"), {Qt::Key_N}, [this] { stepThroughHotLines(1); });
    previous->setIcon(iconOf(Glyph::Up));
    next->setIcon(iconOf(Glyph::Down));
    m_locate->setIconText(m_locate->text());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_allow = addLocalAction(m_list, Tr::tr("Show it anyway"), {}, [this] {
        m_choices.allowedFile = listed().data->files[listed().data->chosenFile];
        invalidate();
    });
    m_allowButton = buttonFor(m_allow);
    m_files->setAccessibleName(Tr::tr("The function's files"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_files, &QComboBox::activated, this, [this] {
        m_choices.file = m_files->currentData().toString();
        invalidate();
    });
    m_scope->setAccessibleName(Tr::tr("Whose weights the lines show"));
    m_scope->addItems({Tr::tr("Weights of this function"), Tr::tr("Weights of the whole file")});
    connect(m_scope, &QComboBox::activated, this, [this](int index) {
        m_choices.ofWholeFile = index == 1;
        invalidate();
    });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (!std::exchange(m_choices.file, {}).isEmpty())
            invalidate();
    });
    connect(&session, &Session::documentChanged, this, [this] { m_choices.allowedFile.clear(); });
    m_controls = controlRow({m_origin, m_allowButton, m_files, m_scope, buttonFor(previous), buttonFor(next),
                             buttonFor(m_locate), buttonFor(m_edit)});
    setContent({m_controls, m_list});
    connect(m_list, &ItemView::refilled, this, &SourcePane::showListing);
    showListing();
}

void SourcePane::setFinder(Finder finder)
{
    m_finder = std::move(finder);
    invalidate();
}

void SourcePane::refresh(const ResultPtr& result)
{
    if (session().selection().isEmpty()) {
        clear();
        return;
    }
    compute([result, frame = session().selection(), find = m_finder, choices = m_choices](
                const std::stop_token& stop) { return listSource(result, frame, find, choices, stop); },
            [this](TablePtr table) { m_model.setTable(std::move(table)); });
}

void SourcePane::clear()
{
    m_model.setTable({});
}

void SourcePane::showListing()
{
    const Listing* listing = listed().data.get();
    m_controls->setVisible(listing);
    m_origin->setText(listing ? printable(listing->origin) : QString());
    m_locate->setEnabled(listing && !listing->path.isEmpty() && !listing->isEmbedded);
    m_edit->setEnabled(listing && !listing->diskPath.isEmpty());
    m_allow->setVisible(listing && listing->needsConsent);
    m_allowButton->setVisible(m_allow->isVisible());
    m_list->setPlaceholder(session().selection().isEmpty() ? Tr::tr("Select a frame to see its source.")
                                                           : Tr::tr("The view has no file or line for this frame."));
    if (!listing)
        return;
    m_files->clear();
    for (const QString& file : listing->files)
        m_files->addItem(printable(file.section('/', -2)), file);
    m_files->setCurrentIndex(listing->chosenFile);
    m_files->setVisible(listing->files.size() > 1);
    m_scope->setEnabled(listed().result->view.shape.hasBoxPerFrame());
    m_scope->setCurrentIndex(m_choices.ofWholeFile || !m_scope->isEnabled());
    // A comparison has too many numbers to put them all before the code.
    m_list->setColumnOrder(listed().result->scale().isComparison ? QStringList{"total", "line", "code", "self"}
                                                                 : QStringList{"self", "total", "line", "code"});
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_list->setItemDelegateForColumn(column,
                                         column == m_model.table().positionOf("code") ? m_codeDelegate : nullptr);
    m_list->mark(m_model.find([&](size_t row) { return listing->lines[row].number == listing->hottestLine; }),
                 QAbstractItemView::PositionAtCenter);
}

void SourcePane::stepThroughHotLines(int direction)
{
    if (!listed().data || listed().data->hotRows.empty())
        return;
    const std::vector<size_t>& rows = listed().data->hotRows;
    const auto current = m_list->currentIndex().isValid()
        ? std::ranges::find(rows, m_model.rowOf(m_list->currentIndex()))
        : rows.end();
    const size_t wanted
        = rows[current == rows.end() ? 0 : (current - rows.begin() + direction + rows.size()) % rows.size()];
    m_list->mark(m_model.find([&](size_t row) { return row == wanted; }), QAbstractItemView::PositionAtCenter);
}

} // namespace emberglass
