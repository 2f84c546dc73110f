#include "window/dialogs.h"

#include "base/printable.h"
#include "base/tr.h"
#include "widgets/actions.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace emberglass {
namespace {

QFileDialog* newFileDialog(QWidget& window, const Settings& settings, const QString& title)
{
    const QString last = settings.recentFiles.value(0);
    auto* dialog = new QFileDialog(&window, title, last.isEmpty() ? QString() : QFileInfo(last).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QDialog* newDialog(QWidget& window, const QString& title, QLayout* content, QDialogButtonBox::StandardButtons buttons)
{
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addLayout(content);
    column->addWidget(box);
    return dialog;
}

} // namespace

void showOpenDialog(QWidget& window, const Settings& settings, const QString& title, QFileDialog::FileMode mode,
                    const std::function<void(const QStringList&)>& use)
{
    QFileDialog* dialog = newFileDialog(window, settings, title);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &window, use);
    dialog->open();
}

void showSaveDialog(QWidget& window, const Settings& settings, const QString& title, const QString& suggestedStem,
                    const QList<FileKind>& kinds, const std::function<void(const QString&, qsizetype)>& use)
{
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << kind.description + " (*." + kind.extensions.join(" *.") + ')';
    QFileDialog* dialog = newFileDialog(window, settings, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.front().extensions.front());
    dialog->selectFile(suggestedStem + '.' + dialog->defaultSuffix());
    const auto chosenKind = [=] { return std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter())); };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=] { dialog->setDefaultSuffix(kinds[chosenKind()].extensions.front()); });
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, [=](const QString& path) {
        const auto named = std::ranges::find_if(kinds, [&](const FileKind& kind) {
            return std::ranges::any_of(kind.extensions, [&](const QString& extension) {
                return path.endsWith('.' + extension, Qt::CaseInsensitive);
            });
        });
        use(path, named == kinds.end() ? chosenKind() : named - kinds.begin());
    });
    dialog->open();
}

void showSettingsDialog(QWidget& window, SettingsStore& store, const std::function<void()>& changed)
{
    const Settings& before = store.current();
    auto* form = new QFormLayout;
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    const auto addFolders = [&](const QString& label, const QStringList& folders) {
        auto* field = new QPlainTextEdit(folders.join('\n'));
        field->setTabChangesFocus(true);
        auto* add = new QPushButton(Tr::tr("Add…"));
        add->setAutoDefault(false);
        QObject::connect(add, &QPushButton::clicked, field, [field, &store] {
            showOpenDialog(*field->window(), store.current(), Tr::tr("Add…"), QFileDialog::Directory,
                           [field](const QStringList& paths) { field->appendPlainText(paths.value(0)); });
        });
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        row->addWidget(add, 0, Qt::AlignTop);
        form->addRow(label, row);
        field->setAccessibleName(label);
        return field;
    };
    QPlainTextEdit* symbols
        = addFolders(Tr::tr("Folders with binaries and debug files, one on each line:"), before.symbolFolders);
    QPlainTextEdit* sources
        = addFolders(Tr::tr("Folders and jars with source files, one on each line:"), before.sourceFolders);
    auto* editor = new QLineEdit(before.editor);
    editor->setPlaceholderText("code --goto %f:%l");
    form->addRow(Tr::tr("Editor, with %f for the file and %l for the line:"), editor);
    QDialog* dialog = newDialog(window, Tr::tr("Settings"), form, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(dialog, &QDialog::accepted, &window, [=, &store] {
        store.update([&](Settings& settings) {
            settings.symbolFolders = symbols->toPlainText().split('\n', Qt::SkipEmptyParts);
            settings.sourceFolders = sources->toPlainText().split('\n', Qt::SkipEmptyParts);
            settings.editor = editor->text();
        });
        changed();
    });
    dialog->resize(560, 400);
    dialog->open();
}

void showShortcutSheet(QWidget& window)
{
    auto* sheet = new QTreeWidget;
    sheet->setHeaderHidden(true);
    sheet->setColumnCount(2);
    QHash<QString, QTreeWidgetItem*> groups;
    const auto add = [&](const QString& group, const QString& text, const QString& keys) {
        if (!groups.contains(group))
            groups[group] = new QTreeWidgetItem(sheet, {group});
        groups[group]->addChild(new QTreeWidgetItem({text, keys}));
    };
    const QString flame = Tr::tr("Flame graph");
    add(flame, Tr::tr("Walk the frames"), Tr::tr("Arrows"));
    add(flame, Tr::tr("Zoom to this frame"), Tr::tr("Enter, or a double click"));
    add(flame, Tr::tr("Magnify"), Tr::tr("+ and -, or Ctrl and the wheel"));
    add(flame, Tr::tr("Pan"), Tr::tr("Drag, or Shift and the wheel"));
    add(flame, Tr::tr("Reset the zoom"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
    add(Tr::tr("Timeline"), Tr::tr("Move the time range"), Tr::tr("Arrows"));
    add(Tr::tr("Timeline"), Tr::tr("Resize the time range"), Tr::tr("Shift and the arrows"));
    for (const QAction* action : window.findChildren<QAction*>()) {
        QString group;
        for (const QObject* place : action->associatedObjects()) {
            const auto* menu = qobject_cast<const QMenu*>(place);
            if (menu || group.isEmpty())
                group = menu ? nameOf(*menu->menuAction()) : place->property("accessibleName").toString();
        }
        if (!action->shortcut().isEmpty() && !group.isEmpty())
            add(group, nameOf(*action), action->shortcut().toString(QKeySequence::NativeText));
    }
    sheet->expandAll();
    sheet->resizeColumnToContents(0);
    auto* content = new QVBoxLayout;
    content->addWidget(sheet);
    QDialog* dialog = newDialog(window, Tr::tr("Keyboard shortcuts"), content, QDialogButtonBox::Close);
    dialog->resize(600, 620);
    dialog->open();
}

void showNotices(QWidget& window, const QStringList& notices)
{
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    for (const QString& notice : notices)
        text->appendPlainText(printable(notice) + '\n');
    text->moveCursor(QTextCursor::Start);
    auto* content = new QVBoxLayout;
    content->addWidget(text);
    QDialog* dialog = newDialog(window, Tr::tr("Notices"), content, QDialogButtonBox::Close);
    dialog->resize(680, 380);
    dialog->open();
}

void showAbout(QWidget& window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Emberglass",
                                "Emberglass " + QCoreApplication::applicationVersion(), QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(window.windowIcon().pixmap(64));
    box->setInformativeText(
        Tr::tr("A flame-graph viewer, under the MIT licence. It is built with Qt %1.").arg(qVersion()));
    box->open();
}

} // namespace emberglass
