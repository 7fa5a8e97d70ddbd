#include "emulator/petscii/keyboard.h"

#include <algorithm>
#include <array>
#include <map>

namespace tenprint::petscii {
namespace {

struct Key {
    std::string_view label;
    std::array<std::uint8_t, 4> codes; ///< By Modifier; zero for none.
};

constexpr Key letterKey(std::string_view label, std::uint8_t withCommodore) {
    const auto code = static_cast<std::uint8_t>(label.front());
    return {label,
            {code, static_cast<std::uint8_t>(code + 0x80), withCommodore, static_cast<std::uint8_t>(code - 0x40)}};
}

// clang-format off
constexpr std::array<Key, 64> keys = {{
    {"INST/DEL", {0x14, 0x94, 0x94}}, {"RETURN", {0x0D, 0x8D, 0x8D}}, {"CRSR →", {0x1D, 0x9D, 0x9D}},
    {"F7", {0x88, 0x8C, 0x8C}}, {"F1", {0x85, 0x89, 0x89}}, {"F3", {0x86, 0x8A, 0x8A}}, {"F5", {0x87, 0x8B, 0x8B}},
    {"CRSR ↓", {0x11, 0x91, 0x91}},

    {"3", {'3', '#', 0x96, 0x1C}}, letterKey("W", 0xB3), letterKey("A", 0xB0), {"4", {'4', '$', 0x97, 0x9F}},
    letterKey("Z", 0xAD), letterKey("S", 0xAE), letterKey("E", 0xB1), {"SHIFT", {}},

    {"5", {'5', '%', 0x98, 0x9C}}, letterKey("R", 0xB2), letterKey("D", 0xAC), {"6", {'6', '&', 0x99, 0x1E}},
    letterKey("C", 0xBC), letterKey("F", 0xBB), letterKey("T", 0xA3), letterKey("X", 0xBD),

    {"7", {'7', '\'', 0x9A, 0x1F}}, letterKey("Y", 0xB7), letterKey("G", 0xA5), {"8", {'8', '(', 0x9B, 0x9E}},
    letterKey("B", 0xBF), letterKey("H", 0xB4), letterKey("U", 0xB8), letterKey("V", 0xBE),

    {"9", {'9', ')', ')', 0x12}}, letterKey("I", 0xA2), letterKey("J", 0xB5), {"0", {'0', '0', '0', 0x92}},
    letterKey("M", 0xA7), letterKey("K", 0xA1), letterKey("O", 0xB9), letterKey("N", 0xAA),

    {"+", {'+', 0xDB, 0xA6}}, letterKey("P", 0xAF), letterKey("L", 0xB6), {"-", {'-', 0xDD, 0xDC}},
    {".", {'.', '>', '>'}}, {":", {':', '[', '[', 0x1B}}, {"@", {'@', 0xBA, 0xA4}}, {",", {',', '<', '<'}},

    {"£", {0x5C, 0xA9, 0xA8, 0x1C}}, {"*", {'*', 0xC0, 0xDF}}, {";", {';', ']', ']', 0x1D}},
    {"CLR/HOME", {0x13, 0x93, 0x93}}, {"SHIFT", {}}, {"=", {'=', '=', '=', 0x1F}}, {"↑", {0x5E, 0xDE, 0xDE, 0x1E}},
    {"/", {'/', '?', '?'}},

    {"1", {'1', '!', 0x81, 0x90}}, {"←", {0x5F, 0x5F, 0x5F, 0x06}}, {"CTRL", {}}, {"2", {'2', '"', 0x95, 0x05}},
    {"SPACE", {' ', 0xA0, 0xA0}}, {"C=", {}}, letterKey("Q", 0xAB), {"RUN/STOP", {0x03, 0x83, 0x83}},
}};

struct NamedCode {
    std::uint8_t code;
    std::string_view names; ///< Parted by commas. Listings are written with the first.
};

constexpr auto namedCodes = std::to_array<NamedCode>({
    {0x03, "stop,run stop,run/stop"},
    {0x05, "wht,white"},
    {0x08, "dish,lock case,disable shift"},
    {0x09, "ensh,unlock case,enable shift"},
    {0x0D, "return,ret,cr,enter"},
    {0x0E, "swlc,lower case,lower"},
    {0x11, "down,cursor down,crsr down,dwn"},
    {0x12, "rvon,rvs on,reverse on,rvs,reverse"},
    {0x13, "home,hom"},
    {0x14, "del,delete"},
    {0x1B, "esc,escape"},
    {0x1C, "red"},
    {0x1D, "right,rght,cursor right,crsr right,rgt"},
    {0x1E, "grn,green"},
    {0x1F, "blu,blue"},
    {0x20, "space,spaces,spc"},
    {0x5C, "pound"},
    {0x5E, "up arrow,arrow up"},
    {0x5F, "left arrow,arrow left,back arrow"},
    {0x81, "orng,orange,org"},
    {0x83, "run"},
    {0x85, "f1"}, {0x86, "f3"}, {0x87, "f5"}, {0x88, "f7"}, {0x89, "f2"}, {0x8A, "f4"}, {0x8B, "f6"}, {0x8C, "f8"},
    {0x8D, "sret,shift return"},
    {0x8E, "swuc,upper case,upper"},
    {0x90, "blk,black"},
    {0x91, "up,cursor up,crsr up"},
    {0x92, "rvof,rvs off,reverse off,rvoff,off"},
    {0x93, "clr,clear,clear screen,cls,clr/home"},
    {0x94, "inst,insert,ins"},
    {0x95, "brn,brown"},
    {0x96, "lred,light red,pink,lt red"},
    {0x97, "gry1,dark gray,dark grey,gray 1,grey 1,dk gray,dk grey,dgry"},
    {0x98, "gry2,gray,grey,medium gray,medium grey,gray 2,grey 2,mgry"},
    {0x99, "lgrn,light green,lt green"},
    {0x9A, "lblu,light blue,lt blue"},
    {0x9B, "gry3,light gray,light grey,gray 3,grey 3,lt gray,lt grey,lgry"},
    {0x9C, "pur,purple"},
    {0x9D, "left,cursor left,crsr left,lft"},
    {0x9E, "yel,yellow"},
    {0x9F, "cyn,cyan"},
    {0xFF, "pi"},
});

struct ModifierName {
    Modifier modifier;
    std::string_view names;
};

constexpr auto modifierNames = std::to_array<ModifierName>({
    {Modifier::Shift, "shift,sh"}, {Modifier::Commodore, "cbm,cm,c=,commodore"}, {Modifier::Control, "ctrl,ct,control"},
});
// clang-format on

std::vector<std::string> splitNames(std::string_view names) {
    std::vector<std::string> result(1);
    for (const char character : names) {
        if (character == ',') {
            result.emplace_back();
        } else {
            result.back() += character;
        }
    }
    return result;
}

/// In small letters, and without the spaces, hyphens and underscores that part words. A last hyphen is the minus key.
std::string normalized(std::string_view name) {
    name = name.substr(0, name.find_last_not_of(' ') + 1);
    std::string result;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const char character = name[index];
        const bool parts = character == ' ' || ((character == '-' || character == '_') && index + 1 < name.size());
        if (!parts) {
            result += character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
        }
    }
    return result;
}

/// What can follow a modifier's name to mean a key. Listings are written with the first.
std::vector<std::string> namesOfKey(const Key& key) {
    switch (key.codes.front()) {
    case 0x5C: return {"pound", "£", "\\"};
    case 0x5E: return {"^", "↑", "up arrow"};
    case 0x5F: return {"_", "←", "left arrow"};
    case '*': return {"*", "asterisk"};
    case 0x13: return {"home"};
    default: return {normalized(key.label)};
    }
}

std::map<std::string, std::uint8_t> allCodesByName() {
    std::map<std::string, std::uint8_t> codes;
    for (const NamedCode& entry : namedCodes) {
        for (const std::string& name : splitNames(entry.names)) {
            codes.emplace(normalized(name), entry.code);
        }
    }
    for (const ModifierName& entry : modifierNames) {
        for (const std::string& prefix : splitNames(entry.names)) {
            for (const Key& key : keys) {
                const std::uint8_t code = key.codes[static_cast<std::size_t>(entry.modifier)];
                for (const std::string& name : code != 0 ? namesOfKey(key) : std::vector<std::string>()) {
                    codes.emplace(normalized(prefix + name), code);
                }
            }
        }
    }
    return codes;
}

} // namespace

