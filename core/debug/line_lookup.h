#pragma once

#include "core/language/source.h"

namespace tenprint::debug {

/// The place of the line that SourceText::labelOf() calls by this number, or 0. A line's own number comes before
/// another's place, and of two lines with one number the later replaces the earlier.
int lineCalled(const SourceFile& file, std::uint64_t number);

} // namespace tenprint::debug
