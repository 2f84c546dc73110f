#pragma once

#include <QWidget>

class QMimeData;

namespace emberglass {

[[nodiscard]] QStringList localPathsIn(const QMimeData& data);

/// Takes files that are dragged over a window, and shows where they can be dropped.
class DropOverlay : public QWidget {
    Q_OBJECT

public:
    enum class Target { Open, Compare, Symbols };

    /// `hasProfile` says whether there is anything to compare with.
    DropOverlay(QWidget& window, std::function<bool()> hasProfile);

    [[nodiscard]] QRect rectOf(Target target) const;

Q_SIGNALS:
    void dropped(const QStringList& paths, emberglass::DropOverlay::Target target);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Target targetAt(const QPoint& point) const;

    std::function<bool()> m_hasProfile;
    Target m_target = Target::Open;
};

} // namespace emberglass
