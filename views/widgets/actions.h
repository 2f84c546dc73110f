#pragma once

#include <QAction>
#include <QToolButton>
#include <functional>

namespace emberglass {

/// Without the mark of its key, which Chinese writes after the text, as in `文件(&F)`.
[[nodiscard]] QString nameOf(const QAction& action);
[[nodiscard]] QToolButton* buttonFor(QAction* action);
/// For a menu or a button, where `&` would mark a key.
[[nodiscard]] QString actionText(const QString& text, qsizetype longest = 60);

/// An action whose keys work while `owner` or a child of it has the focus.
QAction* addLocalAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& run);

} // namespace emberglass
