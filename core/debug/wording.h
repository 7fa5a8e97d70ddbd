#pragma once

#include "core/debug/breakpoint.h"
#include "core/debug/source_text.h"

namespace tenprint::debug {

/// Translated names for lists and headings, such as "Variable XOLD" or "Line 220".
QString nameOf(const Watch& watch);
QString nameOf(const Breakpoint& breakpoint, const SourceText& text);
/// In small letters, for within a sentence.
QString nameOf(Direction direction);

/// The machine's own time, such as `1:05.3`.
QString timeOf(Position position);

/// A watch's value now, or nothing if the machine cannot tell it.
QString valueOf(const Watch& watch, const Machine& machine);

} // namespace tenprint::debug
