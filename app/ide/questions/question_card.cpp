#include "app/ide/questions/question_card.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/questions/answer_form.h"
#include "app/ide/questions/question_picture.h"
#include "app/ide/questions/rich_text.h"
#include "app/ide/theme/colors.h"
#include "app/ide/workbench/announcement.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/line_endings.h"
#include "core/language/language.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTextDocumentFragment>
#include <QTimer>

namespace tenprint::ide {

namespace {

QString listingOf(const Program& program) {
    constexpr qsizetype mostLines = 60;
    const QStringList all = files::linesOf(program.files.front().text.trimmed());
    QStringList lines = all.mid(0, mostLines);
    for (qsizetype index = 0; index < lines.size() && !program.language->has(Ability::NumberedLines); ++index) {
        lines[index].prepend(QString("%1 ").arg(index + 1, 2));
    }
    return lines.join('\n') + (all.size() > mostLines ? "\n…" : "");
}

QString answerHtml(const questions::Posed& posed, const QString& answer) {
    const bool isOption = std::ranges::count(posed.options, answer, &questions::Option::id) > 0;
    const QString words = posed.wordsFor(answer);
    return "<b>" +
           (isOption                                            ? inlineHtml(words)
            : posed.kind == classroom::Question::Kind::NextLine ? words.toHtmlEscaped()
                                                                : codeHtml(words)) +
           "</b>";
}

} // namespace

QuestionCard::QuestionCard(Workbench& workbench, Use use)
    : workbench_(workbench),
      use_(use),
      column_(new QVBoxLayout(this)),
      heading_(newRichLabel("questionHeading")),
      text_(newRichLabel("questionText")),
      code_(newRichLabel("questionCode")),
      picture_(new QuestionPicture),
      verdict_(newRichLabel("questionVerdict")),
      showMe_(addButton("showStep", tr("Show Me"), &QuestionCard::showStep)),
      next_(addButton("nextQuestion", {}, &QuestionCard::goOn)),
      again_(addButton("questionsAgain", tr("My Answers"), &QuestionCard::lookAgain)) {
    setObjectName("questionCard");
    setAccessibleName(tr("Predict"));
    setFrameShape(QFrame::StyledPanel);
    showMe_->setToolTip(tr("Goes to the step that decides it"));
    verdict_->setMargin(6);
    verdict_->setBackgroundRole(QPalette::Window);
    verdict_->setAutoFillBackground(true);

    auto* head = new QHBoxLayout;
    head->addWidget(heading_, 1);
    head->addWidget(again_);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(showMe_);
    buttons->addWidget(next_);
    column_->setContentsMargins(8, 6, 8, 6);
    column_->addLayout(head);
    column_->addWidget(text_);
    column_->addWidget(code_);
    column_->addWidget(picture_);
    column_->addWidget(verdict_);
    column_->addLayout(buttons);

    connect(&workbench.editors(), &EditorTabs::textEdited, this, &QuestionCard::followEdit);
    connect(&workbench.runs(), &RunController::runReplaced, this, [this] {
        showsMoment_ = false;
        if (std::exchange(showsStep_, false)) {
            refresh();
        }
    });
    workbench.runs().follow(this, [this] {
        if (entry() != nullptr && isOnScreen() != wasOnScreen_) {
            refreshPicture();
        }
    });
    refresh();
}

QPushButton* QuestionCard::addButton(const QString& name, const QString& text, void (QuestionCard::*command)()) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this,
            [this, command] { workbench_.attempt([this, command] { (this->*command)(); }); });
    return button;
}

void QuestionCard::ask(std::vector<Entry> entries, DocumentId program) {
    entries_ = std::move(entries);
    program_ = program;
    showsStep_ = false;
    showsMoment_ = false;
    turnTo(std::ranges::find(entries_, std::optional<QString>(), &Entry::given) - entries_.begin());
    showMoment();
}

void QuestionCard::followEdit(DocumentId edited) {
    if (use_ == Use::Lesson && edited == program_ && entry() != nullptr && entry()->given && isProgramChanged()) {
        showsStep_ = false;
        turnTo(std::ranges::find(entries_, std::optional<QString>(), &Entry::given) - entries_.begin());
    }
    refreshProgram();
}

void QuestionCard::focusAnswer() {
    (form_ != nullptr ? form_ : entry() != nullptr ? static_cast<QWidget*>(next_) : again_)->setFocus();
}

void QuestionCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
    QFrame::changeEvent(event);
}

