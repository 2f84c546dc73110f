#include "query/carryover.h"

#include "base/error.h"
#include "filter/editing.h"
#include "query/weighedevents.h"

namespace emberglass {
namespace {

/// Copies the profile only once it has to change.
class Amended {
public:
    explicit Amended(ProfilePtr profile)
        : m_profile(std::move(profile))
    {
    }

    void carryOver(const EventType& from, const Needs& needs)
    {
        const bool followsDefault = needs.choice.type.empty() && !m_profile->types.empty();
        const std::string name = followsDefault ? resolveType(*m_profile, needs.choice).name : from.name;
        if (!m_profile->findType(name))
            editable().types.push_back(
                {.name = name, .label = from.label, .description = from.description, .lineage = newSerialNumber()});
        std::vector<std::string> keys = keysIn(needs.choice.where);
        keys.insert(keys.end(), needs.groupBy.begin(), needs.groupBy.end());
        keys.push_back(needs.choice.measure);
        for (const std::string& key : keys) {
            const std::optional<size_t> position = from.findAttribute(key);
            if (!position || m_profile->findType(name)->findAttribute(key))
                continue;
            EventType& type = *std::ranges::find(editable().types, name, &EventType::name);
            type.attributes.push_back(from.attributes[*position]);
        }
    }

    [[nodiscard]] const ProfilePtr& profile() const { return m_profile; }

private:
    Profile& editable()
    {
        if (!m_copy)
            m_profile = m_copy = std::make_shared<Profile>(*m_profile);
        return *m_copy;
    }

    ProfilePtr m_profile;
    std::shared_ptr<Profile> m_copy;
};

} // namespace

ProfilePtr withNeededSchema(ProfilePtr later, const Profile& earlier, std::span<const Needs> needs)
{
    Amended amended(std::move(later));
    for (const Needs& each : needs) {
        try {
            amended.carryOver(resolveType(earlier, each.choice), each);
        } catch (const Error&) {
            continue; // That view did not fit the earlier profile either.
        }
    }
    return amended.profile();
}

} // namespace emberglass
