#include "tests/unit/basic/computer.h"

#include <QRegularExpression>

#include <gtest/gtest.h>

namespace tenprint::tests {
namespace {

TEST(Programs, PrintWhatARealC64Prints) {
    const std::vector<ProgramCase> cases = programCases();
    ASSERT_GT(cases.size(), 100U);
    const QRegularExpression trailingSpaces(" +$", QRegularExpression::MultilineOption);
    for (const ProgramCase& program : cases) {
        emulator::C64 computer(setupFor(program.listing, program.keys));
        QStringList lines = finish(computer).remove(trailingSpaces).split('\n', Qt::SkipEmptyParts);
        lines.removeAll("READY.");
        EXPECT_EQ(lines.join('\n').toStdString(), program.output.join('\n').toStdString())
            << program.name.toStdString() << "\n"
            << program.listing.toStdString();
    }
}

} // namespace
} // namespace tenprint::tests
