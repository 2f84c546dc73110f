#include "panes/emptytext.h"

#include "base/printable.h"

namespace emberglass {

QString notesText(const ResultPtr& result)
{
    QStringList notes = result ? result->notes : QStringList();
    for (QString& note : notes)
        note = printable(note);
    return notes.join('\n');
}

} // namespace emberglass
