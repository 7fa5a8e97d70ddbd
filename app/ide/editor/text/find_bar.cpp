#include "app/ide/editor/text/find_bar.h"

#include "app/ide/editor/text/source_view.h"
#include "app/ide/editor/text/text_changes.h"
#include "app/ide/workbench/double_clicks.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace tenprint::ide {
namespace {

QLineEdit* makeField(const QString& name, const QString& label, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    field->setPlaceholderText(label);
    field->setAccessibleName(label);
    return field;
}

} // namespace

FindBar::FindBar(SourceView& view, QWidget* parent)
    : QWidget(parent),
      view_(view),
      wanted_(makeField("findText", tr("Find"), this)),
      replacement_(makeField("replaceText", tr("Replace with"), this)),
      matchCase_(new QCheckBox(tr("Match case"), this)),
      count_(new QLabel(this)),
      replaceRow_(new QWidget(this)) {
    count_->setObjectName("findCount");
    auto* findRow = new QHBoxLayout;
    findRow->addWidget(wanted_, 1);
    findRow->addWidget(count_);
    const auto addTool = [&](const QString& symbol, const QString& label, void (FindBar::*command)()) {
        auto* button = new QToolButton(this);
        button->setText(symbol);
        button->setToolTip(label);
        button->setAccessibleName(label);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, command);
        findRow->addWidget(button);
    };
    addTool("▲", tr("Find previous"), &FindBar::findPrevious);
    addTool("▼", tr("Find next"), &FindBar::findNext);
    findRow->addWidget(matchCase_);
    addTool("✕", tr("Close"), &FindBar::dismiss);

    auto* secondRow = new QHBoxLayout(replaceRow_);
    secondRow->setContentsMargins({});
    secondRow->addWidget(replacement_, 1);
    const auto addButton = [&](const QString& name, const QString& label, void (FindBar::*command)()) {
        auto* button = new QPushButton(label, this);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, command);
        secondRow->addWidget(button);
    };
    addButton("replaceOne", tr("Replace"), &FindBar::replaceOne);
    addButton("replaceAll", tr("Replace All"), &FindBar::replaceEvery);
    setTabOrder(wanted_, replacement_);
    takeQuickClicks(*this);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 4, 6, 4);
    rows->setSpacing(4);
    rows->addLayout(findRow);
    rows->addWidget(replaceRow_);

    const auto searchAgain = [this] { select(view_.send(QsciScintilla::SCI_GETSELECTIONSTART), true); };
    connect(wanted_, &QLineEdit::textEdited, this, searchAgain);
    connect(matchCase_, &QCheckBox::toggled, this, searchAgain);
    // Scintilla is in the middle of the edit while it signals, and one Undo can be many edits.
    afterEdit_.setSingleShot(true);
    connect(&afterEdit_, &QTimer::timeout, this, &FindBar::markMatches);
    connect(&view, &QsciScintilla::textChanged, &afterEdit_, qOverload<>(&QTimer::start));
}

void FindBar::open(bool withReplace) {
    if (view_.hasSelectedText() && !view_.selectedText().contains('\n')) {
        wanted_->setText(view_.selectedText());
    }
    replaceRow_->setVisible(withReplace);
    show();
    wanted_->setFocus();
    wanted_->selectAll();
    markMatches();
}

void FindBar::findNext() {
    select(view_.send(QsciScintilla::SCI_GETSELECTIONEND), true);
}

void FindBar::findPrevious() {
    select(view_.send(QsciScintilla::SCI_GETSELECTIONSTART), false);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (focusWidget() == replacement_) {
        replaceOne();
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        findPrevious();
    } else {
        findNext();
    }
}

std::vector<FindBar::Match> FindBar::matches() const {
    // Scintilla's own search knows the capitals of A to Z only.
    const QString wanted = wanted_->text();
    const QStringView text = view_.source();
    std::vector<Match> found;
    for (qsizetype from = 0; !wanted.isEmpty();) {
        const qsizetype offset = text.indexOf(wanted, from, sensitivity());
        if (offset < 0) {
            break;
        }
        const int start = (found.empty() ? 0 : found.back().end) + utf8Length(text.first(offset).sliced(from));
        found.push_back({start, start + utf8Length(text.sliced(offset, wanted.size()))});
        from = offset + wanted.size();
    }
    return found;
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return matchCase_->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::select(int from, bool forward) {
    const std::vector<Match> found = matches();
    if (found.empty() && isHidden()) {
        open(false);
    } else if (!found.empty()) {
        const auto next = std::ranges::lower_bound(found, from, {}, &Match::start) - found.begin();
        const Match& match = found[(next + found.size() - (forward ? 0 : 1)) % found.size()];
        view_.reveal(view_.placeOf(match.start));
        view_.send(QsciScintilla::SCI_SETSEL, match.start, match.end);
    }
    markMatches();
}

void FindBar::markMatches() {
    if (isHidden()) {
        return;
    }
    view_.clearIndicator(Indicator::Match);
    const std::vector<Match> found = matches();
    for (const Match& match : found) {
        view_.addIndicator(Indicator::Match, match.start, match.end);
    }
    const auto selected = std::ranges::find(found, view_.send(QsciScintilla::SCI_GETSELECTIONSTART), &Match::start);
    if (wanted_->text().isEmpty()) {
        count_->clear();
    } else if (selected == found.end()) {
        count_->setText(tr("%n found", nullptr, static_cast<int>(found.size())));
    } else {
        count_->setText(tr("%1 of %2").arg(selected - found.begin() + 1).arg(found.size()));
    }
}

void FindBar::replaceOne() {
    const int start = view_.send(QsciScintilla::SCI_GETSELECTIONSTART);
    const int end = view_.send(QsciScintilla::SCI_GETSELECTIONEND);
    if (std::ranges::any_of(matches(), [&](const Match& match) { return match.start == start && match.end == end; })) {
        view_.replaceSelectedText(replacement_->text());
    }
    findNext();
}

void FindBar::replaceEvery() {
    const qsizetype growth = std::ssize(matches()) * (utf8Length(replacement_->text()) - utf8Length(wanted_->text()));
    if (!wanted_->text().isEmpty() && view_.hasRoomFor(growth)) {
        view_.replaceAll(QString(view_.source()).replace(wanted_->text(), replacement_->text(), sensitivity()));
    }
}

void FindBar::dismiss() {
    view_.setFocus();
    hide();
    view_.clearIndicator(Indicator::Match);
}

} // namespace tenprint::ide
