#include "core/files/user_error.h"
#include "tests/support/fuzz_targets.h"

#include <cstdint>

/// The environment variable TENPRINT_FUZZ names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tenprint::tests::FuzzTarget target =
        tenprint::tests::fuzzTargets().value(qEnvironmentVariable("TENPRINT_FUZZ"));
    if (target == nullptr) {
        qFatal("Set TENPRINT_FUZZ to one of: %s", qPrintable(tenprint::tests::fuzzTargets().keys().join(' ')));
    }
    try {
        target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    } catch (const tenprint::UserError&) {
        // A clear refusal is a right answer.
        return 0;
    }
    return 0;
}
