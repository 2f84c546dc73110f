#include "formats/encoding.h"

#include "sources/accelerated.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <bit>
#include <filesystem>
#include <fstream>

namespace emberglass::testing {
namespace {

Blob writtenByLibarchive(const char* format, const char* filter, const NamedBlobs& members)
{
    Blob result;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (filter)
        archive_write_add_filter_by_name(writer, filter);
    archive_write_set_filter_option(writer, "gzip", "timestamp", nullptr);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* target, const void* bytes, size_t count) {
        static_cast<Blob*>(target)->append(static_cast<const char*>(bytes), count);
        return la_ssize_t(count);
    };
    archive_write_open(writer, &result, nullptr, append, nullptr);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, la_int64_t(content.size()));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return result;
}

Blob withMaskedCrc(const Blob& bytes)
{
    return bytes + littleEndian(std::rotr(crc32c(bytes), 15) + 0xA282EAD8, 4);
}

} // namespace

Blob varint(uint64_t value)
{
    Blob bytes;
    for (; value >= 0x80; value >>= 7)
        bytes += char(value | 0x80);
    return bytes + char(value);
}

Blob littleEndian(uint64_t value, int size)
{
    Blob bytes;
    for (; size > 0; --size, value >>= 8)
        bytes += char(value);
    return bytes;
}

Blob bigEndian(uint64_t value, int size)
{
    Blob bytes = littleEndian(value, size);
    std::ranges::reverse(bytes);
    return bytes;
}

Blob repeated(const Blob& part, size_t count)
{
    Blob bytes;
    for (; count > 0; --count)
        bytes += part;
    return bytes;
}

Blob number(uint32_t field, uint64_t value)
{
    return varint(field << 3) + varint(value);
}

Blob fixed(uint32_t field, uint64_t value)
{
    return varint(field << 3 | 1) + littleEndian(value, 8);
}

Blob nested(uint32_t field, const Blob& content)
{
    return varint(field << 3 | 2) + varint(content.size()) + content;
}

Blob packed(uint32_t field, std::initializer_list<int64_t> values)
{
    Blob content;
    for (const int64_t value : values)
        content += varint(value);
    return nested(field, content);
}

Blob texts(uint32_t field, std::initializer_list<const char*> values)
{
    Blob fields;
    for (const char* value : values)
        fields += nested(field, value);
    return fields;
}

Blob tfRecord(const Blob& content)
{
    return withMaskedCrc(littleEndian(content.size(), 8)) + withMaskedCrc(content);
}

Blob compressed(const char* filter, const Blob& content)
{
    return writtenByLibarchive("raw", filter, {{"data", content}});
}

Blob archived(const char* format, const NamedBlobs& members)
{
    return writtenByLibarchive(format, nullptr, members);
}

Blob fixture(const std::string& name)
{
    const std::filesystem::path path = FIXTURES "/" + name;
    Blob content(std::filesystem::file_size(path), '\0');
    std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content));
    return content;
}

NamedBlobs dumpFiles()
{
    NamedBlobs files;
    for (const auto& entry : std::filesystem::directory_iterator(FIXTURES "/nan-dump")) {
        const std::string name = entry.path().filename();
        files.emplace_back(name, fixture("nan-dump/" + name));
    }
    std::ranges::sort(files);
    return files;
}

} // namespace emberglass::testing
