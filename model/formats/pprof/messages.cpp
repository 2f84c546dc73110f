#include "formats/pprof/messages.h"

#include "formats/common/wire.h"

#include <bitset>

namespace emberglass::pprof {

// A string table starts with the empty string, so a second one that does so is a second profile's. That profile began
// where the file's first field came again or else, after the earlier strings, with a table or a repeated single field.
std::vector<std::string_view> splitJoinedProfiles(std::string_view bytes)
{
    using schema::Profile;
    std::vector<std::string_view> profiles;
    const char* start = bytes.data();
    const char* byFirstField = nullptr;
    const char* byOtherField = nullptr;
    std::bitset<Profile::greatest + 1> seen;
    uint32_t first = 0;
    uint32_t previous = 0;
    bool hasNewTypes = false;
    for (protozero::pbf_reader reader(bytes.data(), bytes.size()); reader;) {
        const char* const here = reader.data().data();
        reader.next();
        const wire::Field field = wire::takeField(reader);
        const uint32_t number = std::min<uint32_t>(field.number, Profile::greatest);
        first = first ? first : number;
        if (seen[Profile::strings] && seen[Profile::sampleTypes]) {
            if (!byFirstField && number == first && number != previous)
                byFirstField = here;
            if (!byOtherField
                && (number < Profile::strings
                    || (number > Profile::strings && number != Profile::comments && seen[number])))
                byOtherField = here;
            hasNewTypes |= number == Profile::sampleTypes;
        }
        if (number == Profile::strings) {
            const bool restarts
                = field.bytes.empty() && (first == Profile::strings ? byFirstField == here : hasNewTypes);
            if (restarts) {
                const char* const end = byFirstField && (first == Profile::strings || first == Profile::sampleTypes)
                    ? byFirstField
                    : byOtherField;
                profiles.emplace_back(std::exchange(start, end), end);
                seen[Profile::sampleTypes] = hasNewTypes;
            }
            byFirstField = byOtherField = nullptr;
            hasNewTypes = false;
        }
        seen[number] = true;
        previous = number;
    }
    if (!seen[Profile::sampleTypes] && !profiles.empty()) { // That was only an empty string.
        start = profiles.back().data();
        profiles.pop_back();
    }
    profiles.emplace_back(start, bytes.data() + bytes.size());
    return profiles;
}

} // namespace emberglass::pprof
