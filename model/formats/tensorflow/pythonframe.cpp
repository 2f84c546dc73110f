#include "formats/tensorflow/pythonframe.h"

#include "formats/common/wire.h"

namespace emberglass::tensorflow {

Frame readPythonFrame(std::string_view fileLineCol, std::span<const PythonFile> files, ProfileBuilder& builder)
{
    using Numbers = schema::Frame;
    const wire::Record<Numbers::greatest> fields(fileLineCol);
    const uint64_t index = fields[Numbers::file].value;
    const PythonFile file = index < files.size() ? files[index] : PythonFile{builder.string("?")};
    const std::string_view fileName = baseName(builder.text(file.path));
    const auto line = int32_t(fields[Numbers::line].value);

    std::string name(fields[Numbers::function].bytes);
    if (name.empty())
        name.append(fileName).append(":").append(std::to_string(line));
    else
        name.append(" (").append(fileName).append(")");
    builder.countItems(name.size());
    return {.function = builder.function({.name = builder.string(name), .file = file.path, .host = file.host}),
            .line = uint32_t(std::max(line, 0)),
            .column = uint32_t(std::max(int32_t(fields[Numbers::column].value), 0)),
            .code = builder.string(fields[Numbers::code].bytes),
            .kind = FrameKind::Interpreted,
            .hidden = fileName == "dumping_callback.py" || fileName == "op_callbacks.py"};
}

} // namespace emberglass::tensorflow
