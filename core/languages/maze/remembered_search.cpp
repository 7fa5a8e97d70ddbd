#include "core/languages/maze/remembered_search.h"

#include <algorithm>
#include <deque>
#include <mutex>

namespace tenprint::maze {

defeat::Finding rememberedSearch(const Program& program, const std::shared_ptr<const CompiledProgram>& compiled,
                                 const defeat::Search& wanted, const Progress& progress) {
    struct Known {
        Program program;
        defeat::Search search;
        defeat::Finding finding;
    };
    constexpr std::size_t mostKnown = 32;
    static std::mutex mutex;
    static std::deque<Known> known;
    {
        const std::scoped_lock lock(mutex);
        const auto found = std::ranges::find_if(
            known, [&](const Known& each) { return each.search == wanted && each.program == program; });
        if (found != known.end()) {
            return found->finding;
        }
    }
    defeat::Finding finding = defeat::search(compiled, wanted, progress);
    // The modules in a folder can change while the program stays the same.
    if (program.folder.isEmpty() && !progress.cancelled()) {
        const std::scoped_lock lock(mutex);
        known.push_front({program, wanted, finding});
        if (known.size() > mostKnown) {
            known.pop_back();
        }
    }
    return finding;
}

} // namespace tenprint::maze
