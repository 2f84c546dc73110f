#pragma once

#include "session/settings.h"

#include <QWidget>

class QVBoxLayout;

namespace emberglass {

/// The empty window: what can be opened, and ways to start.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Settings& settings);

Q_SIGNALS:
    void openRequested();
    void sampleRequested();
    void recentChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Settings& m_settings;
    QVBoxLayout* m_recent;
};

} // namespace emberglass
