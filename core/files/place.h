#pragma once

#include <QString>

namespace tenprint::files {

/// `file:line:column: message`, the form that scripts and editors look for. A column of 0 is left out.
inline QString atPlace(const QString& file, qsizetype line, qsizetype column, const QString& message) {
    const QString columnPart = column > 0 ? u':' + QString::number(column) : QString();
    return QString("%1:%2%3: %4").arg(file, QString::number(line), columnPart, message);
}

} // namespace tenprint::files
