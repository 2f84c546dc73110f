#include "export/csv.h"

#include "base/decimal.h"
#include "base/printable.h"

namespace emberglass {

QString csvLine(const QStringList& cells)
{
    QStringList fields;
    for (const QString& cell : cells) {
        QString field = printable(cell);
        const QString start = field.trimmed().left(1);
        if (!start.isEmpty() && QStringView(u"=+-@").contains(start) && !looksLikeDecimal(field.toStdString()))
            field.prepend('\'');
        if (field.contains('"') || field.contains(',') || field.contains(';'))
            field = '"' + field.replace('"', "\"\"") + '"';
        fields << field;
    }
    return fields.join(',') + '\n';
}

} // namespace emberglass
