#pragma once

#include <QByteArray>
#include <QString>

namespace tenprint::listing {

/// Text to type, as PETSCII. Letters are unshifted keys, a line break is RETURN, and braces name the other keys.
/// Throws UserError for an unknown character or key name.
QByteArray keysToPetscii(const QString& keys);

/// PETSCII as a listing writes it between quotes: `{clr}{3 down}HELLO ♥`. keysToPetscii() gives the bytes back.
/// A quote is `{$22}`.
QString petsciiToText(QByteArrayView petscii);

/// `{$93}`: a byte that is stored as it is, wherever it stands in a line.
QString verbatimText(std::uint8_t code);

/// What to press on a C64 for a code, such as "SHIFT + M". Empty if no key gives it.
QString keysOnC64(std::uint8_t code);

} // namespace tenprint::listing
