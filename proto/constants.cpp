// Writes the field numbers and JSON keys of a schema as C++ constants:
//
//     schema_constants DESCRIPTORS HEADER NAME FILE...
//
// With one file, each message becomes a struct of numbers: `Sample::values`. Several files are generations of one
// format. Each then becomes a `Schema`, in which a field that it lacks is 0: `v1_8.sample.values`. A further one,
// `json`, has a number for every field of any generation, so that JSON can be read before its generation is known.

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <ranges>
#include <set>

namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::FileDescriptor;

/// By the names of a message and its field.
using Numbers = std::map<std::string, std::map<std::string, int>>;
using Fields = std::vector<const FieldDescriptor*>;

std::string nameOf(const FieldDescriptor* field)
{
    return std::string(field->camelcase_name());
}

std::string ownerOf(const FieldDescriptor* field)
{
    return std::string(field->containing_type()->name());
}

std::string lowerFirst(std::string name)
{
    name[0] = char(std::tolower(name[0]));
    return name;
}

/// The fields of the file's messages, and of all that those lead to.
Fields fieldsOf(const FileDescriptor* file)
{
    std::vector<const Descriptor*> messages(file->message_type_count());
    std::ranges::generate(messages, [file, index = 0]() mutable { return file->message_type(index++); });
    Fields fields;
    for (size_t next = 0; next < messages.size(); ++next) {
        for (int index = 0; index < messages[next]->field_count(); ++index) {
            const FieldDescriptor* field = fields.emplace_back(messages[next]->field(index));
            if (field->message_type() && !field->is_map() && std::ranges::count(messages, field->message_type()) == 0)
                messages.push_back(field->message_type());
        }
    }
    return fields;
}

Numbers numbersOf(const Fields& fields)
{
    Numbers numbers;
    for (const FieldDescriptor* field : fields)
        numbers[ownerOf(field)][nameOf(field)] = field->number();
    return numbers;
}

int greatestIn(const std::map<std::string, int>& numbers)
{
    return std::ranges::max(numbers | std::views::values);
}

void writeOneGeneration(std::ostream& out, const Numbers& numbers)
{
    for (const auto& [message, fields] : numbers) {
        out << "struct " << message << " {\n";
        for (const auto& [field, number] : fields)
            out << "    static constexpr uint32_t " << field << " = " << number << ";\n";
        out << "    static constexpr uint32_t greatest = " << greatestIn(fields) << ";\n};\n";
    }
}

/// The messages that one JSON object can be. A key whose message changed between generations joins the two.
class JsonObjects {
public:
    explicit JsonObjects(const Fields& newestFirst)
    {
        std::map<std::string, std::string> messagesByField;
        for (const FieldDescriptor* field : newestFirst) {
            if (!field->message_type())
                continue;
            const std::string message(field->message_type()->name());
            const std::string& newest
                = messagesByField.try_emplace(ownerOf(field) + '.' + nameOf(field), message).first->second;
            if (newest != message)
                m_joined[message] = newest;
        }
    }

    [[nodiscard]] std::string of(const std::string& message) const
    {
        return m_joined.contains(message) ? m_joined.at(message) : message;
    }

private:
    std::map<std::string, std::string> m_joined;
};

/// A field keeps its newest number where that is free, so what never moved is read by the same code in either form.
Numbers jsonNumbersOf(const Fields& newestFirst, const JsonObjects& objects)
{
    Numbers byObject;
    std::map<std::string, std::set<int>> taken;
    for (const bool mayMove : {false, true}) {
        for (const FieldDescriptor* field : newestFirst) {
            const std::string object = objects.of(ownerOf(field));
            int number = mayMove ? 1 : field->number();
            while (mayMove && taken[object].contains(number))
                ++number;
            if (!byObject[object].contains(nameOf(field)) && taken[object].insert(number).second)
                byObject[object][nameOf(field)] = number;
        }
    }
    Numbers numbers;
    for (const FieldDescriptor* field : newestFirst)
        numbers[ownerOf(field)][nameOf(field)] = byObject[objects.of(ownerOf(field))][nameOf(field)];
    return numbers;
}

void writeSchema(std::ostream& out, const std::string& name, const Numbers& numbers)
{
    out << "inline constexpr Schema " << name << " = {\n";
    for (const auto& [message, fields] : numbers) {
        out << "    ." << lowerFirst(message) << " = {";
        for (const auto& [field, number] : fields)
            out << '.' << field << " = " << number << ", ";
        out << "},\n";
    }
    out << "};\n";
}

