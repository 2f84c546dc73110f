#pragma once

#include "theme/icons.h"

#include <QLabel>
#include <QLineEdit>

namespace emberglass {

/// A label that never takes its text for markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* mutedLabel(const QString& text = {});
/// It leaves dropped files to the window.
void makeInputField(QLineEdit& field, Glyph glyph, const QString& placeholder);

} // namespace emberglass
