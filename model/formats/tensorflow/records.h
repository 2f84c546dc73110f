#pragma once

#include "formats/common/reader.h"

namespace emberglass::tensorflow {

/// Steps through a TFRecord file a block at a time, checking each record.
class RecordStream {
public:
    static constexpr size_t headerSize = 12;

    RecordStream(const Input& input, ReadContext& context);

    /// Valid until the next call. Nothing at the file's end, or at a record that is short or damaged.
    [[nodiscard]] std::optional<std::string_view> next();
    /// Where the records that were returned so far end.
    [[nodiscard]] uint64_t offset() const { return m_offset; }

    /// The length in a record's header, if its check holds.
    [[nodiscard]] static std::optional<uint64_t> checkedLength(std::string_view header);

private:
    /// Makes `m_block` hold at least `size` bytes, if the file has them.
    bool ensure(uint64_t size);

    const Input& m_input;
    ReadContext& m_context;
    Bytes m_scratch;
    std::string_view m_block; ///< What has been read from `m_offset` on.
    uint64_t m_offset = 0;
};

} // namespace emberglass::tensorflow
