#include "formats/pprof/messages.h"

#include "formats/common/wire.h"

#include <bitset>

namespace emberglass::pprof {

// A string table starts with the empty string, so a second one that does so is a second profile's. That profile began
// where the file's first field came again or else, after the earlier strings, with a table or a repeated single field.
std::vector<std::string_view> splitJoinedProfiles(std::string_view bytes)
{
    std::vector<std::string_view> profiles;
    const char* start = bytes.data();
    const char* byFirstField = nullptr;
    const char* byOtherField = nullptr;
    std::bitset<DocUrl + 1> seen;
    uint32_t first = 0;
    uint32_t previous = 0;
    bool hasNewTypes = false;
    for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader;) {
        const char* const here = reader.data().data();
        reader.next();
        const wire::Field field = wire::takeField(reader);
        const uint32_t number = std::min<uint32_t>(field.number, DocUrl);
        first = first ? first : number;
        if (seen[Strings] && seen[SampleTypes]) {
            if (!byFirstField && number == first && number != previous)
                byFirstField = here;
            if (!byOtherField && (number < Strings || (number > Strings && number != Comments && seen[number])))
                byOtherField = here;
            hasNewTypes |= number == SampleTypes;
        }
        if (number == Strings) {
            const bool restarts = field.bytes.empty() && (first == Strings ? byFirstField == here : hasNewTypes);
            if (restarts) {
                const char* const end
                    = byFirstField && (first == Strings || first == SampleTypes) ? byFirstField : byOtherField;
                profiles.emplace_back(std::exchange(start, end), end);
                seen[SampleTypes] = hasNewTypes;
            }
            byFirstField = byOtherField = nullptr;
            hasNewTypes = false;
        }
        seen[number] = true;
        previous = number;
    }
    if (!seen[SampleTypes] && !profiles.empty()) { // That was only an empty string.
        start = profiles.back().data();
        profiles.pop_back();
    }
    profiles.emplace_back(start, bytes.data() + bytes.size());
    return profiles;
}

} // namespace emberglass::pprof
