#include "window/sharing.h"

#include "base/printable.h"
#include "export/csv.h"
#include "export/functionreport.h"
#include "export/output.h"
#include "items/tablemodel.h"
#include "session/commandline.h"
#include "theme/palette.h"
#include "widgets/itemview.h"
#include "window/workspace.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QIODevice>

namespace emberglass {
namespace {

void writeRows(const std::vector<TableColumn>& columns, std::span<const uint32_t> rows,
               const std::function<void(const QString&)>& write)
{
    QStringList cells;
    std::ranges::transform(columns, std::back_inserter(cells), &TableColumn::title);
    QString text = csvLine(cells);
    for (const uint32_t row : rows) {
        std::ranges::transform(columns, cells.begin(),
                               [row](const TableColumn& column) { return column.exactText(row); });
        text += csvLine(cells);
        constexpr qsizetype batchSize = 1 << 18;
        if (text.size() > batchSize)
            write(std::exchange(text, {}));
    }
    write(text);
}

/// The rows that a tree shows, from the top down.
std::vector<uint32_t> rowsShownBy(const ItemView& view, bool onlySelected)
{
    std::vector<uint32_t> rows;
    for (QModelIndex index = view.model()->index(0, 0); index.isValid(); index = view.indexBelow(index)) {
        if (!onlySelected || view.selectionModel()->isSelected(index))
            rows.push_back(uint32_t(view.columnModel().rowOf(index)));
    }
    return rows;
}

QString csvOfShownRows(const ItemView& view, bool onlySelected)
{
    QString text;
    writeRows(view.columnModel().table().columns, rowsShownBy(view, onlySelected),
              [&](const QString& part) { text += part; });
    return text;
}

} // namespace

Sharing::Sharing(Session& session, const Opener& opener, const Settings& settings, const Workspace& workspace)
    : m_session(session)
    , m_opener(opener)
    , m_settings(settings)
    , m_workspace(workspace)
{
}

ExportOptions Sharing::exportOptions() const
{
    ExportOptions options = m_opener.currentRequest().exported;
    m_workspace.describePicture(options);
    options.withPrivate |= m_withPrivate;
    options.stop = m_cancelling.get_token();
    return options;
}

std::function<ResultPtr(const std::stop_token&)> Sharing::resultMaker(const ExportFormat& format) const
{
    const Query query = {m_session.document().profile, m_session.view(), m_session.baseline().profile};
    return [query, format, previous = m_session.result()](const std::stop_token& stop) {
        return runQuery(queryForExport(query, format, {}), previous, stop);
    };
}

void Sharing::write(const QString& path, const std::function<QString(QIODevice&)>& writeContent)
{
    const auto work
        = [=, request = m_opener.currentRequest(), stop = m_cancelling.get_token()](const std::stop_token&) {
              QString omissions;
              writeOutput(path, inputsOf(request), [&](QIODevice& output) { omissions = writeContent(output); }, stop);
              return Tr::tr("Exported %1").arg(path) + (omissions.isEmpty() ? omissions : " · " + omissions);
          };
    m_writes.emplace_back().start(
        work,
        [this](const QString& message) {
            forgetEndedExports();
            Q_EMIT done(message);
        },
        [this](const QString& message) {
            forgetEndedExports();
            Q_EMIT failed(message);
        });
    constexpr int patienceMs = 300;
    QTimer::singleShot(patienceMs, this, [this, path] {
        if (!m_writes.empty())
            Q_EMIT exportTakesLong(Tr::tr("Exporting %1…").arg(QFileInfo(path).fileName()));
    });
}

void Sharing::forgetEndedExports()
{
    m_writes.remove_if([](const Job& job) { return !job.isRunning(); });
    if (m_writes.empty())
        Q_EMIT exportsEnded();
}

void Sharing::cancelExports()
{
    std::exchange(m_cancelling, {}).request_stop();
    m_writes.clear();
    Q_EMIT exportsEnded();
}

void Sharing::exportView(const QString& path, const QString& format)
{
    if (!m_session.result())
        return;
    try {
        const ExportFormat chosen = chooseExportFormat(format, path);
        write(path, [chosen, makeResult = resultMaker(chosen), options = exportOptions()](QIODevice& output) {
            const ResultPtr result = makeResult(options.stop);
            chosen.write(*result, options, output);
            return describeOmissions(*result, chosen, options);
        });
    } catch (const Error& failure) {
        Q_EMIT failed(failure.message());
    }
}

void Sharing::exportTable(const ItemView& view, const QString& path)
{
    const auto* model = qobject_cast<const TableModel*>(view.model());
    if (!model) {
        write(path, [text = csvOfShownRows(view, false)](QIODevice& output) {
            output.write(text.toUtf8());
            return QString();
        });
        return;
    }
    write(path, [shown = model->arrangement(), options = exportOptions()](QIODevice& output) {
        std::vector<TableColumn> columns = shown->table->columns;
        std::erase_if(columns, std::mem_fn(&TableColumn::isSourceText));
        QStringList omitted;
        std::erase_if(columns, [&](const TableColumn& column) {
            if (column.isPrivate && !options.withPrivate)
                omitted << column.title;
            return column.isPrivate && !options.withPrivate;
        });
        writeRows(columns, shown->depthFirst(), [&](const QString& text) {
            throwIfStopped(options.stop);
            output.write(text.toUtf8());
        });
        return describeOmissions(omitted);
    });
}

void Sharing::copyPicture()
{
    if (!m_session.result())
        return;
    const auto copy = [this](const QImage& image) {
        QGuiApplication::clipboard()->setImage(image);
        Q_EMIT done(Tr::tr("Copied"));
    };
    m_copying.start([result = resultMaker(chooseExportFormat("png", {})), options = exportOptions()](
                        const std::stop_token& stop) { return renderImage(*result(stop), options); },
                    copy, [this](const QString& message) { Q_EMIT failed(message); });
}

void Sharing::copyMarkdown()
{
    if (!m_session.result())
        return;
    m_copying.start(
        [result = resultMaker(chooseExportFormat("markdown", {}))](const std::stop_token& stop) {
            return functionReport(*result(stop), {ReportFormat::Markdown}, stop);
        },
        [this](const QString& text) { copyText(text); }, [this](const QString& message) { Q_EMIT failed(message); });
}

void Sharing::copyCommand()
{
    Request request = m_opener.currentRequest();
    request.symbols.paths += m_settings.symbolFolders;
    if (request.sources.isEmpty() || (m_session.baseline().profile && request.baselineSources.isEmpty()))
        Q_EMIT failed(Tr::tr("This profile did not come from a file, so no command can open it."));
    else
        copyText(shellCommand(QStringList{"emberglass"} + argumentsFor(request)));
}

void Sharing::copyRows(const ItemView& view)
{
    copyText(csvOfShownRows(view, true));
}

void Sharing::copyName()
{
    copyText(printable(m_session.selection().name));
}

void Sharing::copyStack()
{
    const FrameSelection& selection = m_session.selection();
    QStringList names;
    for (const std::string& name : selection.path.empty() ? FramePath{selection.name} : selection.path)
        names << printable(name);
    if (!selection.inverted) // The innermost first, as in a stack trace.
        std::ranges::reverse(names);
    copyText(names.join('\n'));
}

void Sharing::copyText(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT done(Tr::tr("Copied"));
}

} // namespace emberglass
