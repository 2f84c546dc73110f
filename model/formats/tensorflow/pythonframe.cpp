#include "formats/tensorflow/pythonframe.h"

#include "formats/common/wire.h"

namespace emberglass::tensorflow {

Frame readPythonFrame(std::string_view fileLineCol, std::span<const PythonFile> files, ProfileBuilder& builder)
{
    enum : uint32_t { FileIndex = 1, Line, ColumnInLine, FunctionName, LineText };
    const wire::Record<LineText> fields(fileLineCol);
    const uint64_t index = fields[FileIndex].value;
    const PythonFile file = index < files.size() ? files[index] : PythonFile{builder.string("?")};
    const std::string_view fileName = baseName(builder.text(file.path));
    const auto line = int32_t(fields[Line].value);

    std::string name(fields[FunctionName].bytes);
    if (name.empty())
        name.append(fileName).append(":").append(std::to_string(line));
    else
        name.append(" (").append(fileName).append(")");
    builder.countItems(name.size());
    return {.function = builder.function({.name = builder.string(name), .file = file.path, .host = file.host}),
            .line = uint32_t(std::max(line, 0)),
            .column = uint32_t(std::max(int32_t(fields[ColumnInLine].value), 0)),
            .code = builder.string(fields[LineText].bytes),
            .kind = FrameKind::Interpreted,
            .hidden = fileName == "dumping_callback.py" || fileName == "op_callbacks.py"};
}

} // namespace emberglass::tensorflow
