#pragma once

#include "session/session.h"

#include <QComboBox>

namespace emberglass {

/// The event types that have events, with their counts and descriptions; those with stacks first.
class TypePicker : public QComboBox {
    Q_OBJECT

public:
    explicit TypePicker(Session& session);
    void showPopup() override;

private:
    void follow(const Session& session);

    std::weak_ptr<const Profile> m_listed;
};

class MeasurePicker : public QComboBox {
    Q_OBJECT

public:
    explicit MeasurePicker(Session& session);
};

} // namespace emberglass
