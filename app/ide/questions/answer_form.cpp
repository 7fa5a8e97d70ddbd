#include "app/ide/questions/answer_form.h"

#include "app/ide/questions/rich_text.h"
#include "app/ide/workbench/announcement.h"
#include "app/ide/workbench/double_clicks.h"
#include "core/classroom/prediction.h"
#include "core/questions/review.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace tenprint::ide {

namespace {

/// Qt's own does not wrap its words.
class WrappingRadioButton : public QRadioButton {
public:
    explicit WrappingRadioButton(const QString& html) {
        QLabel* label = newRichLabel({});
        label->setText(html);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) + 8, 2, 0, 2);
        row->addWidget(label);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

} // namespace

AnswerForm::AnswerForm(questions::Posed posed) : posed_(std::move(posed)), objection_(newRichLabel("objection")) {
    auto* findOut = new QPushButton(tr("Find Out"));
    findOut->setObjectName("findOut");
    findOut->setAutoDefault(false);
    connect(findOut, &QPushButton::clicked, this, &AnswerForm::submit);
    objection_->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    if (posed_.isTyped()) {
        column->addLayout(typingRow());
    }
    column->addLayout(optionGrid());
    column->addWidget(objection_);
    column->addWidget(findOut, 0, Qt::AlignRight);
    setFocusProxy(typed_ != nullptr ? static_cast<QWidget*>(typed_) : options_.button(0));
    connect(&options_, &QButtonGroup::idClicked, this, [this, findOut] {
        objection_->hide();
        if (typed_ != nullptr) {
            typed_->clear();
        }
        for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                area->ensureWidgetVisible(findOut, 0, 4);
            }
        }
    });
}

QLayout* AnswerForm::typingRow() {
    typed_ = new QLineEdit;
    typed_->setObjectName("prediction");
    typed_->setMaxLength(classroom::Prediction::longest);
    typed_->setAccessibleName(tr("Your prediction"));
    typed_->setAccessibleDescription(questions::plainText(posed_.text));
    typed_->setPlaceholderText(posed_.kind == classroom::Question::Kind::NextLine ? tr("The line's number")
                                                                                  : tr("Your prediction"));
    connect(typed_, &QLineEdit::returnPressed, this, &AnswerForm::submit);
    connect(typed_, &QLineEdit::textChanged, this, [this](const QString& text) {
        objection_->hide();
        if (!text.isEmpty() && options_.checkedButton() != nullptr) {
            options_.checkedButton()->setChecked(false);
        }
    });
    options_.setExclusive(false);

    constexpr int keysInRow = 3;
    auto* grid = new QGridLayout;
    grid->addWidget(typed_, 0, 0);
    grid->setColumnStretch(0, 1);
    for (int index = 0; const char32_t character : posed_.specialCharacters.toUcs4()) {
        auto* key = new QToolButton;
        takeQuickClicks(*key);
        key->setObjectName(QString("specialKey%1").arg(index));
        key->setText(QString::fromUcs4(&character, 1));
        key->setToolTip(tr("Types this character"));
        connect(key, &QToolButton::clicked, typed_, [this, key] {
            typed_->insert(key->text());
            typed_->setFocus();
        });
        grid->addWidget(key, index / keysInRow, 1 + index % keysInRow);
        ++index;
    }
    return grid;
}

QLayout* AnswerForm::optionGrid() {
    constexpr int directions = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int index = 0; index < std::ssize(posed_.options); ++index) {
        const QString& words = posed_.options[index].words;
        auto* button = new WrappingRadioButton(inlineHtml(words));
        button->setObjectName(QString("option%1").arg(index));
        button->setAccessibleName(questions::plainText(words));
        button->setAccessibleDescription(questions::plainText(posed_.text));
        options_.addButton(button, index);
        if (posed_.kind == classroom::Question::Kind::Move && index < directions) {
            grid->addWidget(button, index / 2, index % 2);
        } else {
            grid->addWidget(button, index, 0, 1, 2);
        }
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

void AnswerForm::submit() {
    if (options_.checkedId() >= 0) {
        Q_EMIT answered(posed_.options[options_.checkedId()].id);
        return;
    }
    const QString objection =
        typed_ != nullptr ? posed_.objectionTo(typed_->text()) : tr("Choose your answer first. A guess is fine.");
    if (objection.isEmpty()) {
        Q_EMIT answered(typed_->text().trimmed());
    } else {
        objection_->setText("<i>" + objection.toHtmlEscaped() + "</i>");
        objection_->show();
        announce(*this, objection);
    }
}

} // namespace tenprint::ide
