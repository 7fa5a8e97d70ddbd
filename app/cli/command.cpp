#include "app/cli/command.h"

#include "core/files/user_error.h"

#include <iostream>

namespace tenprint::cli {

void onRun(CLI::App& subcommand, std::function<ExitStatus()> action) {
    subcommand.callback([action = std::move(action)] {
        ExitStatus status = ExitStatus::BadCall;
        try {
            status = action();
        } catch (const UserError& error) {
            printMessage(error.message());
        }
        if (status != ExitStatus::Fine) {
            throw CLI::RuntimeError(static_cast<int>(status));
        }
    });
}

void printOutput(const QString& text) {
    std::cout << text.toStdString() << std::flush;
}

void printMessage(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

} // namespace tenprint::cli
