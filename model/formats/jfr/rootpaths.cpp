#include "formats/jfr/rootpaths.h"

namespace emberglass::jfr {

std::string asInSource(std::string_view name)
{
    const size_t dimensions = name.find_first_not_of('[');
    if (dimensions == 0 || dimensions == std::string_view::npos)
        return std::string(name);
    constexpr std::array<std::string_view, 8> primitiveNames
        = {"boolean", "byte", "char", "short", "int", "long", "float", "double"};
    const size_t primitive = std::string_view("ZBCSIJFD").find(name[dimensions]);
    std::string result(primitive != std::string_view::npos ? primitiveNames[primitive]
                                                           : name.substr(dimensions + 1, name.size() - dimensions - 2));
    for (size_t i = 0; i < dimensions; ++i)
        result += "[]";
    return result;
}

RootPath rootPathOf(Object object, const Chunk& chunk)
{
    constexpr int mostSteps = 256; // The JVM cuts its chains shorter, and a damaged file's may be a ring.
    const auto classOf
        = [&](const Object& each) { return asInSource(chunk.textOf(chunk.member(each, "type")).value_or("?")); };
    RootPath found;
    bool isStatic = false;
    std::string last;
    for (int count = 0; object && count < mostSteps && !isStatic; ++count) {
        const auto [field, referrer]
            = chunk.members<2>(chunk.objectOf(chunk.member(object, "referrer")), {"field", "object"});
        const Object owner = chunk.objectOf(referrer);
        if (!owner)
            break;
        constexpr std::string_view classPrefix = "Class Name: ";
        const std::string about = chunk.textOf(chunk.member(owner, "description")).value_or("");
        isStatic = about.starts_with(classPrefix);
        std::string step = isStatic ? about.substr(classPrefix.size()) : classOf(owner);
        if (const std::optional<std::string> name = chunk.textOf(chunk.objectOf(field)))
            step += '.' + *name;
        if (!found.path)
            found.path = classOf(object);
        if (step != last) // A list's nodes would fill the path.
            *found.path += " ← " + step;
        found.holder = last = step;
        object = owner;
    }
    return found;
}

} // namespace emberglass::jfr
