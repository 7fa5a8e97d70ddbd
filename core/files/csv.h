#pragma once

#include <QStringList>

#include <vector>

namespace tenprint::files {

/// RFC 4180 in UTF-8, with the byte order mark that spreadsheets need to see that. A cell that a spreadsheet would
/// take for a formula gets an apostrophe in front; a number such as -1 does not.
QByteArray toCsv(const std::vector<QStringList>& rows, QChar separator = u',');

} // namespace tenprint::files
