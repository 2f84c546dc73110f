#include "symbols/folderscan.h"

#include "base/error.h"

#include <QDirIterator>

#include <queue>

namespace emberglass {

bool scanFolder(const QString& folder, const std::stop_token& stop, const std::function<void(const QString&)>& visit)
{
    constexpr int mostEntries = 200'000;
    int entries = 0;
    std::queue<QString> pending;
    for (pending.push(folder); !pending.empty(); pending.pop()) {
        QDirIterator listing(pending.front(), QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        while (listing.hasNext()) {
            throwIfStopped(stop);
            if (++entries > mostEntries)
                return false;
            const QFileInfo entry = listing.nextFileInfo();
            if (entry.isFile())
                visit(entry.filePath());
            else if (entry.isDir() && !entry.isSymLink() && entry.fileName() != ".git")
                pending.push(entry.filePath());
        }
    }
    return true;
}

} // namespace emberglass
