#include "formats/tensorflow/tensorflow.h"

#include <QSet>

namespace emberglass {
namespace {

/// With its final slash; empty for a bare name.
QString folderPrefixOf(const QString& path)
{
    return path.left(path.lastIndexOf('/') + 1);
}

/// Other files in a model's folder, such as a dump, are left for their own readers.
bool belongsToModel(const QString& path, const QSet<QString>& models)
{
    static const QStringList files = {"saved_model.pb", "saved_model.pbtxt", "fingerprint.pb", "keras_metadata.pb"};
    static const QStringList folders = {"variables/", "assets/", "assets.extra/"};
    for (qsizetype start = 0;;) {
        const QString rest = path.mid(start);
        const auto holdsRest = [&](const QString& folder) { return rest.startsWith(folder); };
        if ((files.contains(rest) || std::ranges::any_of(folders, holdsRest)) && models.contains(path.left(start)))
            return true;
        start = path.indexOf('/', start) + 1;
        if (start == 0)
            return false;
    }
}

bool isSavedModelFile(const QString& path)
{
    const QString name = path.mid(folderPrefixOf(path).size());
    return name == "saved_model.pb" || name == "saved_model.pbtxt";
}

Recording refuseModel(ReadContext& /*context*/)
{
    throw Error(Tr::tr("It is a TensorFlow SavedModel without debug info, so it has no stacks. Save it again with "
                       "`options=tf.saved_model.SaveOptions(save_debug_info=True)`."));
}

} // namespace

std::optional<Companions> companionsInSavedModel(const QString& path)
{
    return isSavedModelFile(path) ? std::optional(Companions{.includesSubfolders = true}) : std::nullopt;
}

std::vector<FileGroup> takeSavedModels(std::vector<InputFile>& files)
{
    QSet<QString> paths;
    for (const InputFile& file : files)
        paths.insert(file.path);
    QSet<QString> models;
    std::vector<FileGroup> withoutDebugInfo;
    for (const InputFile& file : files) {
        const QString folder = folderPrefixOf(file.path);
        if (!isSavedModelFile(file.path) || models.contains(folder))
            continue;
        models.insert(folder);
        if (!paths.contains(folder + "debug/saved_model_debug_info.pb"))
            withoutDebugInfo.push_back({file.path, refuseModel});
    }
    if (!models.isEmpty())
        std::erase_if(files, [&](const InputFile& file) { return belongsToModel(file.path, models); });
    return withoutDebugInfo;
}

} // namespace emberglass
