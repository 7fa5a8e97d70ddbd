#pragma once

#include <QStringList>

namespace tenprint::tests {

struct CommandResult {
    int status = -1;
    QString output;
    QString errors;
};

/// Runs the built tenprint-cli to its end.
CommandResult runCli(const QStringList& arguments);

} // namespace tenprint::tests
