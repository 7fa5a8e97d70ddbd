#include "core/debug/line_lookup.h"

#include "core/debug/source_text.h"
#include "core/files/line_endings.h"

namespace tenprint::debug {

int lineCalled(const SourceFile& file, std::uint64_t number) {
    const SourceText text({.files = {file}});
    const QString label = QString::number(number);
    int unnumbered = 0;
    for (auto line = static_cast<int>(files::linesOf(file.text).size()); line > 0; --line) {
        const QString code = text.line(file.name, line).trimmed();
        if (!code.isEmpty() && text.labelOf(file.name, line) == label) {
            if (code.front().isDigit()) {
                return line;
            }
            unnumbered = line;
        }
    }
    return unnumbered;
}

} // namespace tenprint::debug
