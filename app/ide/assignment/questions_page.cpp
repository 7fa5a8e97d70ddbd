#include "app/ide/assignment/questions_page.h"

#include "app/ide/assignment/question_editor.h"
#include "app/ide/classroom/lesson_text.h"
#include "app/ide/questions/question_picture.h"
#include "core/classroom/question_settings.h"
#include "core/language/language.h"
#include "core/questions/posing.h"
#include "core/questions/review.h"
#include "core/questions/wording.h"

#include <QBoxLayout>
#include <QLabel>

namespace tenprint::ide {

using classroom::Question;

namespace {

/// The students' file may lack the right choice, but the teacher's may not.
void validateForTeacher(Question question) {
    question.points = 0;
    classroom::validate(question);
}

struct QuestionPreview {
    QString markdown;
    questions::Posed posed;
};

QuestionPreview previewOf(const classroom::Assignment& lesson, const Question& question, const Progress& progress) {
    validateForTeacher(question);
    const questions::Posed posed = questions::pose(lesson, question, 1, progress);
    QStringList paragraphs{posed.text};
    if (!posed.code.isEmpty()) {
        paragraphs << questions::Wording::code(posed.code);
    }
    const QString answer = question.kind == Question::Kind::Choice ? posed.answerInWords()
                                                                   : questions::Wording::code(posed.answerInWords());
    paragraphs << (question.kind == Question::Kind::Choice
                       ? QuestionsPage::tr("Answer: %1").arg(answer)
                       : QuestionsPage::tr("Answer for run number %1: %2").arg(*posed.setup.seed).arg(answer));
    if (const QString warning = questions::warningOfChance(lesson, question, progress); !warning.isEmpty()) {
        paragraphs.prepend("**⚠ " + warning + "**");
    }
    return {paragraphs.join("\n\n"), posed};
}

} // namespace

QuestionsPage::QuestionsPage(Workbench& workbench, const classroom::Assignment& lesson)
    : ListOf(workbench,
             {"Question", tr("Questions"), tr("Add a Question"), tr("Remove the Question"),
              tr("Students predict what the starter will do, and then look. Tenprint works out the answer by running "
                 "it, with each student's own random numbers."),
              tr("There can be at most %1 questions.")},
             classroom::Assignment::mostQuestions),
      lesson_(lesson),
      form_(new QuestionEditor(workbench)),
      preview_(new LessonText),
      picture_(new QuestionPicture) {
    picture_->setObjectName("previewPicture");
    preview_->setObjectName("questionPreview");
    preview_->setAccessibleName(tr("What a student is asked"));
    auto* editor = new QWidget;
    editor->setFocusProxy(form_);
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins({});
    column->addWidget(form_);
    column->addWidget(new QLabel(preview_->accessibleName()));
    auto* row = new QHBoxLayout;
    row->addWidget(preview_, 3);
    row->addWidget(picture_, 2);
    column->addLayout(row, 1);
    picture_->display(nullptr);
    setEditor(editor);
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(250));
    connect(&pause_, &QTimer::timeout, this, &QuestionsPage::tryQuestion);
    connect(form_, &QuestionEditor::edited, this, [this] {
        takeEdit();
        pause_.start();
    });
}

void QuestionsPage::requireSoundQuestions() {
    for (int index = 0; index < count(); ++index) {
        try {
            validateForTeacher(items()[index]);
        } catch (const UserError&) {
            setCurrent(index);
            throw;
        }
    }
}

void QuestionsPage::showEvent(QShowEvent* /*event*/) {
    // The starter or the cases may have changed meanwhile.
    if (current() >= 0) {
        fillEditor();
    }
}

Question QuestionsPage::newItem() const {
    return lesson_.language->has(Ability::Levels) ? Question{.kind = Question::Kind::Move, .at = Question::At::Move}
                                                  : Question{.kind = Question::Kind::Output};
}

QString QuestionsPage::labelOf(const Question& item, int number) const {
    const QStringList kinds{tr("Next line"), tr("Value of %1").arg(item.expression), tr("Move"), tr("Output"),
                            tr("Choice")};
    return QString("%1. %2").arg(QString::number(number), item.text.isEmpty() ? kinds[static_cast<int>(item.kind)]
                                                                              : questions::plainText(item.text));
}

void QuestionsPage::edit(const Question& item) {
    form_->setQuestion(item, lesson_);
    posing_.abandon();
    preview_->display({});
    picture_->display(nullptr);
    pause_.start();
}

Question QuestionsPage::editedItem() const {
    return form_->currentQuestion();
}

void QuestionsPage::tryQuestion() {
    if (current() < 0 || !isVisible()) {
        return;
    }
    posing_.start([lesson = lesson_,
                   question = items()[current()]](Progress& progress) { return previewOf(lesson, question, progress); },
                  [this](const QuestionPreview& shown) {
                      preview_->display(shown.markdown);
                      picture_->display(&shown.posed);
                  },
                  [this](const QString& message) {
                      preview_->setPlainText("✗ " + message);
                      picture_->display(nullptr);
                  });
}

} // namespace tenprint::ide
