#include "app/ide/assignment/case_editor.h"

#include "app/ide/classroom/command_button.h"
#include "app/ide/defeat/every_maze_button.h"
#include "app/ide/theme/theme.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/classroom/grader.h"
#include "core/debug/run_number.h"
#include "core/maze/level.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>

namespace tenprint::ide {

using classroom::Case;
using classroom::StopAt;

namespace {

enum CheckColumn { KindColumn, ArgumentColumn, RemoveColumn };

QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    row->addStretch();
    return row;
}

/// No keyboard has the diagonals, and in a file a backslash is the C64's £. A slash stays one in words and sums.
void turnSlashesIntoDiagonals(QLineEdit& field, const std::vector<classroom::CheckKind>& kinds, int chosen) {
    static const QRegularExpression anySlashes(R"([/\\]+)");
    static const QRegularExpression partOfAMaze(R"(/*[\\╲╱][/\\╲╱]*)");
    const auto isAboutCells = [](const classroom::CheckKind& kind) { return kind.example.contains(u'╲'); };
    if (std::ranges::none_of(kinds, isAboutCells)) {
        return;
    }
    const QString typed = field.text();
    QString text = typed;
    for (const QRegularExpressionMatch& run :
         (isAboutCells(kinds[chosen]) ? anySlashes : partOfAMaze).globalMatch(typed)) {
        text.replace(run.capturedStart(), run.capturedLength(),
                     run.captured().replace(u'\\', u'╲').replace(u'/', u'╱'));
    }
    if (text != typed) {
        const int cursor = field.cursorPosition();
        field.setText(text);
        field.setCursorPosition(cursor);
    }
}

} // namespace

CaseEditor::CaseEditor(Workbench& workbench)
    : workbench_(workbench),
      name_(new QLineEdit),
      points_(newSpinBox(tr("Points"), 0, Case::mostPoints)),
      runNumber_(newSpinBox(tr("Run number"), 1, debug::highestRunNumber)),
      hidden_(new QCheckBox(tr("Hidden from students"))),
      keys_(new QLineEdit),
      stopAt_(new QComboBox),
      line_(newSpinBox(tr("Line"), 0, maxLineNumber)),
      seconds_(newSpinBox(tr("Seconds"), 1, Case::mostSeconds)),
      firstRow_(newSpinBox(tr("First row"), 0, debug::Screen::rows - 1)),
      lastRow_(newSpinBox(tr("Last row"), 0, debug::Screen::rows - 1)),
      checks_(new QTableWidget(0, RemoveColumn + 1)),
      levels_(new QListWidget),
      maxMoves_(newSpinBox(tr("Moves"), 0, Case::mostMoves)),
      maxBumps_(newSpinBox(tr("Bumps"), -1, Case::mostMoves)),
      tries_(newSpinBox(tr("Tries"), 0, Case::mostTries)),
      timedForm_(makeTimedForm()),
      levelsForm_(makeLevelsForm()) {
    name_->setObjectName("caseName");
    name_->setPlaceholderText(tr("What it tests, such as “Fills the screen”"));
    setFocusProxy(name_);
    hidden_->setObjectName("caseHidden");
    hidden_->setToolTip(tr("A hidden case counts in grading, but is left out of the students' file."));
    runNumber_->setToolTip(tr("It decides the random numbers, and which levels are generated."));
    connect(name_, &QLineEdit::textChanged, this, &CaseEditor::edited);
    connect(keys_, &QLineEdit::textChanged, this, &CaseEditor::edited);
    connect(hidden_, &QCheckBox::toggled, this, &CaseEditor::edited);
    connect(stopAt_, &QComboBox::currentIndexChanged, this, &CaseEditor::edited);

    auto* form = new QFormLayout;
    form->addRow(tr("Name:"), name_);
    form->addRow(tr("Points:"), sideBySide({points_, new QLabel(tr("Run number:")), runNumber_, hidden_}));
    // A form's row that is hidden and shown again while its page is behind another stays without height.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(form);
    column->addWidget(timedForm_);
    column->addWidget(levelsForm_);
    column->addLayout(makeChecksForm(), 1);
}

