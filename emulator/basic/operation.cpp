#include "emulator/basic/operation.h"

namespace tenprint::basic {

void fail(Error error, Cause cause) {
    throw Failure{.error = error, .cause = cause};
}

void fail(Error error, Cause cause, Number value, std::uint16_t limit) {
    throw Failure{.error = error, .cause = cause, .hasValue = true, .value = value, .limit = limit};
}

} // namespace tenprint::basic
