#pragma once

#include "core/basic/parsed_text.h"

namespace tenprint::listing {

/// Adds what is wrong with each line as text: its number, its length and its characters.
void checkLines(const ParsedText& parsed, std::vector<Diagnostic>& diagnostics);

} // namespace tenprint::listing
