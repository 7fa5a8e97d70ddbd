#pragma once

#include <QObject>

#include <memory>

namespace tenprint::tests {

/// Each folder of window tests defines this once, to make its Qt Test objects.
std::vector<std::unique_ptr<QObject>> windowTests();

} // namespace tenprint::tests