bool QuestionCard::isProgramChanged() const {
    const std::optional<Program> now = workbench_.editors().program(program_);
    const std::vector<SourceFile>& asked = entry()->posed.setup.program.files;
    // A stray space or Enter does not make it another program.
    const auto essence = [](const SourceFile& file) {
        static const QRegularExpression margins(R"((?m)^[ \t]+|\s+\z)");
        return QString(file.text).remove(margins);
    };
    return !now || !std::ranges::equal(now->files, asked, {}, essence, essence);
}

/// A generated level is another for each run number.
bool QuestionCard::hasOwnLevel() const {
    const debug::RunSetup& setup = entry()->posed.setup;
    return setup.program.language->has(Ability::Levels) &&
           (setup.level.text.isEmpty() || setup.level != workbench_.runs().settings().next().level);
}

/// Whether the window's own screen does the picture's work.
bool QuestionCard::isOnScreen() const {
    const questions::Posed& posed = entry()->posed;
    const RunController& runs = workbench_.runs();
    if (showsStep_ || showsMoment_) {
        return showsStep_ || runs.isMoving() || runs.history()->position().step == posed.before.step;
    }
    return posed.pictured && posed.setup.program.language->has(Ability::Levels) && !hasOwnLevel() &&
           posed.pictured->moves() == 0 && runs.machine() != nullptr && runs.machine()->moves() == 0;
}

void QuestionCard::turnTo(std::size_t index) {
    index_ = index;
    if (QWidget* old = std::exchange(form_, nullptr)) {
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    if (entry() != nullptr && !entry()->given) {
        auto* form = new AnswerForm(entry()->posed);
        connect(form, &AnswerForm::answered, this, &QuestionCard::take);
        column_->insertWidget(column_->indexOf(verdict_), form);
        form_ = form;
    }
    refresh();
}

/// As much of the card as fits on its page: above all the top of a question, and the end of an answer.
void QuestionCard::bringIntoView() {
    QTimer::singleShot(0, this, [this] {
        for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            // The new height passes outwards by one layout for each event.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                const QPoint top = mapTo(area->widget(), QPoint());
                const bool isAsking = form_ != nullptr;
                area->ensureVisible(0, top.y() + (isAsking ? height() : 0), 0, 4);
                area->ensureVisible(0, top.y() + (isAsking ? 0 : height()), 0, 4);
                return;
            }
        }
    });
}

void QuestionCard::refresh() {
    const Entry* shown = entry();
    const bool isAnswered = shown != nullptr && shown->given;
    setVisible(!entries_.empty());
    heading_->setText(heading());
    again_->setVisible(shown == nullptr);
    text_->setVisible(shown != nullptr);
    text_->setText(shown != nullptr ? inlineHtml(shown->posed.text) : QString());
    refreshPicture();
    verdict_->setVisible(isAnswered);
    showMe_->setVisible(isAnswered && shown->posed.step);
    next_->setVisible(isAnswered);
    next_->setText(index_ + 1 < entries_.size() ? tr("Next") : tr("Done"));
    if (isAnswered) {
        QPalette colors;
        colors.setColor(QPalette::Window,
                        color(shown->posed.isRight(*shown->given) ? Wash::Success : Wash::Notice, palette()));
        verdict_->setPalette(colors);
        verdict_->setText(verdict());
    }
}

void QuestionCard::refreshPicture() {
    wasOnScreen_ = entry() == nullptr || isOnScreen();
    picture_->display(wasOnScreen_ ? nullptr : &entry()->posed);
    refreshProgram();
}

void QuestionCard::refreshProgram() {
    QString html;
    if (entry() != nullptr && entry()->posed.step && !entry()->given && isProgramChanged()) {
        html = "<i>" + tr("This is about the program before you changed it:").toHtmlEscaped() + "</i><br>" +
               codeHtml(listingOf(entry()->posed.setup.program));
    } else if (entry() != nullptr && !entry()->posed.code.isEmpty()) {
        html = codeHtml(entry()->posed.code);
    }
    if (entry() != nullptr && entry()->posed.pictured && !wasOnScreen_ && hasOwnLevel()) {
        html += (html.isEmpty() ? "<i>" : "<br><i>") +
                tr("Go by this picture. The big screen may show another maze.").toHtmlEscaped() + "</i>";
    }
    code_->setText(html);
    code_->setVisible(!html.isEmpty());
}

QString QuestionCard::heading() const {
    const auto bold = [](const QString& text) { return "<b>" + text.toHtmlEscaped() + "</b>"; };
    if (const Entry* shown = entry()) {
        const QString title =
            entries_.size() == 1 ? tr("Predict") : tr("Predict: %1 of %2").arg(index_ + 1).arg(entries_.size());
        const QString stake = shown->points > 0 ? tr("%n point(s), one try", nullptr, shown->points) : QString();
        return bold(title) + (stake.isEmpty() ? "" : " · " + stake.toHtmlEscaped());
    }
    const auto known = std::ranges::count_if(entries_, [](const Entry& one) { return one.posed.answer.has_value(); });
    const auto right =
        std::ranges::count_if(entries_, [](const Entry& one) { return one.given && one.posed.isRight(*one.given); });
    return bold(known == 0 ? tr("Your predictions are kept.") : tr("Predicted right: %1 of %2").arg(right).arg(known));
}

