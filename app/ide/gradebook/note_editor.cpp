#include "app/ide/gradebook/note_editor.h"

#include "app/ide/gradebook/grade_model.h"
#include "app/ide/gradebook/marking.h"
#include "app/ide/theme/tint.h"
#include "app/ide/workbench/message_bar.h"
#include "core/gradebook/grade_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tenprint::ide {

namespace {

/// Either decimal sign will do, since points are never in the thousands.
std::optional<double> typedPoints(QString text) {
    static const QRegularExpression number(R"(^[0-9]{0,6}([.,][0-9]{0,2})?$)");
    text = text.trimmed().replace(',', '.');
    return text.isEmpty() || !text.contains(number)
               ? std::nullopt
               : std::optional(('0' + text + (text.contains('.') ? "0" : "")).toDouble());
}

} // namespace

NoteEditor::NoteEditor(GradeModel& grades, const QString& name, Qt::Orientation comments)
    : grades_(grades),
      earlier_(new MessageBar(name + "Earlier")),
      points_(new QLineEdit),
      outOf_(new QLabel),
      sharedLabel_(new QLabel) {
    Marking& marking = grades.marking();
    auto* pointsLabel = new QLabel(tr("Points:"));
    auto* commentLabel = new QLabel(tr("Comment for this student:"));
    pointsLabel->setBuddy(points_);
    points_->setObjectName(name + "Points");
    points_->setClearButtonEnabled(true);
    points_->setFixedWidth(fontMetrics().averageCharWidth() * 13);
    points_->setToolTip(tr("Type other points, or empty this to go back to those of the cases."));
    outOf_->setObjectName(name + "OutOf");
    outOf_->setWordWrap(true);
    earlier_->addButton(name + "KeepEarlier", tr("Keep Them"), [&] { marking.keepEarlierNote(grades_.student()); });
    earlier_->addButton(name + "DropEarlier", tr("Drop Them"), [&] { marking.dropEarlierNote(grades_.student()); });
    // Return in the field of points must not press one.
    for (QPushButton* button : earlier_->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    comment_ = newCommentField(name + "Comment", *commentLabel);
    shared_ = newCommentField(name + "SharedComment", *sharedLabel_);

    auto* pointsRow = new QHBoxLayout;
    pointsRow->addWidget(pointsLabel);
    pointsRow->addWidget(points_);
    pointsRow->addWidget(outOf_, 1);
    auto* fields = new QGridLayout;
    const bool isRow = comments == Qt::Horizontal;
    fields->addWidget(commentLabel, 0, 0, Qt::AlignBottom);
    fields->addWidget(comment_, 1, 0);
    fields->addWidget(sharedLabel_, isRow ? 0 : 2, isRow ? 1 : 0, Qt::AlignBottom);
    fields->addWidget(shared_, isRow ? 1 : 3, isRow ? 1 : 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(earlier_);
    column->addLayout(pointsRow);
    column->addLayout(fields);

    connect(points_, &QLineEdit::textEdited, this, &NoteEditor::takePoints);
    connect(points_, &QLineEdit::editingFinished, this,
            [this] { pointsBefore_ = isRefused_ ? pointsBefore_ : typedPoints(points_->text()); });
    connect(comment_, &QPlainTextEdit::textChanged, this,
            [&] { marking.setComment(grades_.student(), comment_->toPlainText()); });
    connect(shared_, &QPlainTextEdit::textChanged, this,
            [&] { marking.setSharedComment(grades_.student(), shared_->toPlainText()); });
    connect(&grades, &GradeModel::currentChanged, this, [this] { showNote(true); });
    connect(&marking, &Marking::notesChanged, this, [this] { showNote(false); });
    showNote(true);
}

QPlainTextEdit* NoteEditor::newCommentField(const QString& name, QLabel& label) const {
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    field->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    label.setBuddy(field);
    label.setWordWrap(true);
    return field;
}

void NoteEditor::takePoints(const QString& text) {
    const std::optional<double> typed = typedPoints(text);
    isRefused_ = typed ? *typed > grades_.marking().book().assignment.points() : !text.trimmed().isEmpty();
    grades_.marking().setPoints(grades_.student(), isRefused_ ? pointsBefore_ : typed);
}

void NoteEditor::showPoints(bool isOtherStudent) {
    const gradebook::Grade& grade = *grades_.grade();
    const std::optional<double> given = grade.note.points;
    if (isOtherStudent || given != (isRefused_ ? pointsBefore_ : typedPoints(points_->text()))) {
        points_->setText(given ? gradebook::formatPoints(*given, locale()) : QString());
        pointsBefore_ = given;
        isRefused_ = false;
    }
    const QString ofCases = gradebook::formatPoints(grade.pointsOfCases(), locale());
    const QString most = QString::number(grades_.marking().book().assignment.points());
    points_->setPlaceholderText(grade.work.handedIn ? ofCases : QString());
    outOf_->setText(isRefused_ ? tr("Not saved. Type a number from 0 to %1.").arg(most)
                    : given    ? tr("of %1, instead of %2").arg(most, ofCases)
                               : tr("of %1").arg(most));
    tintText(*outOf_, isRefused_ ? std::optional(Ink::Error) : std::nullopt);
}

void NoteEditor::showEarlierNote() {
    constexpr int mostShown = 200;
    const gradebook::Grade* grade = grades_.grade();
    if (grade == nullptr || grade->setAside.empty()) {
        earlier_->hide();
        return;
    }
    const gradebook::Note note = grade->earlierNote();
    const QString comment = note.comment.simplified();
    const QString points =
        note.points ? tr("Points: %1").arg(gradebook::formatPoints(*note.points, locale())) : QString();
    earlier_->showStatus(tr("Your earlier points and comments do not count now"),
                         (points + '\n' + comment.left(mostShown) + (comment.size() > mostShown ? "…" : "")).trimmed());
    earlier_->setToolTip(Qt::convertFromPlainText(note.comment, Qt::WhiteSpaceNormal));
}

void NoteEditor::showNote(bool isOtherStudent) {
    const gradebook::Grade* grade = grades_.grade();
    setEnabled(grade != nullptr);
    const gradebook::Note note = grade != nullptr ? grade->note : gradebook::Note();
    for (const auto& [field, text] : {std::pair(comment_, note.comment), std::pair(shared_, note.sharedComment)}) {
        // Setting the text also keeps Undo from bringing back another student's.
        if (const QSignalBlocker blocker(field); isOtherStudent || field->toPlainText() != text) {
            field->setPlainText(text);
        }
    }
    showEarlierNote();
    if (grade == nullptr) {
        points_->clear();
        return;
    }
    showPoints(isOtherStudent);
    sharedLabel_->setText(grade->group > 0 ? tr("For all %1 in group %2:")
                                                 .arg(grades_.marking().groupSize(grades_.student()))
                                                 .arg(GradeModel::groupName(grade->group))
                                           : tr("From an earlier group:"));
    const bool isShared =
        grade->group > 0 || !note.sharedComment.isEmpty() || (!isOtherStudent && !shared_->isHidden());
    sharedLabel_->setVisible(isShared);
    shared_->setVisible(isShared);
}

} // namespace tenprint::ide
