#include "core/classroom/assignment.h"

#include <numeric>

namespace tenprint::classroom {

int Assignment::points() const {
    return std::accumulate(cases.begin(), cases.end(), 0, [](int sum, const Case& one) { return sum + one.points; });
}

Assignment Assignment::forStudents() const {
    Assignment copy = *this;
    copy.solution.clear();
    std::erase_if(copy.cases, [](const Case& one) { return one.hidden; });
    return copy;
}

} // namespace tenprint::classroom
