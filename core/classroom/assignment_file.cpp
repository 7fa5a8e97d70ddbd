#include "core/classroom/assignment_file.h"

#include "core/classroom/grader.h"
#include "core/classroom/question_settings.h"
#include "core/classroom/sections.h"
#include "core/classroom/settings.h"
#include "core/debug/run_number.h"
#include "core/files/file_io.h"
#include "core/files/place.h"
#include "core/files/user_error.h"
#include "core/language/catalog.h"
#include "core/language/program_json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace tenprint::classroom {

namespace {

constexpr int formatVersion = 2;
constexpr std::array stopNames{"end", "line", "time", "idle"};

class AssignmentReader {
    Q_DECLARE_TR_FUNCTIONS(AssignmentReader)

public:
    AssignmentReader(const SourceFile& file, Reading reading) : file_(file), reading_(reading) {}

    Assignment read() {
        try {
            // A case may come before the levels that it names.
            readSections(file_.text, [this](const Section& section) { survey(section); });
            readSections(file_.text, [this](const Section& section) { readSection(section); });
        } catch (const UserError& error) {
            throw UserError(files::atPlace(file_.name, std::max(line_, 1), 0, error.message()));
        }
        return result_;
    }

private:
    void survey(const Section& section) {
        line_ = section.line;
        if (++sections_ > Assignment::mostSections) {
            throw UserError(tr("There can be at most %L1 sections.").arg(Assignment::mostSections));
        }
        if (section.kind == "level") {
            if (levels_.value(section.name, section.text()) != section.text()) {
                throw UserError(tr("Another level has the name “%1” already.").arg(section.name));
            }
            levels_.insert(section.name, section.text());
        }
    }

    void readSection(const Section& section) {
        line_ = section.line;
        if (section.kind.isEmpty()) {
            readHead(section);
        } else if (section.kind == "text") {
            result_.text += section.text();
        } else if (section.kind == "task") {
            result_.task += section.text();
        } else if (section.kind == "hint") {
            result_.hints << section.text();
        } else if (section.kind == "starter") {
            addSource(section, result_.starter);
        } else if (section.kind == "solution") {
            addSource(section, result_.solution);
        } else if (section.kind == "case") {
            readCase(section, result_.cases);
        } else if (section.kind == "question") {
            readQuestion(section);
        } else if (section.kind == "extra") {
            result_.extra.task += section.text();
        } else if (section.kind == "extra solution") {
            addSource(section, result_.extra.solution);
        } else if (section.kind == "extra case") {
            readCase(section, result_.extra.cases);
        } else if (section.kind == "picture") {
            readPicture(section);
        } else if (section.kind != "level") {
            throw UserError(tr("There is no section “%1”. The sections are: %2.")
                                .arg(section.kind, "text, question, task, hint, starter, solution, case, extra, extra "
                                                   "solution, extra case, level, picture"));
        }
    }

    void forEachSetting(const Section& section, const std::function<void(const QString&, const QString&)>& take) {
        for (const QStringView text : qTokenize(section.body, u'\n')) {
            ++line_;
            const QString line = text.trimmed().toString();
            if (!line.isEmpty() && !line.startsWith('#')) {
                take(line.section(':', 0, 0).simplified().toLower(), line.section(':', 1).trimmed());
            }
        }
        line_ = section.line;
    }

    void readHead(const Section& section) {
        const UserError foreign(tr("A lesson or assignment begins with the line “%1”.").arg("tenprint: 2"));

        forEachSetting(section, [&](const QString& key, const QString& value) {
            if (key == "tenprint") {
                version_ = wholeNumber(value, 1, std::numeric_limits<int>::max());
                if (version_ > formatVersion) {
                    throw UserError(tr("This file needs a newer version of Tenprint."));
                }
            } else if (version_ == 0) {
                foreign.raise();
            } else if (key == "title") {
                result_.title = value;
            } else if (key == "hidden cases") {
                result_.hiddenCases = wholeNumber(value, 0, Assignment::mostCases);
            } else if (key == "language") {
                QStringList ids;
                std::ranges::transform(languages(), std::back_inserter(ids), &Language::id);
                result_.language = languages()[indexAmong(value, ids)];
            } else if (key == "panels") {
                readPanels(value);
            } else {
                refuseAsUnknown(key, {"title", "language", "panels"});
            }
        });
        if (version_ == 0) {
            foreign.raise();
        }
    }

