#pragma once

#include <memory>
#include <string_view>

class QIODevice;
struct archive;

namespace emberglass {

/// Compresses into a device. Throws an Error when that cannot be written.
class GzipStream {
public:
    explicit GzipStream(QIODevice& output);

    void write(std::string_view bytes);
    void finish();

private:
    void check(bool succeeded) const;

    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace emberglass
