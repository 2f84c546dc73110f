#include "export/gzipstream.h"

#include "base/error.h"

#include <QIODevice>

#include <archive.h>
#include <archive_entry.h>

namespace emberglass {

GzipStream::GzipStream(QIODevice& output)
    : m_archive(archive_write_new(), archive_write_free)
{
    archive* writer = m_archive.get();
    const auto pass = [](archive*, void* device, const void* bytes, size_t size) -> la_ssize_t {
        return static_cast<QIODevice*>(device)->write(static_cast<const char*>(bytes), qint64(size));
    };
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    if (!writer || !entry)
        throw std::bad_alloc();
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    // With no date and no padding, the same view gives the same bytes.
    check(archive_write_set_format_raw(writer) == ARCHIVE_OK && archive_write_add_filter_gzip(writer) == ARCHIVE_OK
          && archive_write_set_options(writer, "gzip:!timestamp,gzip:compression-level=3") == ARCHIVE_OK
          && archive_write_set_bytes_in_last_block(writer, 1) == ARCHIVE_OK
          && archive_write_open(writer, &output, nullptr, pass, nullptr) == ARCHIVE_OK
          && archive_write_header(writer, entry.get()) == ARCHIVE_OK);
}

void GzipStream::write(std::string_view bytes)
{
    check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) >= 0);
}

void GzipStream::finish()
{
    check(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

void GzipStream::check(bool succeeded) const
{
    if (!succeeded)
        throw Error(Tr::tr("Cannot compress the export: %1").arg(archive_error_string(m_archive.get())));
}

} // namespace emberglass
