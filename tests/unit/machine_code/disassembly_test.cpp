#include "core/machine_code/address_names.h"
#include "core/machine_code/disassembly.h"
#include "tests/unit/hardware/test_board.h"

#include <QStringList>

#include <gmock/gmock.h>

namespace tenprint::machine_code {
namespace {

using hardware::TestBoard;

TEST(Disassembly, WritesEachWayOfAddressing) {
    const TestBoard board({0xEA, 0x0A, 0xA9, 0x05, 0xD0, 0xFA, 0xA7, 0x02, 0xB5, 0x02, 0xB6, 0x02, 0xA1, 0xFB, 0x91,
                           0xFB, 0x20, 0xD2, 0xFF, 0x9D, 0x00, 0x04, 0xB9, 0x02, 0x00, 0x6C, 0x14, 0x03, 0x98});
    QStringList texts;
    for (const CodeLine& line : disassemble(board, 0xC000, 14)) {
        texts << line.text;
    }
    EXPECT_EQ(texts.join('|').toStdString(),
              "NOP|ASL|LDA #$05|BNE $C000|LAX $02|LDA $02,X|LDX $02,Y|LDA ($FB,X)|STA ($FB),Y|JSR $FFD2|STA $0400,X|"
              "LDA $0002,Y|JMP ($0314)|TYA");
    EXPECT_EQ(disassemble(board, 0xC010), (CodeLine{0xC010, 3, "20 D2 FF", "JSR $FFD2", 0xFFD2}));
    EXPECT_EQ(disassemble(board, 0xC002).target, std::nullopt);
    EXPECT_EQ(startLeadingTo(board, 0xC010), 0xC000);
}

TEST(Disassembly, InventsNoCodeForTheBuiltInFirmwareOrPastTheEnd) {
    const TestBoard board;
    EXPECT_TRUE(disassemble(board, 0xFFD2).text.isEmpty());
    EXPECT_EQ(disassemble(board, 0xFFFE, 10).size(), 2);
}

TEST(AddressNames, FollowTheBankingAndTheScreen) {
    TestBoard board;
    const auto name = [&](int address) { return nameOfAddress(board, address).toStdString(); };
    EXPECT_EQ(name(53280), "Border color");
    EXPECT_EQ(name(53253), "Sprite 2: Y position");
    EXPECT_EQ(name(54283), "Voice 2: waveform and gate");
    EXPECT_EQ(name(0xDD05), "CIA 2: timer A");
    EXPECT_EQ(name(1024 + 85), "Screen, row 2, column 5");
    EXPECT_EQ(name(0xFFD2), "CHROUT: print the character in A");
    board.write(0xD018, 0x84);
    board.write(1, 0x34);
    EXPECT_EQ(name(8192), "Screen, row 0, column 0");
    EXPECT_EQ(name(1024) + name(53280) + name(0xFFD2), "");
}

TEST(AddressNames, AreFoundByNumberOrByWords) {
    const TestBoard board;
    for (const char* text : {"53280", " $d020 ", "0xD020", "D020", "053280", "BORDER", "color  border"}) {
        EXPECT_EQ(findAddress(board, text), 53280) << text;
    }
    for (const char* text : {"", "65536", "$10000", "-1", "99999999999999999999", "dragon"}) {
        EXPECT_EQ(findAddress(board, text), std::nullopt) << text;
    }
    EXPECT_EQ(findAddress(board, "voice frequency"), 54272);
    EXPECT_EQ(findAddress(board, "voice frequency", 54272), 54279);
}

} // namespace
} // namespace tenprint::machine_code
