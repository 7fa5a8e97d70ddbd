#include "tests/unit/basic/computer.h"

#include "core/basic/listing.h"
#include "core/basic/petscii_text.h"
#include "core/files/file_io.h"
#include "emulator/hardware/clock.h"
#include "tests/support/paths.h"

#include <QDir>

namespace tenprint::tests {

emulator::Setup setupFor(const QString& listing, const QString& keys) {
    const QByteArray prg = listing::toPrg({"test.bas", listing});
    return {.program = {prg.begin(), prg.end()}, .keys = listing::keysToPetscii(keys).toStdString()};
}

std::vector<std::uint8_t> tokenized(const QString& text) {
    const QByteArray bytes = listing::tokenizeExpression(text);
    return {bytes.begin(), bytes.end()};
}

QString finish(emulator::C64& computer, emulator::Observer* observer) {
    std::string log;
    computer.logOutputTo(&log);
    const emulator::Limits limits{.cycle = computer.cycles() + 60 * hardware::cyclesPerSecond, .stopForInput = true};
    while (computer.run(limits, observer) == emulator::Stop::Ended &&
           computer.progress().activity != emulator::Activity::Halted) {
    }
    computer.logOutputTo(nullptr);
    return QString::fromLatin1(log).remove('\n').replace('\r', '\n').replace(QChar(0x1D), ' ');
}

std::vector<ProgramCase> programCases() {
    std::vector<ProgramCase> cases;
    for (const QFileInfo& file : QDir(sourcePath("tests/data/basic")).entryInfoList({"*.txt"})) {
        QString text = files::decodeText(files::readBytes(file.filePath(), file.size()));
        for (const QString& line : text.remove('\r').split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("##")) {
                cases.push_back({file.baseName() + line.mid(2)});
            } else if (line.startsWith("keys: ")) {
                cases.back().keys = line.mid(6);
            } else if (line.startsWith('>')) {
                cases.back().output += line.mid(1);
            } else {
                cases.back().listing += line + '\n';
            }
        }
    }
    return cases;
}

} // namespace tenprint::tests