QString QuestionCard::verdict() const {
    const questions::Posed& posed = entry()->posed;
    const QString& given = *entry()->given;
    QStringList lines;
    if (posed.isRight(given)) {
        lines << "✓ " + tr("Right: %1").toHtmlEscaped().arg(answerHtml(posed, *posed.answer));
    } else {
        lines << tr("You predicted: %1").toHtmlEscaped().arg(answerHtml(posed, given))
              << (posed.answer ? tr("The answer is: %1").toHtmlEscaped().arg(answerHtml(posed, *posed.answer))
                               : tr("Your teacher will mark this one.").toHtmlEscaped());
    }
    if (!posed.why.isEmpty()) {
        lines << inlineHtml(posed.why);
    } else if (use_ == Use::Quiz) {
        lines << explanation();
    }
    if (showsStep_) {
        lines << tr("The run has gone to that step, and Unfold works it out. Press Step to see it happen.")
                     .toHtmlEscaped();
    }
    return lines.join("<br>");
}

/// No teacher has written one for a quiz.
QStringList QuestionCard::explanation() const {
    const questions::Posed& posed = entry()->posed;
    QStringList lines;
    if (!posed.unfolded.isEmpty()) {
        QStringList ends{posed.unfolded.first(), posed.unfolded.last()};
        ends.removeDuplicates();
        lines << tr("This step decides it:").toHtmlEscaped() << codeHtml(ends.join("\n→ "));
    }
    if (posed.kind == classroom::Question::Kind::Move && posed.setup.program.language->has(Ability::Levels)) {
        lines << tr("Side 0 is north, 1 is east, 2 is south and 3 is west.").toHtmlEscaped();
    }
    return lines;
}

void QuestionCard::take(const QString& text) {
    entries_[index_].given = text;
    // Otherwise the keyboard would pass to whatever follows the form.
    next_->show();
    next_->setFocus();
    turnTo(index_);
    const questions::Posed& posed = entry()->posed;
    // A changed program's run would open another tab, which nobody has asked for.
    const bool goesThere = posed.answer && !posed.isRight(text) && posed.step && !isProgramChanged();
    announce(*this, QTextDocumentFragment::fromHtml(verdict()).toPlainText());
    Q_EMIT answered(index_, text);
    if (goesThere && entry() != nullptr) {
        workbench_.attempt([this] { showStep(); });
    }
    bringIntoView();
}

void QuestionCard::openRunAt(debug::Position position) {
    debug::RunSetup setup = entry()->posed.setup;
    if (isProgramChanged()) {
        setup.program.files.front().name.prepend(tr("before") + " - ");
    } else {
        setup.program = *workbench_.editors().program(program_);
    }
    RunController& runs = workbench_.runs();
    const debug::RunSetup own{.program = setup.program, .seed = setup.seed, .level = runs.settings().next().level};
    const bool keepsRunNumber = runs.settings().keepsRunNumber();
    runs.open(setup, {.step = position.step});
    // The runs that the student starts after the question are not about it.
    runs.settings().repeatOnce(own);
    runs.settings().setKeepsRunNumber(keepsRunNumber);
}

void QuestionCard::showMoment() {
    if (use_ != Use::Quiz || entry() == nullptr || entry()->given || isProgramChanged()) {
        return;
    }
    // It would work the answer out.
    workbench_.closePanel("unfold");
    showsMoment_ = workbench_.attempt([this] { openRunAt(entry()->posed.before); });
    refreshPicture();
}

void QuestionCard::showStep() {
    openRunAt(*entry()->posed.step);
    workbench_.showPanel("unfold");
    showsStep_ = true;
    refresh();
    // The editor has taken the keyboard, where a second Enter would change the program.
    if (isVisible()) {
        next_->setFocus();
    }
    bringIntoView();
}

void QuestionCard::goOn() {
    // Run would otherwise go on from the middle, and the panels might give the next answer away.
    if (std::exchange(showsStep_, false) || showsMoment_) {
        workbench_.runs().standBy();
    }
    turnTo(index_ + 1);
    showMoment();
    bringIntoView();
    focusAnswer();
    if (entry() == nullptr) {
        Q_EMIT finished();
    }
}

void QuestionCard::lookAgain() {
    turnTo(0);
    bringIntoView();
    focusAnswer();
}

} // namespace tenprint::ide
