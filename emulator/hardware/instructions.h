#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tenprint::hardware {

// clang-format off
/// The undocumented ones have their most common names.
enum class Operation : std::uint8_t {
    Adc, Alr, Anc, And, Ane, Arr, Asl, Bcc, Bcs, Beq, Bit, Bmi, Bne, Bpl, Brk, Bvc, Bvs, Clc, Cld,
    Cli, Clv, Cmp, Cpx, Cpy, Dcp, Dec, Dex, Dey, Eor, Inc, Inx, Iny, Isc, Jam, Jmp, Jsr, Las, Lax,
    Lda, Ldx, Ldy, Lsr, Lxa, Nop, Ora, Pha, Php, Pla, Plp, Rla, Rol, Ror, Rra, Rti, Rts, Sax, Sbc,
    Sbx, Sec, Sed, Sei, Sha, Shx, Shy, Slo, Sre, Sta, Stx, Sty, Tas, Tax, Tay, Tsx, Txa, Txs, Tya,
};
// clang-format on

constexpr std::string_view mnemonic(Operation operation) {
    constexpr std::string_view names = "ADC ALR ANC AND ANE ARR ASL BCC BCS BEQ BIT BMI BNE BPL BRK BVC BVS CLC CLD "
                                       "CLI CLV CMP CPX CPY DCP DEC DEX DEY EOR INC INX INY ISC JAM JMP JSR LAS LAX "
                                       "LDA LDX LDY LSR LXA NOP ORA PHA PHP PLA PLP RLA ROL ROR RRA RTI RTS SAX SBC "
                                       "SBX SEC SED SEI SHA SHX SHY SLO SRE STA STX STY TAS TAX TAY TSX TXA TXS TYA ";
    return names.substr(static_cast<std::size_t>(operation) * 4, 3);
}

/// In order of length.
enum class Addressing : std::uint8_t {
    Implied,
    Accumulator,
    Immediate,
    Relative,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    IndirectX,
    IndirectY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
};

struct Instruction {
    Operation operation;
    Addressing addressing;
    std::uint8_t cycles; ///< Without those for taking a branch, or for a read that crosses a page.

    constexpr int length() const {
        return addressing < Addressing::Immediate ? 1 : addressing < Addressing::Absolute ? 2 : 3;
    }
};