QSpinBox* CaseEditor::newSpinBox(const QString& name, int least, int most) const {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(least, most);
    connect(box, &QSpinBox::valueChanged, this, &CaseEditor::edited);
    return box;
}

QWidget* CaseEditor::makeTimedForm() {
    keys_->setObjectName("caseKeys");
    keys_->setPlaceholderText(tr("None, or keys such as %1").arg("12{return}{down}"));
    keys_->setToolTip(tr("An answer to INPUT ends with %1.").arg("{return}"));
    stopAt_->setObjectName("caseStop");
    stopAt_->setAccessibleName(tr("Where it stops"));
    stopAt_->addItems(
        {tr("at the program's end"), tr("at line"), tr("when the time is up"), tr("when it ends or waits")});
    line_->hide();
    connect(stopAt_, &QComboBox::currentIndexChanged, this,
            [this](int index) { line_->setVisible(static_cast<StopAt>(index) == StopAt::Line); });
    connect(firstRow_, &QSpinBox::valueChanged, lastRow_, &QSpinBox::setMinimum);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(tr("Keys to type:"), keys_);
    form->addRow(tr("Stop:"), sideBySide({stopAt_, line_, new QLabel(tr("Time in C64 seconds:")), seconds_}));
    form->addRow(tr("Screen rows:"), sideBySide({firstRow_, new QLabel("–"), lastRow_}));

    return widget;
}

QLayout* CaseEditor::makeLevelList() {
    levels_->setObjectName("caseLevels");
    levels_->setFlow(QListView::LeftToRight);
    levels_->setWrapping(true);
    levels_->setResizeMode(QListView::Adjust);
    levels_->setSpacing(3);
    levels_->setFixedHeight(fontMetrics().height() * 4);
    levels_->setAccessibleName(tr("Levels"));
    QPushButton* change =
        newCommandButton(workbench_, "changeLevel", tr("Change the Level…"), [this] { changeLevel(); });
    change->setEnabled(false);
    connect(levels_, &QListWidget::currentItemChanged, change, [change](const QListWidgetItem* item) {
        change->setEnabled(item != nullptr && !item->data(Qt::UserRole).toString().isEmpty());
    });
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(change);
    buttons->addWidget(newCommandButton(workbench_, "removeLevel", tr("Remove the Level"), [this] {
        delete levels_->currentItem();
        Q_EMIT edited();
    }));
    auto* row = new QHBoxLayout;
    row->addWidget(levels_, 1);
    row->addLayout(buttons);
    return row;
}

void CaseEditor::changeLevel() {
    const SourceFile before{levels_->currentItem()->text(), levels_->currentItem()->data(Qt::UserRole).toString()};
    const int row = levels_->currentRow();
    QInputDialog dialog(this);
    dialog.setWindowTitle(before.name);
    dialog.setLabelText(tr("S is the start, and E the exit. The signs | and - are walls."));
    dialog.setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog.setTextValue(before.text);
    dialog.findChild<QPlainTextEdit*>()->setFont(codeFont());
    dialog.resize(560, 440);
    while (dialog.exec() == QDialog::Accepted && row < levels_->count()) {
        if (workbench_.attempt([&] { maze::readLevel(SourceFile{before.name, dialog.textValue()}); })) {
            levels_->item(row)->setData(Qt::UserRole, dialog.textValue());
            Q_EMIT edited();
            return;
        }
    }
}

