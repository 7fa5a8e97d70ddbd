#pragma once

#include <QString>

#include <CLI/CLI.hpp>

#include <functional>

namespace tenprint::cli {

enum class ExitStatus { Fine = 0, ProgramFailed = 1, BadCall = 2 };

/// Runs `action` if the subcommand is chosen. A UserError from it is printed, and is a bad call.
void onRun(CLI::App& subcommand, std::function<ExitStatus()> action);

void printOutput(const QString& text);
/// One line on standard error.
void printMessage(const QString& line);

} // namespace tenprint::cli
