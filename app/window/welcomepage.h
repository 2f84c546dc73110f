#pragma once

#include <QWidget>

class QVBoxLayout;

namespace emberglass {

/// The empty window: what can be opened, and ways to start.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

Q_SIGNALS:
    void openRequested();
    void sampleRequested();
    void recentChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* m_recent;
};

} // namespace emberglass