QWidget* CaseEditor::makeLevelsForm() {
    maxMoves_->setSpecialValueText(tr("from your solution"));
    maxBumps_->setSpecialValueText(maxMoves_->specialValueText());
    connect(maxMoves_, &QSpinBox::valueChanged, this, [this](int moves) {
        maxBumps_->setSpecialValueText(moves == 0 ? maxMoves_->specialValueText() : tr("no limit"));
    });
    auto* generator = new QComboBox;
    generator->setAccessibleName(tr("Kind of level"));
    generator->addItems(maze::generatorNames());
    QSpinBox* columns = newSpinBox(tr("Width"), 2, maze::Level::maxSide);
    QSpinBox* rows = newSpinBox(tr("Height"), 2, maze::Level::maxSide);
    columns->setValue(12);
    rows->setValue(8);
    QPushButton* generate =
        newCommandButton(workbench_, "addGeneratedLevel", tr("Add"), [this, generator, columns, rows] {
            addLevel({maze::generatedName(generator->currentText(), {columns->value(), rows->value()}), {}});
        });

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(tr("Levels to solve:"), makeLevelList());
    form->addRow(tr("Generated level:"), sideBySide({generator, columns, new QLabel("×"), rows, generate}));
    form->addRow(QString(), sideBySide({newCommandButton(workbench_, "addLevelFile", tr("Add a Level File…"),
                                                         [this] { addLevelFiles(); }),
                                        newEveryMazeButton([this](const QString& name) {
                                            if (currentCase().levels == language_->grader().firstCase().levels) {
                                                levels_->clear();
                                            }
                                            addLevel({name, {}});
                                        })}));
    form->addRow(tr("Most moves:"), sideBySide({maxMoves_, new QLabel(tr("Most bumps:")), maxBumps_}));
    tries_->setSpecialValueText(tr("as usual"));
    form->addRow(tr("Tries:"), sideBySide({tries_, new QLabel(tr("for a walker that uses chance"))}));
    return widget;
}

QLayout* CaseEditor::makeChecksForm() {
    checks_->setObjectName("caseChecks");
    checks_->setAccessibleName(tr("Checks"));
    checks_->setSelectionMode(QAbstractItemView::NoSelection);
    checks_->setTabKeyNavigation(false);
    checks_->setShowGrid(false);
    checks_->horizontalHeader()->hide();
    checks_->verticalHeader()->hide();
    checks_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    checks_->horizontalHeader()->setSectionResizeMode(ArgumentColumn, QHeaderView::Stretch);
    auto* scoring =
        new QLabel(tr("Each check and each level earns an equal share of the points. A keyword earns its "
                      "share only if all the rest is right. A run that fails or does not stop earns nothing."));
    scoring->setWordWrap(true);

    auto* column = new QVBoxLayout;
    column->addWidget(new QLabel(tr("Checks:")));
    column->addWidget(checks_, 1);
    column->addLayout(sideBySide({newCommandButton(workbench_, "addCheck", tr("Add a Check"), [this] {
        addCheck({language_->has(Ability::Levels) ? classroom::check::programUses : classroom::check::outputHas, {}});
    })}));
    column->addWidget(scoring);
    return column;
}

void CaseEditor::addCheck(const classroom::Check& check) {
    auto* kind = new QComboBox;
    auto* argument = new QLineEdit(check.argument);
    auto* remove = new QToolButton;
    kind->setAccessibleName(tr("Kind of check"));
    kind->setMaxVisibleItems(20);
    argument->setAccessibleName(tr("What it looks for"));
    const std::vector<classroom::CheckKind> kinds = language_->grader().checkKinds();
    connect(kind, &QComboBox::currentIndexChanged, argument, [argument, kinds](int index) {
        argument->setPlaceholderText(tr("For example: %1").arg(kinds[index].example));
    });
    // The example goes into the field, since no keyboard has the characters of a maze.
    connect(kind, &QComboBox::activated, argument, [argument, kinds](int index) {
        if (argument->text().isEmpty() ||
            std::ranges::count(kinds, argument->text(), &classroom::CheckKind::example) > 0) {
            argument->setText(kinds[index].example);
        }
        turnSlashesIntoDiagonals(*argument, kinds, index);
    });
    connect(argument, &QLineEdit::textEdited, kind,
            [argument, kinds, kind] { turnSlashesIntoDiagonals(*argument, kinds, kind->currentIndex()); });
    for (const classroom::CheckKind& one : kinds) {
        kind->addItem(one.title, one.keyword);
    }
    kind->setCurrentIndex(std::max(0, kind->findData(check.kind)));
    remove->setText("×");
    remove->setToolTip(tr("Remove this check"));
    remove->setAccessibleName(remove->toolTip());
    connect(remove, &QToolButton::clicked, this, [this, remove] {
        checks_->removeRow(checks_->indexAt(remove->pos()).row());
        Q_EMIT edited();
    });

    const int row = checks_->rowCount();
    checks_->insertRow(row);
    checks_->setCellWidget(row, KindColumn, kind);
    checks_->setCellWidget(row, ArgumentColumn, argument);
    checks_->setCellWidget(row, RemoveColumn, remove);
    connect(kind, &QComboBox::currentIndexChanged, this, &CaseEditor::edited);
    connect(argument, &QLineEdit::textChanged, this, &CaseEditor::edited);
    Q_EMIT edited();
}