    void readPanels(const QString& value) {
        static const QRegularExpression gap(R"([,;\s]+)");
        const QStringList names = Assignment::panelNames();
        for (const QString& name : value.split(gap, Qt::SkipEmptyParts)) {
            result_.panels << names[indexAmong(name, names)];
        }
        result_.panels.removeDuplicates();
    }

    void readPicture(const Section& section) {
        const QString name = section.name.simplified();
        if (name.isEmpty() || result_.pictures.contains(name)) {
            throw UserError(tr("Each picture needs a name of its own."));
        }
        const QByteArray digits = section.body.simplified().remove(' ').toLatin1();
        const auto bytes = QByteArray::fromBase64Encoding(digits, QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes || bytes.decoded.isEmpty()) {
            throw UserError(tr("The picture “%1” is damaged. Its file's bytes belong here, as base64.").arg(name));
        }
        if (result_.pictures.size() == Assignment::mostPictures ||
            bytes.decoded.size() > Assignment::mostPictureBytes) {
            throw UserError(tr("There can be at most %L1 pictures, of %L2 bytes each.")
                                .arg(Assignment::mostPictures)
                                .arg(Assignment::mostPictureBytes));
        }
        result_.pictures.insert(name, bytes.decoded);
    }

    void readQuestion(const Section& section) {
        if (std::ssize(result_.questions) == Assignment::mostQuestions) {
            throw UserError(tr("There can be at most %1 questions.").arg(Assignment::mostQuestions));
        }
        Question& added = result_.questions.emplace_back(Question{.text = section.name.simplified()});
        bool saysKind = false;
        forEachSetting(section, [&](const QString& key, const QString& value) {
            saysKind |= key == "ask";
            if (key == "level") {
                added.level = {value, levels_.value(value)};
            } else {
                readQuestionSetting(added, key, value);
            }
        });
        if (!saysKind && !added.choices.isEmpty()) {
            added.kind = Question::Kind::Choice;
        }
        vet([&] { validate(added); });
    }

    void addSource(const Section& section, std::vector<SourceFile>& program) const {
        if (std::ssize(program) == mostProgramFiles) {
            throw UserError(tr("A program can have at most %1 files.").arg(mostProgramFiles));
        }
        const QString extension = '.' + result_.language->extensions().front();
        const QString name = section.name.isEmpty() ? "main" : section.name;
        if (name.contains('/') || name.contains('\\')) {
            throw UserError(tr("A program's name cannot hold a folder."));
        }
        program.push_back({name.endsWith(extension, Qt::CaseInsensitive) ? name : name + extension, section.text()});
    }

    void readCase(const Section& section, std::vector<Case>& cases) {
        if (std::ssize(cases) == Assignment::mostCases) {
            throw UserError(tr("There can be at most %1 cases.").arg(Assignment::mostCases));
        }
        Case& added = cases.emplace_back(Case{.name = section.name});
        if (reading_ != Reading::NamesOnly) {
            forEachSetting(section, [&](const QString& key, const QString& value) { readSetting(added, key, value); });
            vet([&] { result_.language->grader().validate(added, levelCells_); });
        }
    }

    /// A check that can never hold was not refused in version 1, so there it is left for the Examiner to refuse.
    void vet(const std::function<void()>& validate) const {
        try {
            if (reading_ == Reading::Whole) {
                validate();
            }
        } catch (const NeverHolds&) {
            if (version_ > 1) {
                throw;
            }
        }
    }

    void readSetting(Case& target, const QString& key, const QString& value) const {

        if (key == "points") {
            target.points = wholeNumber(value, 0, Case::mostPoints);
        } else if (key == "hidden") {
            target.hidden = indexAmong(value, {"no", "yes"}) == 1;
        } else if (key == "run number") {
            target.runNumber = wholeNumber(value, 1, debug::highestRunNumber);
        } else if (!(result_.language->has(Ability::Levels) ? readLevelSetting(target, key, value)
                                                            : readTimedSetting(target, key, value))) {
            if (std::ssize(target.checks) == Case::mostChecks) {
                throw UserError(tr("A case can have at most %1 checks.").arg(Case::mostChecks));
            }
            const Grader& grader = result_.language->grader();
            const Check& added = target.checks.emplace_back(Check{key, value});
            // Even a draft is refused for an unknown kind, which the dialog could not show.
            grader.kindOf(added);
            vet([&] { grader.judgeFor(added); });
        }
    }

