#include "core/classroom/assignment_file.h"
#include "core/classroom/audit.h"
#include "core/classroom/marking.h"
#include "core/classroom/sections.h"
#include "core/language/language.h"
#include "core/questions/posing.h"
#include "core/workbook/lessons.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QRegularExpression>

#include <gtest/gtest.h>

namespace tenprint::classroom {

namespace {

std::vector<std::string> lessonNames() {
    std::vector<std::string> names;
    for (const QString& file : QDir(tests::sourcePath("resources/lessons")).entryList({"*.lesson"})) {
        if (file.count('.') == 1) {
            names.push_back(file.section('.', 0, 0).toStdString());
        }
    }
    return names;
}

/// The programs in a file of tests/data/classroom, by their sections' names.
QMultiMap<QString, QString> listedAnswers(const QString& file, const QString& kind) {
    QMultiMap<QString, QString> answers;
    readSections(readAssignmentText(tests::sourcePath("tests/data/classroom/" + file)).text,
                 [&](const Section& answer) {
                     if (answer.kind == kind) {
                         answers.insert(answer.name, answer.text());
                     }
                 });
    return answers;
}

std::string failuresIn(const Assignment& task, const QString& text) {
    const Program program{task.language, {{task.solution.front().name, text}}, {}};
    QStringList failures;
    for (const CaseMark& one : mark(task, program, Progress())) {
        failures << one.failures;
    }
    return failures.join('\n').toStdString();
}

std::string warningsAbout(const Language* language, const std::vector<SourceFile>& files) {
    QStringList warnings;
    for (const Diagnostic& found : language->check({language, files, {}})) {
        if (found.severity != Severity::Note) {
            warnings << found.message;
        }
    }
    return warnings.join('\n').toStdString();
}

/// The lines that the student has to write, without their numbers. A word alone, such as `ENDIF`, is no secret.
QStringList linesToWrite(const Assignment& lesson) {
    static const QRegularExpression number(R"(^\s*\d*\s*)");
    static const QRegularExpression word(R"(^\w*$)");
    QStringList lines = lesson.solution.front().text.split('\n').replaceInStrings(number, "");
    const QStringList given = lesson.starter.front().text.split('\n').replaceInStrings(number, "");
    lines.removeIf([&](const QString& line) { return given.contains(line) || line.contains(word); });
    return lines;
}

} // namespace

class Lesson : public testing::TestWithParam<std::string> {
protected:
    std::vector<Assignment> translations() const {
        std::vector<Assignment> all;
        for (const QString language : {"de", "es", "fr"}) {
            all.push_back(translated(lesson, readAssignmentText(stem + '.' + language + ".lesson")));
        }
        return all;
    }

    const QString name = QString::fromStdString(GetParam());
    const QString stem = tests::sourcePath("resources/lessons/" + name);
    const Assignment lesson = readAssignment(stem + ".lesson");
    const Assignment harder = lesson.extraAssignment();
};

TEST_P(Lesson, ItsSolutionsPassWithNoWarnings) {
    for (const Assignment& task : {lesson, harder}) {
        ASSERT_FALSE(task.solution.empty() || task.cases.empty());
        EXPECT_EQ(failuresIn(task, task.solution.front().text), "");
        EXPECT_EQ(warningsAbout(task.language, task.solution), "");
    }
}

TEST_P(Lesson, ItsStarterFailsAndNoWarningTellsWhy) {
    EXPECT_NE(failuresIn(lesson, lesson.starter.front().text), "");
    EXPECT_EQ(warningsAbout(lesson.language, lesson.starter), "");
}

TEST_P(Lesson, WhatItGivesIsNeverBlamedForMissingTheScreen) {
    for (const std::string& words :
         {failuresIn(lesson, lesson.starter.front().text), failuresIn(harder, lesson.solution.front().text)}) {
        EXPECT_EQ(words.find("Your POKE"), std::string::npos) << words;
    }
}

TEST_P(Lesson, ItsHarderTaskNeedsMoreThanItsSolution) {
    EXPECT_NE(failuresIn(harder, lesson.solution.front().text), "");
}

TEST_P(Lesson, ItPassesTheAudit) {
    for (const Assignment& task : {lesson, harder}) {
        Progress progress;
        for (const Survivor& one : audit(task, progress).survivors) {
            EXPECT_FALSE(one.isSerious()) << one.wrong.description.toStdString();
        }
    }
}

TEST_P(Lesson, PlausibleWrongAnswersFail) {
    for (const auto& [task, kind] : {std::pair(lesson, "wrong"), std::pair(harder, "wrong extra")}) {
        const QStringList answers = listedAnswers("wrong-answers.txt", kind).values(name);
        EXPECT_FALSE(answers.isEmpty()) << kind;
        for (const QString& answer : answers) {
            EXPECT_NE(failuresIn(task, answer), "") << answer.toStdString();
        }
    }
}

TEST_P(Lesson, OtherRightAnswersPass) {
    for (const QString& answer : listedAnswers("right-answers.txt", "right").values(name)) {
        EXPECT_EQ(failuresIn(lesson, answer), "") << answer.toStdString();
    }
}

TEST_P(Lesson, ItBeginsWithQuestionsThatEveryStudentCanBeAsked) {
    EXPECT_FALSE(lesson.questions.empty());
    for (const Question& question : lesson.questions) {
        for (const int runNumber : {1, 2, 3, 48, 1000, 31'337, 999'999}) {
            EXPECT_NO_THROW(questions::pose(lesson, question, runNumber, Progress())) << runNumber;
        }
    }
}

TEST_P(Lesson, OnlyItsLastHintShowsALineOfTheAnswer) {
    ASSERT_GE(lesson.hints.size(), 2);
    std::vector<Assignment> versions = translations();
    versions.push_back(lesson);
    for (const Assignment& version : versions) {
        const QString shown = version.task + version.hints.first(version.hints.size() - 1).join('\n');
        for (const QString& line : linesToWrite(lesson)) {
            EXPECT_FALSE(shown.contains(line)) << line.toStdString();
        }
    }
}

TEST_P(Lesson, ItIsWhollyTranslated) {
    for (const Assignment& other : translations()) {
        EXPECT_FALSE(other.title.isEmpty() || other.text == lesson.text || other.task == lesson.task ||
                     other.extra.task == lesson.extra.task || other.hints.first() == lesson.hints.first() ||
                     other.extra.cases.front().name == lesson.extra.cases.front().name)
            << other.title.toStdString();
        for (std::size_t index = 0; index < lesson.questions.size(); ++index) {
            const QString& words = lesson.questions[index].text;
            EXPECT_TRUE(words.isEmpty() || other.questions[index].text != words) << words.toStdString();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Lesson, testing::ValuesIn(lessonNames()));

TEST(ReleasedLessons, KeepTheirNamesAndTheirAnswersStillPass) {
    QMultiMap<QString, QString> answers = listedAnswers("answers-0.2.0.txt", "passed");
    ASSERT_FALSE(answers.isEmpty());
    for (const std::string& name : lessonNames()) {
        const workbook::Lesson lesson = workbook::readLesson(":/lessons/" + QString::fromStdString(name) + ".lesson");
        if (const QString key = workbook::keyFor({}, lesson); answers.contains(key)) {
            EXPECT_EQ(failuresIn(lesson.original, answers.take(key)), "") << name;
        }
    }
    EXPECT_EQ(answers.keys().join(' ').toStdString(), "");
}

} // namespace tenprint::classroom
