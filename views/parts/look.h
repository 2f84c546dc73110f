#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QPalette>

#include <functional>

class QAction;
class QLabel;
class QLineEdit;
class QToolButton;

/// The colours, icons and small widgets that all panes share.
namespace emberglass {

[[nodiscard]] bool isDark(const QPalette& palette);
[[nodiscard]] QColor accentColor(const QPalette& palette, int alpha = 255);
[[nodiscard]] QColor mutedTextColor(const QPalette& palette);
[[nodiscard]] QColor errorColor(const QPalette& palette);

enum class Glyph { Left, Right, Up, Down, Close, Search, Filter, ZoomIn, ZoomOut, Lanes, Notice };
/// Drawn in the text colour of the moment, so it is sharp at any scale and follows the theme.
[[nodiscard]] QIcon iconOf(Glyph glyph);

/// A label that never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* mutedLabel(const QString& text = {});
/// It leaves dropped files to the window.
void makeInputField(QLineEdit& field, Glyph glyph, const QString& placeholder);
/// Without the mark of its key, which Chinese writes after the text, as in `文件(&F)`.
[[nodiscard]] QString nameOf(const QAction& action);
[[nodiscard]] QToolButton* buttonFor(QAction* action);
/// For a menu or a button, where `&` would mark a key.
[[nodiscard]] QString actionText(const QString& text, qsizetype longest = 60);

/// An action whose keys work while `owner` or a child of it has the focus.
QAction* addLocalAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);

} // namespace emberglass
