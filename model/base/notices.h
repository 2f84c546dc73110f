#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace emberglass {

/// Something that was skipped, guessed or cut short.
struct Notice {
    QString text;
    QString firstPlace;
    int64_t count = 1;
    QString file = {};

    [[nodiscard]] QString toString() const;
};

/// Counts notices by their text, and keeps the place of the first.
class Notices {
public:
    void add(const QString& text, const QString& place = {}, int64_t count = 1);
    void add(const Notices& later);
    [[nodiscard]] const std::vector<Notice>& all() const { return m_notices; }

private:
    std::vector<Notice> m_notices;
};

[[nodiscard]] QString atByte(uint64_t offset);
[[nodiscard]] QString atLine(uint64_t number);

} // namespace emberglass
