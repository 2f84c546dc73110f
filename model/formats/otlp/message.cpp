#include "formats/otlp/message.h"

#include <algorithm>

namespace emberglass::otlp {
namespace {

size_t varintCountOf(const wire::Field& field)
{
    return field.hasBytes() ? std::ranges::count_if(field.bytes, [](char byte) { return !(byte & 0x80); }) : 1;
}

} // namespace

std::vector<std::string_view> fieldsNumbered(uint32_t number, std::string_view message)
{
    std::vector<std::string_view> contents;
    for (const wire::Field& field : wire::Fields(message)) {
        if (field.number == number && field.hasBytes())
            contents.push_back(field.bytes);
    }
    return contents;
}

std::vector<ProfileEntry> profilesIn(std::string_view message)
{
    std::vector<ProfileEntry> entries;
    for (const std::string_view ofResource : fieldsNumbered(common.profilesData.resources, message)) {
        const std::string_view resource
            = wire::Record<schema::ResourceProfiles::greatest>(ofResource)[common.resourceProfiles.resource].bytes;
        for (const std::string_view ofScope : fieldsNumbered(common.resourceProfiles.scopes, ofResource)) {
            const std::string_view scope
                = wire::Record<schema::ScopeProfiles::greatest>(ofScope)[common.scopeProfiles.scope].bytes;
            const size_t scopeNumber = entries.size();
            for (const std::string_view profile : fieldsNumbered(common.scopeProfiles.profiles, ofScope))
                entries.push_back({resource, scope, profile, scopeNumber});
        }
    }
    return entries;
}

void Sample::read(std::string_view bytes, const Layout& layout)
{
    stack = sliceStart = sliceLength = 0;
    locations.clear();
    values.clear();
    times.clear();
    attributes.clear();
    links.clear();
    labels.clear();
    const schema::Sample& numbers = layout.sample;
    for (const wire::Field& field : wire::Fields(bytes)) {
        if (field.number == numbers.stack)
            stack = field.value;
        else if (field.number == numbers.values)
            wire::appendVarints(field, values);
        else if (field.number == numbers.attributes)
            wire::appendVarints(field, attributes);
        else if (field.number == numbers.times && layout.timesAreFixed)
            wire::appendFixed<int64_t>(field, times);
        else if (field.number == numbers.times)
            wire::appendVarints(field, times);
        else if (field.number == numbers.link)
            links.push_back(field.value);
        else if (field.number == numbers.sliceStart)
            sliceStart = field.value;
        else if (field.number == numbers.sliceLength)
            sliceLength = field.value;
        else if (field.number == numbers.locations)
            wire::appendVarints(field, locations);
        else if (field.number == numbers.labels)
            labels.push_back(field.bytes);
    }
}

size_t eventCountOf(std::string_view sample, const Layout& layout, size_t typeCount)
{
    size_t times = 0;
    for (const wire::Field& field : wire::Fields(sample)) {
        if (field.number == layout.sample.times)
            times += layout.timesAreFixed && field.hasBytes() ? field.bytes.size() / sizeof(int64_t)
                                                              : varintCountOf(field);
    }
    if (times > 0)
        return times;
    size_t values = 0;
    for (const wire::Field& field : wire::Fields(sample))
        values += field.number == layout.sample.values ? varintCountOf(field) : 0;
    return typeCount > 1 ? std::min<size_t>(values, 1) : values;
}

} // namespace emberglass::otlp
