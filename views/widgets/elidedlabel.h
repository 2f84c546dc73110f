#pragma once

#include <QLabel>

namespace emberglass {

/// One line of plain text that takes what room there is, and gives up its middle when that is too little.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::WindowText);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace emberglass