std::optional<Keystroke> keystrokeOf(std::uint8_t code) {
    // The screen editor turns the key's code for π into the one that BASIC knows.
    const std::uint8_t wanted = code == 0xFF ? 0xDE : code;
    std::optional<Keystroke> found;
    for (const Modifier modifier : {Modifier::None, Modifier::Shift, Modifier::Commodore, Modifier::Control}) {
        for (std::size_t scanCode = 0; scanCode < keys.size(); ++scanCode) {
            const Keystroke keystroke{static_cast<std::uint8_t>(scanCode), modifier};
            // Colors are printed on the digit keys, though a few others give them too.
            const bool isDigit = keys[scanCode].codes.front() >= '0' && keys[scanCode].codes.front() <= '9';
            if (codeOf(keystroke) == wanted && (!found || isDigit)) {
                found = keystroke;
            }
        }
        if (found) {
            break;
        }
    }
    return found;
}

std::optional<std::uint8_t> codeOf(Keystroke keystroke) {
    if (keystroke.scanCode >= keys.size()) {
        return std::nullopt;
    }
    const std::uint8_t code = keys[keystroke.scanCode].codes[static_cast<std::size_t>(keystroke.modifier)];
    return code != 0 ? std::optional(code) : std::nullopt;
}

std::string_view keyLabel(std::uint8_t scanCode) {
    return scanCode < keys.size() ? keys[scanCode].label : std::string_view();
}

std::string keyName(std::uint8_t code) {
    if (const auto entry = std::ranges::find(namedCodes, code, &NamedCode::code); entry != namedCodes.end()) {
        return splitNames(entry->names).front();
    }
    const std::optional<Keystroke> keystroke = keystrokeOf(code);
    if (!keystroke || (code >= 0x20 && code < 0x80)) {
        return {};
    }
    const auto prefix = std::ranges::find(modifierNames, keystroke->modifier, &ModifierName::modifier);
    return splitNames(prefix->names).front() + '-' + namesOfKey(keys[keystroke->scanCode]).front();
}

std::optional<std::uint8_t> codeOfKeyName(std::string_view name) {
    static const std::map<std::string, std::uint8_t> codes = allCodesByName();
    const auto entry = codes.find(normalized(name));
    return entry != codes.end() ? std::optional(entry->second) : std::nullopt;
}

std::vector<std::string> keyNames() {
    std::vector<std::string> result;
    for (const NamedCode& entry : namedCodes) {
        std::ranges::move(splitNames(entry.names), std::back_inserter(result));
    }
    for (int code = 0xA0; code < 0xE0; ++code) {
        result.push_back(keyName(static_cast<std::uint8_t>(code)));
    }
    return result;
}

} // namespace tenprint::petscii
