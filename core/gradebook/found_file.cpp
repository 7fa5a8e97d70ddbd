#include "core/gradebook/found_file.h"

#include "core/files/file_io.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/gradebook/delivery.h"
#include "core/gradebook/html.h"
#include "core/gradebook/names.h"
#include "core/gradebook/page_text.h"
#include "core/language/catalog.h"
#include "core/language/program_files.h"
#include "core/workbook/lessons.h"
#include "core/workbook/workbook_file.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

namespace tenprint::gradebook {

namespace {

constexpr qsizetype longestPastedText = 100'000;

bool isSigned(const QString& extension) {
    return extension == "handin" || extension == "workbook";
}

bool holdsProgram(const QString& extension) {
    return isSigned(extension) || languageOfFile("." + extension) != nullptr;
}

bool isWebPage(const QString& extension) {
    return extension == "html" || extension == "htm";
}

bool mayHoldPastedProgram(const QString& extension) {
    return extension.isEmpty() || extension == "txt" || isWebPage(extension);
}

/// Notepad adds `.txt` to `count.bas`, and a platform may then put something of its own before that.
std::pair<QString, QString> stemAndExtension(const QString& name) {
    static const QRegularExpression doubled(R"(^(.+)\.([a-z]+)((?:[ (_-].*)?)\.(?:txt|json)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression single(R"(^(.*)\.(\w{1,10})$)");
    if (const auto match = doubled.match(name); holdsProgram(match.captured(2).toLower())) {
        return {match.captured(1) + match.captured(3), match.captured(2).toLower()};
    }
    const auto match = single.match(name.trimmed());
    return match.hasMatch() ? std::pair(match.captured(1), match.captured(2).toLower()) : std::pair(name, QString());
}

/// A note such as "Here it is." has an error on nearly every line, and a program with a slip or two has not.
bool readsAsProgram(const Program& program) {
    const QString& text = program.files.front().text;
    const auto isCommand = [](const Token& token) {
        return token.kind == TokenKind::Keyword || token.kind == TokenKind::Function;
    };
    if (text.contains(QChar::Null) || std::ranges::none_of(program.language->tokenize(text), isCommand)) {
        return false;
    }
    QSet<int> wrongLines;
    for (const Diagnostic& found : program.language->check(program)) {
        if (found.severity == Severity::Error) {
            wrongLines << found.span.line;
        }
    }
    return 2 * wrongLines.size() <=
           std::ranges::count_if(files::linesOf(text), [](const QString& line) { return !line.trimmed().isEmpty(); });
}

/// Where lines have numbers, the "Here is my program:" around them is easy to tell.
QString withoutGreetings(const QString& text, const Language& language) {
    static const QRegularExpression numbered(R"(\s*\d+\s*[A-Za-z?].*)");
    const QStringList lines = files::linesOf(text);
    const qsizetype first = language.has(Ability::NumberedLines) ? lines.indexOf(numbered) : -1;
    return first < 0 ? text : lines.mid(first, lines.lastIndexOf(numbered) - first + 1).join('\n') + '\n';
}

void readPasted(FoundFile& file, const QByteArray& bytes, const Language& language) {
    const QString text = files::decodeText(bytes);
    // Such as a feedback page, which shows a program and is not one.
    if (text.size() > longestPastedText || text.contains(ownPageSign)) {
        return;
    }
    const QString name = file.stem + '.' + language.extensions().first();
    const QString pasted = isWebPage(file.extension) ? withoutGreetings(textOfPage(text), language) : text;
    const Program program{&language, {{name, pasted}}, {}};
    if (readsAsProgram(program)) {
        file.kind = FoundFile::Kind::Pasted;
        file.submission.program = program;
    }
}

FoundFile interpret(const Delivered& delivered, const Language& language) {
    FoundFile file{delivered.path, FoundFile::Kind::Folder, delivered.path.section('/', -1), {}, delivered.problem};
    if (delivered.isFolder) {
        return file;
    }
    std::tie(file.stem, file.extension) = stemAndExtension(file.stem);
    file.kind = isSigned(file.extension)       ? FoundFile::Kind::HandIn
                : holdsProgram(file.extension) ? FoundFile::Kind::Program
                                               : FoundFile::Kind::Other;
    if (!file.problem.isEmpty() || file.extension == "workbook") {
        return file;
    }
    Program& program = file.submission.program;
    try {
        if (file.kind == FoundFile::Kind::HandIn) {
            file.submission = classroom::parseSubmission(delivered.bytes);
            return file;
        }
        if (file.kind == FoundFile::Kind::Program) {
            program = decodeProgram(file.stem + '.' + file.extension, delivered.bytes);
        } else if (mayHoldPastedProgram(file.extension)) {
            readPasted(file, delivered.bytes, language);
        }
    } catch (const UserError& error) {
        file.problem = error.message();
    }
    for (const QString& called :
         program.files.empty() ? QStringList() : program.language->calledFiles(program.files[0].text)) {
        file.calls << called.section('.', 0, -2);
    }
    file.calls.removeDuplicates();
    return file;
}

/// The workbooks among a class's files. No name tells which copy of one is the latest, so each stands for them all.
class Workbooks {
    Q_DECLARE_TR_FUNCTIONS(Collector)

public:
    void read(FoundFile& file, std::size_t place, const QByteArray& bytes) {
        try {
            const QString name = file.path.section('/', -1);
            const workbook::WorkbookFile found = workbook::parseWorkbook(bytes);
            workbook::requireUsable(found, name);
            file.remark = found.isDamaged ? workbook::damageRemark(name) : QString();
            auto known =
                std::ranges::find_if(all_, [&](const Copies& each) { return each.book.isSameWorkbook(found.book); });
            Copies& copies = known != all_.end() ? *known : all_.emplace_back();
            copies.book.merge(found.book);
            copies.places.push_back(place);
        } catch (const UserError& error) {
            file.problem = error.message();
        }
    }

    void handIn(std::vector<FoundFile>& found, const classroom::Assignment& assignment) const {
        const classroom::Assignment given = all_.empty() ? classroom::Assignment() : assignment.forStudents();
        for (const Copies& copies : all_) {
            const workbook::Page page = workbook::workToGrade(copies.book, given);
            std::vector<Program> answers = page.answers();
            if (answers.empty() && !page.predictions.empty()) {
                answers.push_back(workbook::Lesson{.shown = given}.starter());
            }
            for (const std::size_t place : copies.places) {
                FoundFile& file = found[place];
                file.submission = {
                    .student = copies.book.student, .assignment = assignment.title, .predictions = page.predictions};
                file.hasLoginsName = copies.book.namedAt == 0;
                if (answers.empty()) {
                    file.problem = tr("The workbook holds no work on this assignment.");
                } else {
                    file.submission.program = answers.front();
                    file.otherPrograms = {answers.begin() + 1, answers.end()};
                }
            }
        }
    }

private:
    struct Copies {
        workbook::Workbook book;
        std::vector<std::size_t> places;
    };

    std::vector<Copies> all_;
};

} // namespace

std::vector<FoundFile> findFiles(const QString& path, const classroom::Assignment& assignment) {
    const auto isWanted = [](const QString& name) {
        const QString extension = stemAndExtension(name).second;
        return holdsProgram(extension) || mayHoldPastedProgram(extension);
    };
    std::vector<FoundFile> found;
    Workbooks workbooks;
    for (const Delivered& delivered : readDelivery(path, isWanted)) {
        FoundFile& file = found.emplace_back(interpret(delivered, *assignment.language));
        if (file.extension == "workbook" && file.problem.isEmpty()) {
            workbooks.read(file, found.size() - 1, delivered.bytes);
        }
    }
    workbooks.handIn(found, assignment);
    return found;
}

ModuleFit fitOf(const QString& stem, const QString& called) {
    const auto plain = [](const QString& text) { return text.toCaseFolded().replace(' ', '_').replace('-', '_'); };
    const QString module = plain(called.mid(called.lastIndexOf('/') + 1));
    const QString name = plain(stem);
    // Cheap, since every call is held against every file.
    if (!name.contains(module)) {
        return ModuleFit::None;
    }
    const auto baseOf = [&](Edition::Marks marks) { return plain(editionOf(stem, marks).base); };
    if (name == module || baseOf(Edition::Marks::Copies) == module) {
        return ModuleFit::Exact;
    }
    if (baseOf(Edition::Marks::Likely) == module) {
        return ModuleFit::OtherEdition;
    }
    return baseOf(Edition::Marks::Copies).endsWith('_' + module) ? ModuleFit::AfterPrefix : ModuleFit::None;
}

} // namespace tenprint::gradebook
