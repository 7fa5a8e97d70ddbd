#pragma once

#include "core/debug/machine.h"
#include "core/debug/run_setup.h"

namespace tenprint {

/// Reads a .bas, .prg or .maze file. Throws UserError if it is missing, too large or not a program.
Program readProgram(const QString& path);
/// The same for a file's bytes. The program has no folder.
Program decodeProgram(const QString& fileName, const QByteArray& bytes);

/// With the modules that it calls, and with no other files and no folder.
Program selfContained(const Program& program);

/// A machine paused before its first step. Throws UserError if a listing, level or ROM folder cannot be used.
/// A Maze program with an error that is found before the run gives a machine that is already over.
std::unique_ptr<debug::Machine> launch(const debug::RunSetup& setup);

} // namespace tenprint
