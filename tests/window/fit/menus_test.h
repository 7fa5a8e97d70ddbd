#pragma once

#include <QObject>

#include <memory>

namespace tenprint::tests {

std::unique_ptr<QObject> menusTests();

} // namespace tenprint::tests
