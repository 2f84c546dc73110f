#pragma once

#include "profile/codetables.h"

#include <protozero/pbf_writer.hpp>

#include <ranges>

namespace emberglass {

/// Builds one protobuf message. Unlike protozero's nested writers, it keeps an empty message, which entry 0 of a
/// table is, and leaves out numbers that are 0.
class ProtoWriter {
public:
    ProtoWriter& number(uint32_t field, uint64_t value) { return value == 0 ? *this : presentNumber(field, value); }
    ProtoWriter& presentNumber(uint32_t field, uint64_t value)
    {
        protozero::pbf_writer(m_bytes).add_uint64(field, value);
        return *this;
    }
    ProtoWriter& fixed(uint32_t field, uint64_t value)
    {
        protozero::pbf_writer(m_bytes).add_fixed64(field, value);
        return *this;
    }
    ProtoWriter& bytes(uint32_t field, std::string_view value)
    {
        protozero::pbf_writer(m_bytes).add_bytes(field, value.data(), value.size());
        return *this;
    }
    ProtoWriter& message(uint32_t field, const ProtoWriter& value) { return bytes(field, value.m_bytes); }
    template <typename Range>
    ProtoWriter& numbers(uint32_t field, const Range& values)
    {
        std::string packed;
        for (const auto value : values)
            protozero::add_varint_to_buffer(&packed, uint64_t(value));
        return packed.empty() ? *this : bytes(field, packed);
    }
    ProtoWriter& fixedNumbers(uint32_t field, const std::vector<int64_t>& values)
    {
        protozero::pbf_writer(m_bytes).add_packed_sfixed64(field, values.begin(), values.end());
        return *this;
    }

    /// A location's lines, which pprof and OTLP write alike. pprof's ids are positions plus `firstId`.
    template <typename LineNumbers>
    ProtoWriter& lines(uint32_t field, const LineNumbers& line, std::span<const Frame> frames, uint32_t firstId)
    {
        if (frames.size() == 1 && frames[0].function == 0 && frames[0].line == 0)
            return *this;
        for (const Frame& frame : frames | std::views::reverse)
            message(field,
                    ProtoWriter()
                        .number(line.function, frame.function + firstId)
                        .number(line.line, frame.line)
                        .number(line.column, frame.column));
        return *this;
    }

    [[nodiscard]] size_t size() const { return m_bytes.size(); }
    [[nodiscard]] std::string take() { return std::exchange(m_bytes, {}); }

private:
    std::string m_bytes;
};

} // namespace emberglass
