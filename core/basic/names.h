#pragma once

#include "core/basic/parsed_text.h"

#include <map>

namespace tenprint::listing {

/// A use of a name, or of a word that was meant as one.
struct Mention {
    const ProgramLine* line = nullptr;
    basic::TextRange text;
};

struct NameMention : Mention {
    const basic::StatementOutline* statement = nullptr;
    const basic::NameUse* use = nullptr;
};

/// By keyOf(), each in the program's order.
using NameIndex = std::map<std::string, std::vector<NameMention>>;

NameIndex indexNames(const ParsedText& parsed);

/// "$", "%" or nothing.
QString suffixOf(const QString& name);

/// The first keyword that the C64 would find in a name that a bracket may follow. Empty if there is none.
QString keywordIn(const QString& name, bool beforeBracket);

/// A name much like `name` that hides no keyword and starts unlike any that the program has outside `places`, which are
/// in the program's order. Empty if none is found.
QString freeNameLike(const QString& name, const NameIndex& names, const std::vector<Mention>& places);

/// Writes `name` in the file's letter case at each place, with a space where it would run into a keyword.
Fix renameFix(const ParsedText& parsed, const std::vector<Mention>& places, const QString& name);

/// Code as this file would write it: in small letters if it is in the lower-case convention.
QString inFileCase(const ParsedText& parsed, const QString& code);

} // namespace tenprint::listing
