#pragma once

#include <QStringList>

namespace tenprint {

/// How many characters must be added, removed, replaced or swapped with a neighbor to make one text the other.
int editDistance(QStringView first, QStringView second);

/// The first of the candidates that `name` is most likely a slip for, whatever its case. Empty if none is close.
QString nearestName(const QString& name, const QStringList& candidates);

} // namespace tenprint
