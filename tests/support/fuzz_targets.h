#pragma once

#include <QByteArray>
#include <QMap>

namespace tenprint::tests {

/// Gives any bytes to a reader or an engine. It throws UserError if it refuses them, and std::logic_error if a
/// promise is broken, such as that a file reads back as it was written.
using FuzzTarget = void (*)(const QByteArray& bytes);

/// By name. libFuzzer drives them, and the unit tests replay what it has found, from tests/data/fuzz/NAME.
QMap<QString, FuzzTarget> fuzzTargets();

} // namespace tenprint::tests
