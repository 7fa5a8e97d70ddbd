#pragma once

#include <QString>

namespace tenprint::tests {

/// A file of the checkout, such as "resources/examples/ten-print.bas".
QString sourcePath(const QString& relative);

/// A file in the folder `shared` beside the checkout. Tests that need one skip when it is missing.
QString sharedPath(const QString& relative);

/// A built program, such as "tenprint-cli".
QString programPath(const QString& name);

} // namespace tenprint::tests
