#include "core/language/language.h"

#include "core/basic/basic_language.h"
#include "core/maze/maze_language.h"

namespace tenprint {

const Language& languageOf(LanguageId id) {
    static const listing::BasicLanguage basic;
    static const maze::MazeLanguage maze;
    return id == LanguageId::Basic ? static_cast<const Language&>(basic) : maze;
}

} // namespace tenprint
