#pragma once

#include "core/language/source.h"

namespace tenprint::ide {

struct Example {
    QString title;
    Program program; ///< With the modules that it calls.
};

/// The programs in :/examples, by title. A file that another one calls is no example of its own.
std::vector<Example> examples();

} // namespace tenprint::ide
