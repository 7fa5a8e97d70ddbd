#pragma once

#include "core/language/language.h"

namespace tenprint {

/// The language that the main file seems to be written in, if that is not the program's own, and otherwise null.
/// `found` is what the program's own language says of it.
const Language* likelierLanguage(const Program& program, const std::vector<Diagnostic>& found);

} // namespace tenprint
