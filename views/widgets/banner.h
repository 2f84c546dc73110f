#pragma once

#include <QWidget>

#include <functional>

class QLabel;

namespace emberglass {

/// A strip across the window for a message that must be seen, but must not stop the work as a dialog would.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Error, Hint, Progress };

    explicit Banner(Tone tone);

    void showMessage(const QString& text);
    void addButton(const QString& text, const std::function<void()>& run);
    void removeButtons();
    void setProgress(double part);
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    QLabel* m_label;
    QList<QWidget*> m_buttons;
    double m_progress = 0;
};

} // namespace emberglass
