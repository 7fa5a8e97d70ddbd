#include "tests/support/fuzz_targets.h"

#include "core/basic/editing.h"
#include "core/basic/listing.h"
#include "core/c64/power_on.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/marking.h"
#include "core/classroom/submission.h"
#include "core/debug/launch.h"
#include "core/debug/moment.h"
#include "core/disk/disk_files.h"
#include "core/disk/listing_update.h"
#include "core/files/file_io.h"
#include "core/files/school_defaults.h"
#include "core/files/user_error.h"
#include "core/gradebook/marks_file.h"
#include "core/gradebook/platform_import.h"
#include "core/language/language.h"
#include "core/language/program_files.h"
#include "core/language/program_json.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "core/maze/level.h"
#include "core/why/why.h"
#include "core/workbook/lessons.h"
#include "core/workbook/workbook_file.h"

#include <QDir>
#include <QJsonObject>
#include <QTemporaryDir>

#include <stdexcept>

namespace tenprint::tests {

namespace {

constexpr debug::Limits shortRun{.step = 600, .cycle = 2 * debug::cyclesPerSecond, .stopForInput = true};
constexpr debug::Limits shortMazeRun{.step = 600};

void require(bool kept, const char* promise) {
    if (!kept) {
        throw std::logic_error(promise);
    }
}

Program programOf(const Language* language, const QByteArray& bytes) {
    return {language, {{language == basicLanguage() ? "main.bas" : "main.maze", files::decodeText(bytes)}}, {}};
}

/// A refusal is a right answer to a user's file, but not to one that Tenprint has just written.
template <typename Read>
auto reopened(Read read) {
    try {
        return read();
    } catch (const UserError& refusal) {
        throw std::logic_error("what was saved opens again: " + refusal.message().toStdString());
    }
}

/// Form feeds part the main file from `m` and `lib/n`, which it may call or include.
Program programWithModules(const Language* language, const QByteArray& bytes) {
    const QList<QByteArray> parts = bytes.split('\f');
    const QStringList names{"main.", "m.", "lib/n."};
    Program program{language};
    for (qsizetype index = 0; index < std::min(parts.size(), names.size()); ++index) {
        program.files.push_back({names[index] + language->extensions().front(), files::decodeText(parts[index])});
    }
    require(reopened([&] { return programFromJson(programToJson(selfContained(program))); }).files.front() ==
                program.files.front(),
            "a program survives saving");
    return program;
}

void askTheEditorsQuestions(const Program& program) {
    const Language& language = *program.language;
    const SourceFile& file = program.files.front();
    for (const Token& token : language.tokenize(file.text)) {
        require(token.start >= 0 && token.start + token.length <= file.text.size(), "a token lies in its text");
    }
    for (const Diagnostic& found : language.check(program)) {
        if (found.fix) {
            const auto own = std::ranges::find(program.files, found.span.file, &SourceFile::name);
            require(own != program.files.end(), "a fix is for one of the program's files");
            applied(own->text, *found.fix);
        }
    }
    language.references(file, 1, 4);
    language.target(program, 1, 9);
}

void lookAt(const debug::Machine& machine) {
    for (const debug::Variable& variable : machine.variables()) {
        machine.elements(variable.name, 0, std::min<std::int64_t>(variable.elementCount, 3));
    }
    machine.stack();
    machine.outcome();
    machine.unfold();
    machine.walker();
    machine.draw(*std::make_unique<debug::Picture>());
}

void runOn(debug::History& history, const debug::Limits& limits) {
    while (history.run(limits) == debug::Stop::Ended && history.machine().activity() != debug::Activity::Over) {
    }
}

/// What a user does to a paused run: watches an expression, gives its value to a variable, and edits the program.
void meddle(debug::History& history, const Program& program, const QByteArray& expression, const QByteArray& edited) {
    const QString text = files::decodeText(expression);
    history.machine().evaluate(text);
    if (const auto variables = history.machine().variables(); !text.isEmpty() && !variables.empty()) {
        history.apply(debug::SetVariable{variables.back().name, text});
    }
    if (!edited.isEmpty()) {
        Program changed = program;
        changed.files.front().text.insert(changed.files.front().text.indexOf('\n') + 1, files::decodeText(edited));
        history.apply(debug::ReplaceProgram{changed});
    }
}

void askWhy(const debug::History& history, const debug::RunSetup& setup) {
    std::vector<why::Subject> subjects{why::LastMove(), debug::SourceLine{setup.program.files.front().name, 2},
                                       debug::Watch{debug::Watch::Kind::Cell, {}, 1}};
    if (const auto variables = history.machine().variables(); !variables.empty() && !variables.front().readOnly) {
        subjects.emplace_back(debug::Watch{.name = variables.front().name});
    }
    debug::History copy = history.copy();
    for (const why::Subject& subject : subjects) {
        Progress progress;
        why::answer(copy, {subject, history.position()}, progress);
    }
}

void runAndReplay(const debug::RunSetup& setup, const debug::Limits& limits, const QList<QByteArray>& meddling = {}) {
    debug::History history(launch(setup));
    if (!meddling.isEmpty()) {
        runOn(history, {.step = 12, .cycle = limits.cycle, .stopForInput = limits.stopForInput});
        meddle(history, setup.program, meddling.value(0), meddling.value(1));
    }
    runOn(history, limits);
    lookAt(history.machine());
    const debug::Position end = history.position();
    const auto reached = history.machine().clone()->save();
    history.seek(debug::Limits{.step = end.step / 2, .cycle = end.cycle});
    lookAt(history.machine());
    history.seek(end);
    require(history.machine().clone()->save()->sameStateAs(*reached), "a replay ends in the same state");
    askWhy(history, setup);
}

void fuzzListing(const QByteArray& bytes) {
    const Program program = programWithModules(basicLanguage(), bytes);
    askTheEditorsQuestions(program);
    listing::toEditorForm(program.files.front().text);
    const QByteArray prg = listing::toPrg(program);
    listing::fromAnyPrg(prg, "a.prg");
    disk::updatedListing(program.files.front().text.toUtf8(), prg, "a.bas");
    listing::renumber(program.files.front());
}

void fuzzPrg(const QByteArray& bytes) {
    const QString text = listing::fromAnyPrg(bytes, "a.prg");
    require(reopened([&] { return listing::fromAnyPrg(listing::toPrg({"a.bas", text}), "a.prg"); }) == text,
            "a listing keeps every byte");
}

/// The bytes overwrite the directory's track, and the start of the first, on a disk that has a file.
void fuzzDisk(const QByteArray& bytes) {
    constexpr qsizetype directoryOffset = 357 * 256;
    disk::Image sound = disk::formatted("FUZZ");
    disk::writeFile(sound, "FILE", disk::FileType::Program, std::vector<std::uint8_t>(600, 7));
    QByteArray file = disk::imageToBytes(sound);
    for (qsizetype index = 0; index < std::min<qsizetype>(bytes.size(), 4096); ++index) {
        const qsizetype offset = index < 1024 ? directoryOffset + index : directoryOffset - 22 * 256 + index;
        file[offset] = static_cast<char>(file[offset] ^ bytes[index]);
    }
    disk::Image image = disk::imageFromBytes(file, "a.d64");
    disk::directoryListing(image);
    for (const disk::Entry& entry : disk::directory(image)) {
        disk::readFile(image, entry);
    }
    disk::writeFile(image, "FILE", disk::FileType::Program, c64::bytesOf(bytes), disk::IfExists::Replace);
    disk::validate(image);
}

void fuzzMazeText(const QByteArray& bytes) {
    askTheEditorsQuestions(programWithModules(mazeLanguage(), bytes));
}

void fuzzLevel(const QByteArray& bytes) {
    const maze::Level level = maze::readLevelDraft({"a.level", files::decodeText(bytes)});
    require(reopened([&] { return maze::readLevelDraft({"a.level", maze::writeLevel(level)}); }) == level,
            "a level survives saving");
    maze::shortestRoute(maze::readLevel({"a.level", files::decodeText(bytes)}));
}

classroom::Assignment readAndSave(const QString& text, classroom::Reading reading) {
    classroom::Assignment read = classroom::parseAssignment({"a.lesson", text}, reading);
    const classroom::Assignment again =
        reopened([&] { return classroom::parseAssignment({"a.lesson", classroom::writeAssignment(read)}, reading); });
    require(again.points() == read.points() && again.pictures == read.pictures && again.panels == read.panels &&
                again.questions.size() == read.questions.size() && again.extra.cases.size() == read.extra.cases.size(),
            "an assignment survives saving");
    return read;
}

/// A safety copy holds an assignment as a draft.
void fuzzLesson(const QByteArray& bytes) {
    readAndSave(files::decodeText(bytes), classroom::Reading::Draft);
    const classroom::Assignment read = readAndSave(files::decodeText(bytes), classroom::Reading::Whole);
    if (read.language == basicLanguage() && !read.cases.empty() && !read.solution.empty()) {
        classroom::Assignment brief = read;
        brief.cases.resize(1);
        brief.cases.front().seconds = 1;
        classroom::Examiner(brief).mark({read.language, read.solution, {}}, Progress());
    }
}

/// A form feed parts a lesson from its translation.
void fuzzCourse(const QByteArray& bytes) {
    const QList<QByteArray> parts = bytes.split('\f');
    const QTemporaryDir folder;
    files::writeBytes(folder.filePath("1.lesson"), parts.value(0));
    files::writeBytes(folder.filePath("1.en.lesson"), parts.value(1));
    workbook::Lesson lesson = workbook::readLesson(folder.filePath("1.lesson"));
    require(lesson.shown.points() == lesson.original.points(), "a translation changes no points");
    lesson.starter();
    // The students' copy would run it, for as long as the cases allow.
    lesson.original.solution.clear();
    workbook::Workbook book;
    const QString key = workbook::keyFor(book, lesson);
    const QString task = workbook::pageFor(book, key, lesson, 1).task;
    reopened([&] { return workbook::lessonOfTask(task); });
    require(workbook::keysOfWork(book, lesson) == QStringList(key), "a lesson finds its page again");
}

void fuzzDefaults(const QByteArray& bytes) {
    const QTemporaryDir folder;
    files::writeBytes(folder.filePath("defaults.ini"), bytes);
    const files::SchoolDefaults defaults = files::schoolDefaults(folder.filePath("defaults.ini"));
    require(defaults.workbooks.isEmpty() || (QDir::isAbsolutePath(defaults.workbooks) && defaults.workbooks[0] != ':'),
            "workbooks go to the same folder wherever Tenprint is started");
}

void fuzzZip(const QByteArray& bytes) {
    const QTemporaryDir folder;
    files::writeBytes(folder.filePath("a.zip"), bytes);
    gradebook::collect(folder.filePath("a.zip"), {});
}

/// Each line is a file's path, a tab and its text. A form feed parts them from a class list.
void fuzzClass(const QByteArray& bytes) {
    const QList<QByteArray> parts = bytes.split('\f');
    const QTemporaryDir folder;
    for (const QString& line : files::decodeText(parts.value(0)).split('\n').mid(0, 12)) {
        const QFileInfo path(folder.path() + '/' + line.section('\t', 0, 0).replace("..", "_").remove(QChar::Null));
        QDir().mkpath(path.path());
        if (QFile file(path.filePath()); file.open(QIODevice::WriteOnly)) {
            file.write(line.section('\t', 1).toUtf8());
        }
    }
    const gradebook::ClassList list =
        parts.size() > 1 ? gradebook::parseClassList(parts[1], "a.csv") : gradebook::ClassList();
    const gradebook::Collection found = gradebook::collect(folder.path(), {}, list);
    require(found.works.size() >= list.students.size(), "each listed student has a row");
    for (const gradebook::Work& work : found.works) {
        require(work.attempts.empty() != work.problem.isEmpty() && !work.keys.isEmpty(),
                "work is graded or has a reason");
    }
}

void fuzzClassList(const QByteArray& bytes) {
    gradebook::Gradebook book{.list = gradebook::parseClassList(bytes, "a.csv")};
    for (std::size_t place = 0; place < book.list.students.size(); ++place) {
        book.grades.push_back({.work = {.listed = place}, .note = {1, "Good."}});
    }
    gradebook::importFor(book);
}

void fuzzMarks(const QByteArray& bytes) {
    const gradebook::Marks marks = gradebook::Marks::parse(bytes, "a.marks");
    require(reopened([&] { return gradebook::Marks::parse(marks.toBytes(), "a.marks"); }).toBytes() == marks.toBytes(),
            "marks survive saving");
}

void fuzzSubmission(const QByteArray& bytes) {
    const classroom::Submission work = classroom::parseSubmission(bytes);
    const classroom::Submission again =
        reopened([&] { return classroom::parseSubmission(classroom::writeSubmission(work)); });
    require(again.program.files.size() == work.program.files.size() && again.predictions == work.predictions,
            "work survives handing in");
    launch({.program = work.program});
    workbook::lessonOfTask(work.task).starter();
}

void fuzzWorkbook(const QByteArray& bytes) {
    const workbook::WorkbookFile file = workbook::parseWorkbook(bytes);
    workbook::requireUsable(file, "a.workbook");
    const workbook::WorkbookFile again = workbook::parseWorkbook(workbook::writeWorkbook(file.book));
    require(!again.isDamaged && again.book == file.book, "a workbook survives saving");
    workbook::Workbook merged = file.book;
    merged.merge(again.book);
    require(merged == file.book, "merging a copy that has not changed changes nothing");
    for (auto& [key, page] : merged.pages) {
        page.answers();
        page.write("fuzz", {basicLanguage(), {{"a.bas", "10 END"}}, {}}, 1);
        require(page.drafts().size() == 1, "an edit leaves one draft");
    }
}

void fuzzMoment(const QByteArray& bytes) {
    const debug::Moment moment = debug::readMoment(bytes, "a.moment");
    debug::History history(launch(moment.setup), moment.inputs);
    history.seek(debug::Limits{.step = std::min(moment.position.step, shortRun.step),
                               .cycle = std::min(moment.position.cycle, shortRun.cycle)});
    lookAt(history.machine());
}

/// Form feeds part the program, the keys that are typed, and what meddle() takes.
void fuzzC64(const QByteArray& bytes) {
    const QList<QByteArray> parts = bytes.split('\f');
    runAndReplay({.program = programOf(basicLanguage(), parts.value(0)),
                  .keys = parts.value(1),
                  .disk = disk::imageToBytes(disk::formatted("FUZZ"))},
                 shortRun, parts.mid(2));
}

/// The bytes follow the line `0 SYS2061`, which calls them.
void fuzzMachineCode(const QByteArray& bytes) {
    const QByteArray prg = QByteArray::fromHex("0108 0b08 0000 9e32303631 00 0000") + bytes;
    runAndReplay({.program = decodeProgram("a.prg", prg), .disk = disk::imageToBytes(disk::formatted("FUZZ"))},
                 {.step = shortRun.step, .cycle = debug::cyclesPerSecond / 20, .stopForInput = true});
}

/// Form feeds part the program, the module @m, and what meddle() takes.
void fuzzMazeRun(const QByteArray& bytes) {
    const QList<QByteArray> parts = bytes.split('\f');
    Program program = programOf(mazeLanguage(), parts.value(0));
    program.files.push_back({"m.maze", files::decodeText(parts.value(1))});
    runAndReplay({.program = program, .level = {"keyed:4x3", {}}}, shortMazeRun, parts.mid(2));
}

} // namespace

QMap<QString, FuzzTarget> fuzzTargets() {
    return {{"bas", fuzzListing},          {"prg", fuzzPrg},       {"d64", fuzzDisk},
            {"maze", fuzzMazeText},        {"level", fuzzLevel},   {"lesson", fuzzLesson},
            {"handin", fuzzSubmission},    {"moment", fuzzMoment}, {"c64", fuzzC64},
            {"walker", fuzzMazeRun},       {"zip", fuzzZip},       {"class", fuzzClass},
            {"class-list", fuzzClassList}, {"marks", fuzzMarks},   {"machine-code", fuzzMachineCode},
            {"workbook", fuzzWorkbook},    {"course", fuzzCourse}, {"defaults", fuzzDefaults}};
}

} // namespace tenprint::tests