std::string_view jsonKindOf(const FieldDescriptor* field)
{
    switch (field->type()) {
    case FieldDescriptor::TYPE_MESSAGE: return "Object";
    case FieldDescriptor::TYPE_STRING: return "Text";
    case FieldDescriptor::TYPE_BYTES: return nameOf(field).ends_with("Id") ? "Id" : "Base64";
    case FieldDescriptor::TYPE_BOOL: return "Bool";
    case FieldDescriptor::TYPE_DOUBLE: return "Double";
    case FieldDescriptor::TYPE_ENUM: return "Enum";
    case FieldDescriptor::TYPE_FIXED64: return "Fixed";
    default: return "Integer";
    }
}

void writeJsonKeys(std::ostream& out, const Fields& newestFirst, const JsonObjects& objects, const Numbers& numbers)
{
    std::map<std::string, Fields> byObject;
    for (const FieldDescriptor* field : newestFirst) {
        Fields& known = byObject[objects.of(ownerOf(field))];
        if (std::ranges::count(known, field->json_name(), &FieldDescriptor::json_name) == 0)
            known.push_back(field);
    }
    out << "enum class JsonObject : uint8_t { ";
    for (const std::string& object : byObject | std::views::keys)
        out << object << ", ";
    out << "None };\n"
        << "enum class JsonKind : uint8_t { Object, Text, Id, Base64, Bool, Double, Enum, Fixed, Integer };\n"
        << "struct JsonKey { std::string_view name; uint32_t number; JsonKind kind; bool repeats; JsonObject object; "
           "};\n";
    for (const auto& [object, fields] : byObject) {
        out << "inline constexpr JsonKey keysOf" << object << "[] = {\n";
        for (const FieldDescriptor* field : fields) {
            const std::string inner
                = field->message_type() ? objects.of(std::string(field->message_type()->name())) : "None";
            out << "    {\"" << field->json_name() << "\", " << numbers.at(ownerOf(field)).at(nameOf(field))
                << ", JsonKind::" << jsonKindOf(field) << ", " << field->is_repeated() << ", JsonObject::" << inner
                << "},\n";
        }
        out << "};\n";
    }
    out << "inline constexpr std::span<const JsonKey> jsonKeys[] = {";
    for (const std::string& object : byObject | std::views::keys)
        out << "keysOf" << object << ", ";
    out << "};\n";
}

void writeGenerations(std::ostream& out, const std::vector<const FileDescriptor*>& files)
{
    Fields newestFirst;
    for (const FileDescriptor* file : files | std::views::reverse)
        std::ranges::copy(fieldsOf(file), std::back_inserter(newestFirst));
    const JsonObjects objects(newestFirst);
    const Numbers json = jsonNumbersOf(newestFirst, objects);
    for (const auto& [message, fields] : json) {
        int greatest = greatestIn(fields);
        for (const FieldDescriptor* field : newestFirst)
            greatest = std::max(greatest, ownerOf(field) == message ? field->number() : 0);
        out << "struct " << message << " {\n";
        for (const std::string& field : fields | std::views::keys)
            out << "    uint32_t " << field << " = 0;\n";
        out << "    static constexpr uint32_t greatest = " << greatest << ";\n};\n";
    }
    out << "struct Schema {\n";
    for (const std::string& message : json | std::views::keys)
        out << "    " << message << ' ' << lowerFirst(message) << " = {};\n";
    out << "};\n";
    for (const FileDescriptor* file : files) {
        const std::string package(file->package());
        writeSchema(out, package.substr(package.rfind('.') + 1), numbersOf(fieldsOf(file)));
    }
    writeSchema(out, "json", json);
    writeJsonKeys(out, newestFirst, objects, json);
}

} // namespace

int main(int count, char** words)
{
    const std::vector<std::string> arguments(words + 1, words + count);
    google::protobuf::FileDescriptorSet descriptors;
    if (std::ifstream in(count > 4 ? arguments[0] : "", std::ios::binary); !in || !descriptors.ParseFromIstream(&in)) {
        std::cerr << "usage: schema_constants DESCRIPTORS HEADER NAME FILE...\n";
        return EXIT_FAILURE;
    }
    google::protobuf::DescriptorPool pool;
    for (const auto& file : descriptors.file())
        pool.BuildFile(file);
    std::vector<const FileDescriptor*> files;
    for (const std::string& name : arguments | std::views::drop(3))
        files.push_back(pool.FindFileByName(name));

    std::ofstream out(arguments[1]);
    out << std::boolalpha << "// Made from the schemas in proto/.\n#pragma once\n"
        << "#include <cstdint>\n#include <span>\n#include <string_view>\n"
        << "namespace emberglass::proto::" << arguments[2] << " {\n";
    if (files.size() == 1)
        writeOneGeneration(out, numbersOf(fieldsOf(files[0])));
    else
        writeGenerations(out, files);
    return out << "}\n" << std::flush ? EXIT_SUCCESS : EXIT_FAILURE;
}
