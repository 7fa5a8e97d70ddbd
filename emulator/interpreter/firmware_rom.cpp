#include "emulator/interpreter/firmware_rom.h"

#include "emulator/basic/number/integers.h"
#include "emulator/kernal/kernal.h"

namespace tenprint::basic {

namespace {

/// The ROM's table has no room for any after GO.
constexpr std::size_t keywordsInRom = token::Go - token::End + 1;

/// The last letter has its top bit set. Returns the address after it.
Address putWord(Ram& bytes, Address address, std::string_view word) {
    std::ranges::copy(word, bytes.begin() + address);
    bytes[address + word.size() - 1] |= 0x80;
    return address + word.size();
}

void putWords(Ram& bytes) {
    Address keyword = message::keywords;
    for (const std::string_view word : std::span(keywords).first(keywordsInRom)) {
        keyword = putWord(bytes, keyword, word);
    }
    Address name = 0xA19E;
    for (int number = 1; number < static_cast<int>(Error::Break); ++number) {
        setWord(bytes, message::errorPointers + 2 * number, name);
        name = putWord(bytes, name, errorName(static_cast<Error>(number)));
    }
    setWord(bytes, message::errorPointers + 2 * static_cast<int>(Error::Break), message::stopped + 2);
    for (const auto& [address, text] : std::initializer_list<std::pair<Address, std::string_view>>{
             {message::ok, "\rOK\r"},
             {message::error, "  ERROR"},
             {message::in, " IN "},
             {message::ready, "\r\nREADY.\r\n"},
             {message::stopped, "\r\nBREAK"},
             {message::extraIgnored, "?EXTRA IGNORED\r"},
             {message::redo, "?REDO FROM START\r"},
             {message::bytesFree, " BASIC BYTES FREE\r"},
             {message::greeting, "\x93\r    **** COMMODORE 64 BASIC V2 ****\r\r 64K RAM SYSTEM  "},
         }) {
        std::ranges::copy(text, bytes.begin() + address);
    }
}

/// A statement's address is one less, since it is meant to be returned to.
void putRoutines(Ram& bytes) {
    for (std::size_t index = 0; index < entry::statements.size(); ++index) {
        setWord(bytes, 0xA00C + 2 * index, entry::statements[index] - 1);
    }
    for (std::size_t index = 0; index < entry::functions.size(); ++index) {
        setWord(bytes, 0xA052 + 2 * index, entry::functions[index]);
    }
    // Programs copy these to RAM again, to undo their changes.
    for (std::size_t index = 0; index < stockVectors.size(); ++index) {
        setWord(bytes, 0xE447 + 2 * index, stockVectors[index]);
    }
    numbers::firstSeed.pack(&*std::ranges::copy(textReader, bytes.begin() + 0xE3A2).out);
}

void putConstants(Ram& bytes) {
    const Number rootOfTwo = Number::fromParts(false, Number::exponentBias + 1, 0xB504F334);
    const Number nearestPi = numbers::pi.raisedBy(0x100);
    for (const auto& [address, number] : std::initializer_list<std::pair<Address, Number>>{
             {0xAEA8, numbers::pi},
             {0xB1A5, fromInteger(-32768).value},
             {0xB9BC, numbers::one},
             {0xB9D6, rootOfTwo.withExponent(rootOfTwo.exponent() - 1)},
             {0xB9DB, rootOfTwo},
             {0xB9E0, numbers::half.negated()},
             {0xB9E5, Number::fromParts(false, Number::exponentBias, 0xB17217F8)},     // LOG(2)
             {0xBFBF, Number::fromParts(false, Number::exponentBias + 1, 0xB8AA3B29)}, // 1/LOG(2)
             {0xBDBD, fromInteger(1'000'000'000).value},
             {0xBAF9, fromInteger(10).value},
             {0xBF11, numbers::half},
             {0xE2E0, nearestPi.withExponent(nearestPi.exponent() - 1)},
             {0xE2E5, nearestPi.withExponent(nearestPi.exponent() + 1)},
             {0xE2EA, numbers::half.withExponent(numbers::half.exponent() - 1)},
         }) {
        number.pack(&bytes[address]);
    }
}

} // namespace

std::shared_ptr<const hardware::Rom> firmwareRom() {
    static const std::shared_ptr<const hardware::Rom> shared = [] {
        auto rom = std::make_shared<hardware::Rom>(*hardware::builtInRom());
        kernal::addTables(*rom);
        setWord(rom->bytes, hardware::Rom::basicAddress, kernal::routine::basicColdStart);
        setWord(rom->bytes, hardware::Rom::basicAddress + 2, kernal::routine::basicWarmStart);
        putWords(rom->bytes);
        putRoutines(rom->bytes);
        putConstants(rom->bytes);
        return rom;
    }();
    return shared;
}

std::string wordThrough(const hardware::Board& board, Address address) {
    std::string word;
    for (std::uint8_t byte = 0; byte < 0x80 && word.size() < 255 && (byte = board.peek(address++)) != 0;) {
        word += static_cast<char>(byte & 0x7F);
    }
    return word;
}

std::vector<std::string> keywordsThrough(const hardware::Board& board) {
    std::vector<std::string> words;
    for (Address next = message::keywords; words.size() < keywordsInRom;) {
        const std::string word = wordThrough(board, next);
        next += word.size();
        // Past the end of a shortened table, nothing can match.
        words.push_back(word.empty() ? std::string(1, '\0') : word);
    }
    words.insert(words.end(), keywords.begin() + keywordsInRom, keywords.end());
    return words;
}

Number numberThrough(const hardware::Board& board, Address address) {
    std::array<std::uint8_t, Number::packedSize> bytes;
    for (std::uint8_t& byte : bytes) {
        byte = board.peek(address++);
    }
    return Number::unpack(bytes.data());
}

std::optional<Address> findRomPatch(const hardware::Board& board) {
    // Between these lie the words, and after them the processor's vectors.
    constexpr std::array<std::pair<Address, Address>, 5> parts{{{0xA00C, message::keywords},
                                                                {0xA38A, message::extraIgnored},
                                                                {0xAD1E, 0xC000},
                                                                {0xE000, 0xE45F},
                                                                {0xE4AD, 0xFFFA}}};
    for (const auto& [begin, end] : parts) {
        const auto copy = std::span(board.ram()).subspan(begin, end - begin);
        const auto original = std::span(board.rom()->bytes).subspan(begin, end - begin);
        if (!board.isRom(begin) && !std::ranges::equal(copy, original)) {
            return begin + (std::ranges::mismatch(copy, original).in1 - copy.begin());
        }
    }
    return std::nullopt;
}

} // namespace tenprint::basic
