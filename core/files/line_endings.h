#pragma once

#include <QStringList>

namespace tenprint::files {

/// The text with LF for every line ending: CR LF, CR or LF.
inline QString withLineFeeds(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

inline QStringList linesOf(const QString& text) {
    return withLineFeeds(text).split('\n');
}

} // namespace tenprint::files
