#pragma once

#include <QObject>

#include <memory>

namespace tenprint::tests {

std::unique_ptr<QObject> runningTests();
std::unique_ptr<QObject> changingTests();
std::unique_ptr<QObject> understandingTests();
std::unique_ptr<QObject> windowBehaviorTests();

} // namespace tenprint::tests
