#include "formats/common/wire.h"

#include <algorithm>

namespace emberglass::wire {

bool Glimpse::allHaveBytes(uint32_t greatestNumber) const
{
    return std::ranges::all_of(fields,
                               [&](const Field& field) { return field.hasBytes() && field.number <= greatestNumber; });
}

std::optional<Glimpse> glimpse(std::string_view bytes, bool mayBeCut)
{
    Glimpse result;
    try {
        for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader.next();) {
            const char* at = reader.data().data();
            const char* end = bytes.data() + bytes.size();
            if (reader.wire_type() == Type::length_delimited) {
                const uint64_t length = protozero::decode_varint(&at, end);
                if (length > uint64_t(end - at)) {
                    result.fields.push_back({reader.tag(), Type::length_delimited, 0, {at, end}});
                    result.lastIsCut = true;
                    throw CutShort();
                }
            }
            result.fields.push_back(takeField(reader));
        }
    } catch (const CutShort&) {
        if (!mayBeCut)
            return {};
    } catch (const Malformed&) {
        return {};
    }
    return result;
}

} // namespace emberglass::wire
