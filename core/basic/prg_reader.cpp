#include "core/basic/directives.h"
#include "core/basic/listing.h"
#include "core/basic/parsed_text.h"
#include "core/basic/petscii_text.h"
#include "core/basic/text.h"
#include "core/files/user_error.h"

#include <QtEndian>

#include <algorithm>

namespace tenprint::listing {
namespace {

struct StoredLine {
    int number = 0;
    QByteArrayView bytes;
};

struct StoredProgram {
    std::vector<StoredLine> lines;
    QByteArray end; ///< The link whose second byte is zero.
    QByteArrayView trailing;
    int size = 0; ///< Without what trails.
};

/// Finds the lines by their closing zeros, as a C64 does after loading. Nothing if a line has none.
std::optional<StoredProgram> splitProgram(QByteArrayView bytes, bool zeroLinkEnds = true) {
    StoredProgram program;
    qsizetype position = 0;
    while (position + 1 < bytes.size() &&
           (bytes[position + 1] != 0 || (!zeroLinkEnds && position + 2 < bytes.size()))) {
        const qsizetype zero = position + 4 < bytes.size() ? bytes.indexOf('\0', position + 4) : -1;
        if (zero < 0) {
            return std::nullopt;
        }
        program.lines.push_back(
            {qFromLittleEndian<quint16>(bytes.data() + position + 2), bytes.first(zero).sliced(position + 4)});
        position = zero + 1;
    }
    // Some programs are saved without their last zeros.
    program.end = bytes.sliced(position).toByteArray().leftJustified(2, '\0', true);
    program.trailing = bytes.sliced(std::min(position + 2, bytes.size()));
    program.size = static_cast<int>(position) + 2;
    return program;
}

bool couldBeTyped(const std::vector<StoredLine>& lines) {
    const auto isOdd = [](const StoredLine& line) {
        return line.number > maxLineNumber || line.bytes.isEmpty() || line.bytes.size() + lineOverhead > maxLineBytes;
    };
    return !lines.empty() && std::ranges::none_of(lines, isOdd) &&
           std::ranges::adjacent_find(lines, std::greater_equal<>(), &StoredLine::number) == lines.end();
}

/// Writes a line as LIST would, but for the bytes that are `verbatim`.
QString spellLine(QByteArrayView bytes, const std::vector<bool>& verbatim) {
    QString text;
    bool inData = false;
    bool inRemark = false;
    bool inString = false;
    for (qsizetype index = 0; index < bytes.size();) {
        const auto byte = static_cast<std::uint8_t>(bytes[index]);
        qsizetype count = 1;
        if (verbatim[index]) {
            text += verbatimText(byte);
        } else if (byte == '"') {
            text += u'"';
            inString = !inString;
        } else if (byte == ' ' && (index == 0 || index + 1 == bytes.size())) {
            text += u"{space}"_qs;
        } else if (inString || inRemark) {
            while (index + count + 1 < bytes.size() && bytes[index + count] == bytes[index] &&
                   !verbatim[index + count]) {
                ++count;
            }
            text += petsciiToText(bytes.sliced(index, count));
        } else if (basic::isKeyword(byte) && !inData) {
            text += petsciiToText(basic::keywordOf(byte));
            inData = byte == basic::token::Data;
            inRemark = byte == basic::token::Rem;
        } else {
            const bool dropped = byte >= 0x80 && byte != basic::token::Pi;
            text += dropped ? verbatimText(byte) : petsciiToText(bytes.sliced(index, 1));
            inData = inData && byte != ':';
        }
        index += count;
    }
    return text;
}

/// A program can hold what typing never gives, such as the letters of a keyword. So each line is tokenized again,
/// and the bytes that come out wrong are written as numbers.
QString losslessText(QByteArrayView bytes) {
    constexpr int maxAttempts = 20;
    std::vector<bool> verbatim(bytes.size());
    if (!bytes.isEmpty()) {
        verbatim.front() = isDigitByte(bytes.front());
    }
    for (int attempt = 1;; ++attempt) {
        QString text = spellLine(bytes, verbatim);
        const TextLine line = readCode(text, 0, LetterCase::Ignored);
        const auto wrong = std::ranges::mismatch(bytes, QByteArrayView(line.bytes)).in1 - bytes.begin();
        if (wrong == bytes.size()) {
            return text;
        }
        std::fill(verbatim.begin() + wrong, attempt < maxAttempts ? verbatim.begin() + wrong + 1 : verbatim.end(),
                  true);
    }
}

StoredProgram storedProgram(const QByteArray& prg, const QString& fileName) {
    if (prg.size() <= 2) {
        throw UserError(Text::tr("%1 is empty: it holds no program.").arg(fileName));
    }
    int address = qFromLittleEndian<quint16>(prg.data());
    QByteArrayView bytes = QByteArrayView(prg).sliced(2);
    // Some tools save the zero that stands before the first line too.
    if (address == programStart - 1 && bytes.front() == 0) {
        bytes = bytes.sliced(1);
        ++address;
    }
    if (bytes.size() > memorySize - programStart) {
        throw UserError(Text::tr("%1 is too large for the memory of a C64.").arg(fileName));
    }
    std::optional<StoredProgram> program = splitProgram(bytes);
    // Links that were never filled in, or a first one that NEW has wiped, hide a whole program.
    if (program && program->lines.empty()) {
        if (const auto hidden = splitProgram(bytes, false); hidden && couldBeTyped(hidden->lines)) {
            program = hidden;
        }
    }
    // BASIC starts one byte into a page on all of Commodore's machines. Elsewhere, only a tidy program is taken for
    // one.
    const bool plausible = program && (address == programStart || couldBeTyped(program->lines) ||
                                       (address % 0x100 == 1 && !program->lines.empty()));
    if (!plausible) {
        throw UserError(address == programStart
                            ? Text::tr("%1 is damaged: it ends in the middle of a line.").arg(fileName)
                            : Text::tr("%1 is not a BASIC program. It may be machine code or data for address %2, or "
                                       "a listing whose name should end in .bas.")
                                  .arg(fileName, QString::number(address)));
    }
    if (program->size > maxProgramBytes) {
        throw UserError(Text::tr("%1 is too large: a BASIC program can have 38,911 bytes.").arg(fileName));
    }
    return *program;
}

} // namespace

QString fromPrg(const QByteArray& prg, const QString& fileName) {
    const StoredProgram program = storedProgram(prg, fileName);
    QString text;
    if (!couldBeTyped(program.lines)) {
        text += directiveText({Directive::Kind::KeepLines});
    }
    for (const StoredLine& line : program.lines) {
        text += QString::number(line.number) + (line.bytes.isEmpty() ? QString() : u' ' + losslessText(line.bytes));
        text += u'\n';
    }
    if (program.end.front() != 0) {
        text += directiveText({Directive::Kind::End, 0, program.end});
    }
    return text + directiveText({Directive::Kind::Bytes, programStart + program.size, program.trailing.toByteArray()});
}

} // namespace tenprint::listing
