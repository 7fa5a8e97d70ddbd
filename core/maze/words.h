#pragma once

#include "core/language/spelling.h"

#include <QCoreApplication>
#include <QStringList>

namespace tenprint::maze {

/// The translation context of all that the Maze language and its levels say.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(tenprint::maze::Words)
};

/// Unicode's simple case folding, under which two spellings of one name are equal.
QString folded(QStringView name);

/// Adds "Did you mean…?" unless the suggestion is empty.
QString withSuggestion(const QString& message, const QString& suggestion);

/// Cuts a piece of a program or a level down to a length that suits a message.
QString shortened(QStringView text);

/// A character in quotes, or its code if it cannot be seen.
QString describeCharacter(char32_t character);

/// The code point at a place, which may take two of QString's units.
char32_t characterAt(QStringView text, qsizetype index);

/// A space, a tab or a no-break space.
constexpr bool isBlank(char32_t character) {
    return character == U' ' || character == U'\t' || character == U'\u00a0';
}

/// The message on a text that cannot be used, unless the true cause is that its lines end in CR alone.
QString orLineEndCause(const QString& message, QStringView text);

/// The lines of a text, without their LF or CR LF. There is at least one.
std::vector<QStringView> splitLines(QStringView text);

} // namespace tenprint::maze
