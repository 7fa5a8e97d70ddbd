#include "app/ide/assignment/audit_page.h"

#include "app/ide/jobs/job_bar.h"
#include "app/ide/workbench/message_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tenprint::ide {

AuditPage::AuditPage()
    : explanation_(
          new QLabel(tr("Try the Solution tells whether your solution passes every case. It also tries wrong "
                        "programs: the starter, some that know nothing, and your solution with one small slip. "
                        "None of those should get full marks."))),
      summary_(new MessageBar("audit")),
      showFailed_(new QPushButton(tr("Show That Case"))),
      findings_(new QWidget),
      survivors_(new QListWidget),
      remedy_(new QLabel),
      add_(new QPushButton(tr("Add This Case"))) {
    explanation_->setWordWrap(true);
    survivors_->setObjectName("survivors");
    survivors_->setAccessibleName(tr("These get full marks:"));
    survivors_->setWordWrap(true);
    survivors_->setSpacing(2);
    survivors_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    remedy_->setObjectName("remedy");
    remedy_->setTextFormat(Qt::PlainText);
    remedy_->setWordWrap(true);
    remedy_->setMinimumWidth(1);
    add_->setObjectName("addTellingCase");
    add_->setAutoDefault(false);
    showFailed_->setAutoDefault(false);
    connect(survivors_, &QListWidget::currentRowChanged, this, &AuditPage::showSurvivor);
    connect(add_, &QPushButton::clicked, this,
            [this] { Q_EMIT caseChosen(classroom::Case(*audit_.survivors.at(survivors_->currentRow()).tellingCase)); });
    connect(showFailed_, &QPushButton::clicked, this, [this] {
        const std::vector<classroom::CaseMark>& marks = audit_.solutionMarks;
        Q_EMIT failedCaseChosen(
            static_cast<int>(std::ranges::find_if_not(marks, &classroom::CaseMark::passed) - marks.begin()));
    });

    auto* left = new QVBoxLayout;
    left->addWidget(new QLabel(survivors_->accessibleName()));
    left->addWidget(survivors_);
    auto* right = new QVBoxLayout;
    right->addWidget(remedy_);
    right->addWidget(add_, 0, Qt::AlignLeft);
    right->addStretch();
    auto* columns = new QHBoxLayout(findings_);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(12);
    columns->addLayout(left, 3);
    columns->addLayout(right, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation_);
    layout->addWidget(new JobBar(job_, tr("Trying the solution…")));
    layout->addWidget(summary_);
    layout->addWidget(showFailed_, 0, Qt::AlignLeft);
    layout->addWidget(findings_, 1);
    layout->addStretch();
    clear();
}

void AuditPage::start(const classroom::Assignment& assignment) {
    clear();
    tried_ = assignment;
    job_.start(
        [assignment](Progress& progress) {
            classroom::Audit found = classroom::audit(assignment, progress);
            return progress.cancelled() ? std::nullopt : std::optional(std::move(found));
        },
        [this](std::optional<classroom::Audit> found) {
            if (found) {
                audit_ = *std::move(found);
                showAudit();
            } else {
                tried_.reset();
            }
        },
        [this](const QString& message) { summary_->showStatus({}, message, Wash::Error); });
}

void AuditPage::forgetUnless(const classroom::Assignment& assignment) {
    if (tried_ && (tried_->cases != assignment.cases || tried_->solution != assignment.solution ||
                   tried_->starter != assignment.starter)) {
        clear();
    }
}

void AuditPage::clear() {
    job_.abandon();
    hasSeenSolutionPass_ = false;
    tried_.reset();
    survivors_->clear();
    summary_->showStatus({}, {});
    showFailed_->hide();
    findings_->hide();
}

void AuditPage::showAudit() {
    hasSeenSolutionPass_ = audit_.solutionPasses();
    const bool isGood = audit_.solutionPasses() && !audit_.isWeak();
    constexpr int mostLimitsShown = 4;
    const QStringList lines =
        QStringList{(isGood ? "✓ " : "✗ ") + audit_.summary()} + audit_.limits.mid(0, mostLimitsShown);
    summary_->showStatus({}, lines.join('\n'), isGood ? Wash::Notice : Wash::Error);
    showFailed_->setVisible(!audit_.solutionPasses());
    for (const classroom::Survivor& one : audit_.survivors) {
        auto* item = new QListWidgetItem(one.wrong.description, survivors_);
        QFont type = font();
        type.setBold(one.isSerious());
        item->setFont(type);
    }
    findings_->setVisible(!audit_.survivors.empty());
    survivors_->setCurrentRow(0);
}

void AuditPage::showSurvivor(int row) {
    if (row < 0) {
        return;
    }
    const classroom::Survivor& one = audit_.survivors.at(row);
    add_->setVisible(one.tellingCase.has_value());
    const QString offer = one.onlyPrintsOtherwise
                              ? tr("That program does not print what your solution prints. This stricter case catches "
                                   "it. Add it only if your task says exactly what to print.")
                              : tr("Your solution passes this hidden case, and that program fails it. Add it if it is "
                                   "a fair part of your task.");
    remedy_->setText(one.tellingCase ? offer + "\n\n" + inWords(*one.tellingCase)
                     : one.isSerious()
                         ? tr("No case was found that catches it. Add a case or a check of your own.")
                         : tr("No case was found that catches it, so it may be as right as your solution."));
}

QString AuditPage::inWords(const classroom::Case& offered) const {
    QStringList lines{tr("Run number: %1").arg(offered.runNumber)};
    if (!offered.keys.isEmpty()) {
        lines << tr("Keys to type: %1").arg(offered.keys);
    }
    for (const SourceFile& level : offered.levels) {
        lines << tr("Level: %1").arg(level.name);
    }
    if (!offered.levels.empty()) {
        lines << tr("Most moves and bumps: from your solution");
    }
    for (const classroom::Check& one : offered.checks) {
        constexpr int longest = 100;
        lines << tried_->language->grader().kindOf(one).title + ": " + one.argument.left(longest);
    }
    constexpr int mostLines = 12;
    return lines.mid(0, mostLines).join('\n');
}

} // namespace tenprint::ide
