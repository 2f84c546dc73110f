#include "widgets/fields.h"

#include "theme/icons.h"

#include <QAction>

namespace emberglass {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void makeInputField(QLineEdit& field, Glyph glyph, const QString& placeholder)
{
    field.addAction(iconOf(glyph), QLineEdit::LeadingPosition);
    field.setPlaceholderText(placeholder);
    field.setAccessibleName(placeholder);
    field.setAcceptDrops(false);
    QAction* clear = field.addAction(iconOf(Glyph::Close), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(&field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    QObject::connect(clear, &QAction::triggered, &field, [&field] {
        field.selectAll();
        field.del(); // Unlike clear(), this counts as the user's edit.
    });
}

} // namespace emberglass