    bool readLevelSetting(Case& target, const QString& key, const QString& value) const {
        if (key == "level") {
            target.levels.push_back({value, levels_.value(value)});
        } else if (key == "max moves") {
            target.maxMoves = wholeNumber(value, 1, Case::mostMoves);
        } else if (key == "tries") {
            target.tries = wholeNumber(value, 1, Case::mostTries);
        } else if (key == "max bumps") {
            target.maxBumps = wholeNumber(value, 0, Case::mostMoves);
        } else {
            return false;
        }
        return true;
    }

    static bool readTimedSetting(Case& target, const QString& key, const QString& value) {
        if (key == "keys") {
            target.keys = value;
        } else if (key == "stop") {
            const QStringList words = value.simplified().split(' ');
            target.stopAt = static_cast<StopAt>(indexAmong(words.first(), {stopNames.begin(), stopNames.end()}));
            if (target.stopAt == StopAt::Line) {
                target.line = wholeNumber(words.value(1), 0, maxLineNumber);
            }
        } else if (key == "seconds") {
            target.seconds = wholeNumber(value, 1, Case::mostSeconds);
        } else if (key == "rows") {
            const QStringList ends = value.split(QRegularExpression(R"(\s*(-|–|to)\s*)"));
            target.firstRow = wholeNumber(ends.first(), 0, debug::Screen::rows - 1);
            target.lastRow = wholeNumber(ends.last(), target.firstRow, debug::Screen::rows - 1);
        } else {
            return false;
        }
        return true;
    }

    const SourceFile& file_;
    Reading reading_;
    int version_ = 0;
    Assignment result_;
    QHash<QString, QString> levels_;
    int line_ = 1;
    int sections_ = 0;
    qint64 levelCells_ = 0;
};

QString timedSettings(const Case& one) {
    QString text = keysSetting(one.keys);
    const QString stop = stopNames[static_cast<std::size_t>(one.stopAt)];
    text += setting("stop", one.stopAt == StopAt::Line ? stop + ' ' + QString::number(one.line) : stop);
    text += setting("seconds", one.seconds);
    if (one.firstRow != 0 || one.lastRow != debug::Screen::rows - 1) {
        text += setting("rows", QString("%1 to %2").arg(one.firstRow).arg(one.lastRow));
    }

    return text;
}

/// Two drawn levels may come from files of one name, so a name that is taken gets a number.
QString levelSetting(const SourceFile& level, QMap<QString, QString>& drawnLevels) {
    QString name = level.name.simplified();
    if (!level.text.isEmpty()) {
        for (int copy = 2; drawnLevels.value(name, level.text) != level.text; ++copy) {
            name = QString("%1 (%2)").arg(level.name.simplified(), QString::number(copy));
        }
        drawnLevels.insert(name, level.text);
    }
    return setting("level", name);
}

QString levelSettings(const Case& one, QMap<QString, QString>& drawnLevels) {
    QString text = (one.maxMoves ? setting("max moves", *one.maxMoves) : "") +
                   (one.maxBumps ? setting("max bumps", *one.maxBumps) : "") +
                   (one.tries ? setting("tries", *one.tries) : "");
    for (const SourceFile& level : one.levels) {
        text += levelSetting(level, drawnLevels);
    }
    return text;
}

QString caseSettings(const Case& one, const Language& language, QMap<QString, QString>& drawnLevels) {
    QString text = setting("points", one.points) + (one.hidden ? setting("hidden", "yes") : "") +
                   setting("run number", one.runNumber) +
                   (language.has(Ability::Levels) ? levelSettings(one, drawnLevels) : timedSettings(one));
    for (const Check& check : one.checks) {
        text += setting(check.kind, check.argument);
    }
    return text;
}

QString programSections(const QString& kind, const std::vector<SourceFile>& files) {
    QString text;
    for (const SourceFile& file : files) {
        text += writeSection(kind, file.name, file.text);
    }
    return text;
}

QString pictureSection(const QString& name, const QByteArray& bytes) {
    constexpr qsizetype bytesInLine = 75;
    QByteArray lines;
    for (qsizetype first = 0; first < bytes.size(); first += bytesInLine) {
        lines += bytes.mid(first, bytesInLine).toBase64() + '\n';
    }
    return writeSection("picture", name, QString::fromLatin1(lines));
}

void translateNames(std::vector<Case>& cases, const std::vector<Case>& words) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        cases[index].name = words[index].name;
    }
}

