#include "core/language/launch.h"

#include "core/basic/listing.h"
#include "core/c64/c64_machine.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/maze/maze_machine.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tenprint {

namespace {

/// Above each language's own limit, even in UTF-32, so that the language's message is the one that users get.
constexpr qint64 largestProgramFile = 16'000'000;

} // namespace

Program decodeProgram(const QString& fileName, const QByteArray& bytes) {
    if (fileName.endsWith(".prg", Qt::CaseInsensitive)) {
        return {LanguageId::Basic, {{fileName, listing::fromPrg(bytes, fileName)}}, {}};
    }
    const QString text = files::decodeText(bytes);
    if (fileName.endsWith(".maze", Qt::CaseInsensitive)) {
        return {LanguageId::Maze, {{fileName, text}}, {}};
    }
    if (text.contains(QChar::Null)) {
        throw UserError(QCoreApplication::translate("Programs", "%1 is not text. If it was saved on a C64, give it a "
                                                                "name that ends in .prg.")
                            .arg(fileName));
    }
    return {LanguageId::Basic, {{fileName, text}}, {}};
}

Program readProgram(const QString& path) {
    const QFileInfo file(path);
    Program program = decodeProgram(file.fileName(), files::readBytes(path, largestProgramFile));
    if (program.language == LanguageId::Maze) {
        program.folder = file.absolutePath();
    }
    return program;
}

Program selfContained(const Program& program) {
    if (program.language != LanguageId::Maze) {
        return program;
    }
    const auto machine = maze::MazeMachine::create({.program = program});
    Program used = machine->program();
    // Reading stops at the first error, so then any of the given files may be one that it calls.
    for (const SourceFile& file : machine->error() ? program.files : std::vector<SourceFile>()) {
        if (std::ranges::count(used.files, file.name, &SourceFile::name) == 0) {
            used.files.push_back(file);
        }
    }
    return used;
}

std::unique_ptr<debug::Machine> launch(const debug::RunSetup& setup) {
    if (setup.program.language == LanguageId::Maze) {
        return maze::MazeMachine::create(setup);
    }
    return c64::C64Machine::create(setup);
}

} // namespace tenprint