/// By opcode. The processor and the disassembler are both made from it.
inline constexpr std::array<Instruction, 256> instructions = [] {
    using enum Operation;
    using enum Addressing;
    // clang-format off
    return std::array<Instruction, 256>{{
        {Brk, Implied, 7},      {Ora, IndirectX, 6},    {Jam, Implied, 2},      {Slo, IndirectX, 8},    // $00
        {Nop, ZeroPage, 3},     {Ora, ZeroPage, 3},     {Asl, ZeroPage, 5},     {Slo, ZeroPage, 5},     // $04
        {Php, Implied, 3},      {Ora, Immediate, 2},    {Asl, Accumulator, 2},  {Anc, Immediate, 2},    // $08
        {Nop, Absolute, 4},     {Ora, Absolute, 4},     {Asl, Absolute, 6},     {Slo, Absolute, 6},     // $0C
        {Bpl, Relative, 2},     {Ora, IndirectY, 5},    {Jam, Implied, 2},      {Slo, IndirectY, 8},    // $10
        {Nop, ZeroPageX, 4},    {Ora, ZeroPageX, 4},    {Asl, ZeroPageX, 6},    {Slo, ZeroPageX, 6},    // $14
        {Clc, Implied, 2},      {Ora, AbsoluteY, 4},    {Nop, Implied, 2},      {Slo, AbsoluteY, 7},    // $18
        {Nop, AbsoluteX, 4},    {Ora, AbsoluteX, 4},    {Asl, AbsoluteX, 7},    {Slo, AbsoluteX, 7},    // $1C
        {Jsr, Absolute, 6},     {And, IndirectX, 6},    {Jam, Implied, 2},      {Rla, IndirectX, 8},    // $20
        {Bit, ZeroPage, 3},     {And, ZeroPage, 3},     {Rol, ZeroPage, 5},     {Rla, ZeroPage, 5},     // $24
        {Plp, Implied, 4},      {And, Immediate, 2},    {Rol, Accumulator, 2},  {Anc, Immediate, 2},    // $28
        {Bit, Absolute, 4},     {And, Absolute, 4},     {Rol, Absolute, 6},     {Rla, Absolute, 6},     // $2C
        {Bmi, Relative, 2},     {And, IndirectY, 5},    {Jam, Implied, 2},      {Rla, IndirectY, 8},    // $30
        {Nop, ZeroPageX, 4},    {And, ZeroPageX, 4},    {Rol, ZeroPageX, 6},    {Rla, ZeroPageX, 6},    // $34
        {Sec, Implied, 2},      {And, AbsoluteY, 4},    {Nop, Implied, 2},      {Rla, AbsoluteY, 7},    // $38
        {Nop, AbsoluteX, 4},    {And, AbsoluteX, 4},    {Rol, AbsoluteX, 7},    {Rla, AbsoluteX, 7},    // $3C
        {Rti, Implied, 6},      {Eor, IndirectX, 6},    {Jam, Implied, 2},      {Sre, IndirectX, 8},    // $40
        {Nop, ZeroPage, 3},     {Eor, ZeroPage, 3},     {Lsr, ZeroPage, 5},     {Sre, ZeroPage, 5},     // $44
        {Pha, Implied, 3},      {Eor, Immediate, 2},    {Lsr, Accumulator, 2},  {Alr, Immediate, 2},    // $48
        {Jmp, Absolute, 3},     {Eor, Absolute, 4},     {Lsr, Absolute, 6},     {Sre, Absolute, 6},     // $4C
        {Bvc, Relative, 2},     {Eor, IndirectY, 5},    {Jam, Implied, 2},      {Sre, IndirectY, 8},    // $50
        {Nop, ZeroPageX, 4},    {Eor, ZeroPageX, 4},    {Lsr, ZeroPageX, 6},    {Sre, ZeroPageX, 6},    // $54
        {Cli, Implied, 2},      {Eor, AbsoluteY, 4},    {Nop, Implied, 2},      {Sre, AbsoluteY, 7},    // $58
        {Nop, AbsoluteX, 4},    {Eor, AbsoluteX, 4},    {Lsr, AbsoluteX, 7},    {Sre, AbsoluteX, 7},    // $5C
        {Rts, Implied, 6},      {Adc, IndirectX, 6},    {Jam, Implied, 2},      {Rra, IndirectX, 8},    // $60
        {Nop, ZeroPage, 3},     {Adc, ZeroPage, 3},     {Ror, ZeroPage, 5},     {Rra, ZeroPage, 5},     // $64
        {Pla, Implied, 4},      {Adc, Immediate, 2},    {Ror, Accumulator, 2},  {Arr, Immediate, 2},    // $68
        {Jmp, Indirect, 5},     {Adc, Absolute, 4},     {Ror, Absolute, 6},     {Rra, Absolute, 6},     // $6C
        {Bvs, Relative, 2},     {Adc, IndirectY, 5},    {Jam, Implied, 2},      {Rra, IndirectY, 8},    // $70
        {Nop, ZeroPageX, 4},    {Adc, ZeroPageX, 4},    {Ror, ZeroPageX, 6},    {Rra, ZeroPageX, 6},    // $74
        {Sei, Implied, 2},      {Adc, AbsoluteY, 4},    {Nop, Implied, 2},      {Rra, AbsoluteY, 7},    // $78
        {Nop, AbsoluteX, 4},    {Adc, AbsoluteX, 4},    {Ror, AbsoluteX, 7},    {Rra, AbsoluteX, 7},    // $7C
        {Nop, Immediate, 2},    {Sta, IndirectX, 6},    {Nop, Immediate, 2},    {Sax, IndirectX, 6},    // $80
        {Sty, ZeroPage, 3},     {Sta, ZeroPage, 3},     {Stx, ZeroPage, 3},     {Sax, ZeroPage, 3},     // $84
        {Dey, Implied, 2},      {Nop, Immediate, 2},    {Txa, Implied, 2},      {Ane, Immediate, 2},    // $88
        {Sty, Absolute, 4},     {Sta, Absolute, 4},     {Stx, Absolute, 4},     {Sax, Absolute, 4},     // $8C
        {Bcc, Relative, 2},     {Sta, IndirectY, 6},    {Jam, Implied, 2},      {Sha, IndirectY, 6},    // $90
        {Sty, ZeroPageX, 4},    {Sta, ZeroPageX, 4},    {Stx, ZeroPageY, 4},    {Sax, ZeroPageY, 4},    // $94
        {Tya, Implied, 2},      {Sta, AbsoluteY, 5},    {Txs, Implied, 2},      {Tas, AbsoluteY, 5},    // $98
        {Shy, AbsoluteX, 5},    {Sta, AbsoluteX, 5},    {Shx, AbsoluteY, 5},    {Sha, AbsoluteY, 5},    // $9C
        {Ldy, Immediate, 2},    {Lda, IndirectX, 6},    {Ldx, Immediate, 2},    {Lax, IndirectX, 6},    // $A0
        {Ldy, ZeroPage, 3},     {Lda, ZeroPage, 3},     {Ldx, ZeroPage, 3},     {Lax, ZeroPage, 3},     // $A4
        {Tay, Implied, 2},      {Lda, Immediate, 2},    {Tax, Implied, 2},      {Lxa, Immediate, 2},    // $A8
        {Ldy, Absolute, 4},     {Lda, Absolute, 4},     {Ldx, Absolute, 4},     {Lax, Absolute, 4},     // $AC
        {Bcs, Relative, 2},     {Lda, IndirectY, 5},    {Jam, Implied, 2},      {Lax, IndirectY, 5},    // $B0
        {Ldy, ZeroPageX, 4},    {Lda, ZeroPageX, 4},    {Ldx, ZeroPageY, 4},    {Lax, ZeroPageY, 4},    // $B4
        {Clv, Implied, 2},      {Lda, AbsoluteY, 4},    {Tsx, Implied, 2},      {Las, AbsoluteY, 4},    // $B8
        {Ldy, AbsoluteX, 4},    {Lda, AbsoluteX, 4},    {Ldx, AbsoluteY, 4},    {Lax, AbsoluteY, 4},    // $BC
        {Cpy, Immediate, 2},    {Cmp, IndirectX, 6},    {Nop, Immediate, 2},    {Dcp, IndirectX, 8},    // $C0
        {Cpy, ZeroPage, 3},     {Cmp, ZeroPage, 3},     {Dec, ZeroPage, 5},     {Dcp, ZeroPage, 5},     // $C4
        {Iny, Implied, 2},      {Cmp, Immediate, 2},    {Dex, Implied, 2},      {Sbx, Immediate, 2},    // $C8
        {Cpy, Absolute, 4},     {Cmp, Absolute, 4},     {Dec, Absolute, 6},     {Dcp, Absolute, 6},     // $CC
        {Bne, Relative, 2},     {Cmp, IndirectY, 5},    {Jam, Implied, 2},      {Dcp, IndirectY, 8},    // $D0
        {Nop, ZeroPageX, 4},    {Cmp, ZeroPageX, 4},    {Dec, ZeroPageX, 6},    {Dcp, ZeroPageX, 6},    // $D4
        {Cld, Implied, 2},      {Cmp, AbsoluteY, 4},    {Nop, Implied, 2},      {Dcp, AbsoluteY, 7},    // $D8
        {Nop, AbsoluteX, 4},    {Cmp, AbsoluteX, 4},    {Dec, AbsoluteX, 7},    {Dcp, AbsoluteX, 7},    // $DC
        {Cpx, Immediate, 2},    {Sbc, IndirectX, 6},    {Nop, Immediate, 2},    {Isc, IndirectX, 8},    // $E0
        {Cpx, ZeroPage, 3},     {Sbc, ZeroPage, 3},     {Inc, ZeroPage, 5},     {Isc, ZeroPage, 5},     // $E4
        {Inx, Implied, 2},      {Sbc, Immediate, 2},    {Nop, Implied, 2},      {Sbc, Immediate, 2},    // $E8
        {Cpx, Absolute, 4},     {Sbc, Absolute, 4},     {Inc, Absolute, 6},     {Isc, Absolute, 6},     // $EC
        {Beq, Relative, 2},     {Sbc, IndirectY, 5},    {Jam, Implied, 2},      {Isc, IndirectY, 8},    // $F0
        {Nop, ZeroPageX, 4},    {Sbc, ZeroPageX, 4},    {Inc, ZeroPageX, 6},    {Isc, ZeroPageX, 6},    // $F4
        {Sed, Implied, 2},      {Sbc, AbsoluteY, 4},    {Nop, Implied, 2},      {Isc, AbsoluteY, 7},    // $F8
        {Nop, AbsoluteX, 4},    {Sbc, AbsoluteX, 4},    {Inc, AbsoluteX, 7},    {Isc, AbsoluteX, 7},    // $FC
    }};
    // clang-format on
}();

} // namespace tenprint::hardware
