#pragma once

#include "base/job.h"
#include "items/columnmodel.h"

#include <QCoreApplication>

namespace emberglass::testing {

/// Returns once all background work has been delivered, and so has the work that this started.
inline void finishJobs()
{
    do {
        while (!Job::areAllIdle())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    } while (!Job::areAllIdle());
}

/// The exact cells of the columns with those titles. Spaces part the cells, and `|` the rows.
inline QString cellsOf(const QAbstractItemModel& model, const QStringList& titles, const QModelIndex& parent = {})
{
    QStringList known;
    for (int column = 0; column < model.columnCount(); ++column)
        known << model.headerData(column, Qt::Horizontal).toString();
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QStringList cells;
        for (const QString& title : titles)
            cells << model.index(row, int(known.indexOf(title)), parent).data(ExactRole).toString();
        rows << cells.join(' ').trimmed();
    }
    return rows.join('|');
}

} // namespace emberglass::testing