void CaseEditor::addLevel(const SourceFile& level) {
    (new QListWidgetItem(level.name, levels_))->setData(Qt::UserRole, level.text);
    Q_EMIT edited();
}

void CaseEditor::addLevelFiles() {
    for (const QString& path : askWhichToOpen(*this, tr("Add a Level File"), tr("Maze levels"), {"level"})) {
        addLevel(maze::levelSource(path));
    }
}

void CaseEditor::setCase(const Case& shown, const Language* language) {
    language_ = language;
    timedForm_->setVisible(!language->has(Ability::Levels));
    levelsForm_->setVisible(language->has(Ability::Levels));
    name_->setText(shown.name);
    points_->setValue(shown.points);
    runNumber_->setValue(shown.runNumber);
    hidden_->setChecked(shown.hidden);
    keys_->setText(shown.keys);
    stopAt_->setCurrentIndex(static_cast<int>(shown.stopAt));
    line_->setValue(shown.line);
    seconds_->setValue(shown.seconds);
    firstRow_->setValue(shown.firstRow);
    lastRow_->setValue(shown.lastRow);
    maxMoves_->setValue(shown.maxMoves.value_or(maxMoves_->minimum()));
    maxBumps_->setValue(shown.maxBumps.value_or(maxBumps_->minimum()));
    tries_->setValue(shown.tries.value_or(tries_->minimum()));
    checks_->setRowCount(0);
    for (const classroom::Check& check : shown.checks) {
        addCheck(check);
    }
    levels_->clear();
    for (const SourceFile& level : shown.levels) {
        addLevel(level);
    }
}

Case CaseEditor::currentCase() const {
    const auto limitIn = [](const QSpinBox* box) {
        return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
    };
    Case shown{.name = name_->text().simplified(),
               .points = points_->value(),
               .hidden = hidden_->isChecked(),
               .runNumber = runNumber_->value(),
               .keys = keys_->text(),
               .stopAt = static_cast<StopAt>(stopAt_->currentIndex()),
               .line = line_->value(),
               .seconds = seconds_->value(),
               .firstRow = firstRow_->value(),
               .lastRow = lastRow_->value(),
               .maxMoves = limitIn(maxMoves_),
               .maxBumps = limitIn(maxBumps_),
               .tries = limitIn(tries_)};
    for (int row = 0; row < checks_->rowCount(); ++row) {
        shown.checks.push_back({static_cast<QComboBox*>(checks_->cellWidget(row, KindColumn))->currentData().toString(),
                                static_cast<QLineEdit*>(checks_->cellWidget(row, ArgumentColumn))->text().trimmed()});
    }
    for (int row = 0; row < levels_->count(); ++row) {
        shown.levels.push_back({levels_->item(row)->text(), levels_->item(row)->data(Qt::UserRole).toString()});
    }
    return shown;
}

} // namespace tenprint::ide
