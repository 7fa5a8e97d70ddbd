#include "tests/support/command_line.h"

#include "tests/support/paths.h"

#include <QProcess>

namespace tenprint::tests {

CommandResult runCli(const QStringList& arguments) {
    QProcess process;
    process.start(programPath("tenprint-cli"), arguments, QIODevice::ReadOnly);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace tenprint::tests
