#pragma once

#include "emulator/c64.h"

#include <QStringList>

namespace tenprint::tests {

/// Keys and listings are written as in the editor.
emulator::Setup setupFor(const QString& listing, const QString& keys = {});
std::vector<std::uint8_t> tokenized(const QString& text);

/// Runs until a key is wanted and none is left, the machine halts, or a minute of its time is over.
/// Returns what it printed, with new lines for returns, spaces for moves to the right, and no other control codes.
QString finish(emulator::C64& computer, emulator::Observer* observer = nullptr);

/// The programs in tests/data/basic. A case is `##` with or without a title, a listing, perhaps `keys:`, and the lines
/// that it prints, each after `>`, without those that are blank or say READY. They were recorded from the original
/// ROMs.
struct ProgramCase {
    QString name;
    QString listing;
    QString keys;
    QStringList output;
};
std::vector<ProgramCase> programCases();

} // namespace tenprint::tests