void translateQuestion(Question& question, const Question& words) {
    const auto take = [](auto& original, const auto& translation) {
        original = translation.isEmpty() ? original : translation;
    };
    take(question.text, words.text);
    take(question.choices, words.choices);
    take(question.why, words.why);
    // A translated starter may have other names.
    take(question.expression, words.expression);
    take(question.given, words.given);
}

void requireMatch(const Assignment& original, const Assignment& words, const QString& name) {
    const auto hasSameChoices = [](const Question& one, const Question& other) {
        return one.choices.size() == other.choices.size();
    };
    if (words.hints.size() != original.hints.size() || words.cases.size() != original.cases.size() ||
        (!words.extra.cases.empty() && words.extra.cases.size() != original.extra.cases.size())) {
        throw UserError(
            AssignmentReader::tr("%1 must have as many hints and cases as the lesson that it translates.").arg(name));
    }
    if (!words.questions.empty() && !std::ranges::equal(words.questions, original.questions, hasSameChoices)) {
        throw UserError(
            AssignmentReader::tr("%1 must have as many questions and choices as the lesson that it translates.")
                .arg(name));
    }
    // They are marked by the original's starter.
    if (!words.starter.empty() && std::ranges::any_of(original.questions, &Question::points)) {
        throw UserError(
            AssignmentReader::tr("%1 cannot have a starter of its own, because questions about it earn points.")
                .arg(name));
    }
}

} // namespace

Assignment parseAssignment(const SourceFile& file, Reading reading) {
    return AssignmentReader(file, reading).read();
}

SourceFile readAssignmentText(const QString& path) {
    return {QFileInfo(path).fileName(), files::decodeText(files::readBytes(path, largestAssignmentFile))};
}

Assignment readAssignment(const QString& path) {
    return parseAssignment(readAssignmentText(path));
}

QString writeAssignment(const Assignment& assignment) {
    QString text = setting("tenprint", formatVersion) + setting("title", assignment.title) +
                   setting("language", assignment.language->id()) +
                   (assignment.hiddenCases > 0 ? setting("hidden cases", assignment.hiddenCases) : "") +
                   (assignment.panels.isEmpty() ? "" : setting("panels", assignment.panels.join(", "))) +
                   writeSection("text", {}, assignment.text);
    QMap<QString, QString> drawnLevels;
    for (const Question& question : assignment.questions) {
        text += writeSection("question", question.text,
                             questionSettings(question) +
                                 (question.level ? levelSetting(*question.level, drawnLevels) : ""));
    }
    if (!assignment.task.isEmpty()) {
        text += writeSection("task", {}, assignment.task);
    }
    for (const QString& hint : assignment.hints) {
        text += writeSection("hint", {}, hint);
    }
    text += programSections("starter", assignment.starter) + programSections("solution", assignment.solution);
    for (const Case& one : assignment.cases) {
        text += writeSection("case", one.name, caseSettings(one, *assignment.language, drawnLevels));
    }
    if (!assignment.extra.task.isEmpty()) {
        text += writeSection("extra", {}, assignment.extra.task);
    }
    text += programSections("extra solution", assignment.extra.solution);
    for (const Case& one : assignment.extra.cases) {
        text += writeSection("extra case", one.name, caseSettings(one, *assignment.language, drawnLevels));
    }
    for (const auto& [name, drawing] : drawnLevels.asKeyValueRange()) {
        text += writeSection("level", name, drawing);
    }
    for (const auto& [name, bytes] : assignment.pictures.asKeyValueRange()) {
        text += pictureSection(name, bytes);
    }
    return text;
}

QString writeCase(const Case& one, const Language& language) {
    QMap<QString, QString> drawnLevels;
    return writeSection("case", one.name, caseSettings(one, language, drawnLevels));
}

Assignment translated(Assignment original, const SourceFile& translation) {
    const Assignment words = parseAssignment(translation, Reading::NamesOnly);
    requireMatch(original, words, translation.name);
    original.title = words.title;
    original.text = words.text;
    original.task = words.task;
    original.hints = words.hints;
    if (!words.starter.empty()) {
        original.starter = words.starter;
    }
    if (!words.extra.task.isEmpty()) {
        original.extra.task = words.extra.task;
    }
    original.pictures.insert(words.pictures);
    translateNames(original.cases, words.cases);
    translateNames(original.extra.cases, words.extra.cases);
    for (std::size_t index = 0; index < words.questions.size(); ++index) {
        translateQuestion(original.questions[index], words.questions[index]);
    }
    return original;
}

} // namespace tenprint::classroom
