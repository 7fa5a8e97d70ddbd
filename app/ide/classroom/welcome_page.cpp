#include "app/ide/classroom/welcome_page.h"

#include "app/ide/classroom/command_button.h"
#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/editor/commands/file_commands.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/editor/documents/examples.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/student_chooser.h"
#include "app/ide/workbook/students.h"
#include "core/files/school_defaults.h"
#include "core/language/catalog.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

namespace tenprint::ide {

namespace {

enum WelcomeRole { CommandRole = Qt::UserRole, GroupRole, HeadingRole };

} // namespace

WelcomePage::WelcomePage(Workbench& workbench, LessonTabs& tabs)
    : workbench_(workbench),
      tabs_(tabs),
      proceed_(addButton("proceed", {}, [this] { workbench_.attempt(std::function(goOn_)); })),
      fresh_(new QHBoxLayout),
      missing_(new QLabel),
      lists_(new QTabWidget),
      lessons_(addList("welcomeLessons", tr("Lessons"))),
      examples_(addList("welcomeExamples", tr("Examples"))),
      recent_(addList("welcomeRecent", tr("Recent Files"))) {
    setObjectName("welcome");
    auto* heading =
        new QLabel("<h1>Tenprint</h1>" +
                   tr("Learn to program with mazes. Watch every step, and go back whenever you like.").toHtmlEscaped());
    heading->setWordWrap(true);
    QFont bold;
    bold.setBold(true);
    proceed_->setFont(bold);
    proceed_->setMinimumSize(1, fontMetrics().height() * 5 / 2);

    for (const Language* language : languages()) {
        fresh_->addWidget(addButton("welcome-" + language->id(), tr("New %1 Program").arg(language->name()),
                                    [this, language] { workbench_.editors().newProgram(language); }));
    }
    for (QListWidget* list : {lessons_, examples_, recent_}) {
        lists_->addTab(list, list->accessibleName());
    }
    lists_->setCornerWidget(makeCoursesButton());
    showOrHideExamples();
    missing_->setObjectName("missingCourses");
    missing_->setTextFormat(Qt::PlainText);
    missing_->setWordWrap(true);
    missing_->setMinimumWidth(1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(10);
    layout->addWidget(heading);
    layout->addWidget(new StudentChooser(tabs.students()));
    layout->addWidget(proceed_);
    layout->addLayout(fresh_);
    layout->addWidget(missing_);
    layout->addWidget(lists_, 1);
    setFocusProxy(proceed_);
    // Later, since an item's click may be what chose the student.
    connect(
        &tabs.students(), &Students::changed, this,
        [this] {
            if (isVisible()) {
                fillLists();
            }
        },
        Qt::QueuedConnection);
}

QPushButton* WelcomePage::addButton(const QString& name, const QString& text, std::function<void()> command) {
    QPushButton* button = newCommandButton(workbench_, name, text, std::move(command));
    button->setMinimumWidth(1);
    return button;
}

QWidget* WelcomePage::makeCoursesButton() {
    auto* menu = new QMenu(this);
    menu->setObjectName("coursesMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillCoursesMenu(*menu); });
    auto* button = new QPushButton(tr("Courses"));
    button->setObjectName("courses");
    button->setMenu(menu);
    return button;
}

void WelcomePage::fillCoursesMenu(QMenu& menu) {
    menu.clear();
    const auto add = [&](const QString& text, const std::function<void()>& change) {
        return menu.addAction(text, this, [this, change] {
            if (workbench_.attempt(change)) {
                showOrHideExamples();
                fillLists();
            }
        });
    };
    const auto putFirst = [this](const QString& folder) {
        if (!folder.isEmpty()) {
            workbook::putCourseFirst(folder);
            chosenGroups_ = QStringList(workbook::offeredCourses().front().title);
            lists_->setCurrentWidget(lessons_);
        }
    };
    add(tr("Add a Folder of Lessons…"), [this, putFirst] { putFirst(askForFolder(*this, tr("Courses"))); });
    const QStringList added = workbook::addedCourses();
    for (const QString& folder : added) {
        const QString name = QDir(folder).dirName().replace('&', "&&");
        menu.addSeparator();
        if (folder != added.first()) {
            add(tr("Put “%1” First").arg(name), [putFirst, folder] { putFirst(folder); });
        }
        add(tr("Take “%1” Off the List").arg(name), [this, folder] {
            workbook::removeAddedCourse(folder);
            chosenGroups_.reset();
        });
    }
    if (files::schoolDefaults().offersExamples) {
        menu.addSeparator();
        QAction* hide = add(tr("Hide the Examples"), [] { workbook::setHidesExamples(!workbook::hidesExamples()); });
        hide->setCheckable(true);
        hide->setChecked(workbook::hidesExamples());
    }
}

void WelcomePage::showOrHideExamples() {
    const bool shows = files::schoolDefaults().offersExamples && !workbook::hidesExamples();
    lists_->setTabVisible(lists_->indexOf(examples_), shows);
    if (const auto* menu = workbench_.window().findChild<QMenu*>("examples")) {
        menu->menuAction()->setVisible(shows);
    }
}

QListWidget* WelcomePage::addList(const QString& name, const QString& title) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QListWidgetItem* item) {
        // Some desktops send both signals for one click, and by the second another tab is in front.
        if (const QVariant index = item->data(CommandRole); index.isValid() && isVisible()) {
            workbench_.attempt(std::function(commands_[index.toUInt()]));
        }
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
}

QListWidgetItem* WelcomePage::addHeading(QListWidget& list, const QString& text) {
    auto* item = new QListWidgetItem(text, &list);
    item->setFlags(Qt::ItemIsEnabled);
    item->setFont(proceed_->font());
    return item;
}

QListWidgetItem* WelcomePage::addItem(QListWidget& list, const QString& text, std::function<void()> command) {
    auto* item = new QListWidgetItem("   " + text, &list);
    setCommand(*item, std::move(command));
    return item;
}

void WelcomePage::setCommand(QListWidgetItem& item, std::function<void()> command) {
    item.setData(CommandRole, static_cast<uint>(commands_.size()));
    commands_.push_back(std::move(command));
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    fillLists();
    // Later, since it may change the text of a tab.
    QMetaObject::invokeMethod(&tabs_.students(), &Students::refresh, Qt::QueuedConnection);
}

void WelcomePage::fillLists() {
    commands_.clear();
    listLessons();
    listExamples();
    listRecentFiles();
}

void WelcomePage::resizeEvent(QResizeEvent* /*event*/) {
    const int widest = std::max(fresh_->itemAt(0)->sizeHint().width(), fresh_->itemAt(1)->sizeHint().width());
    const bool fit = 2 * widest + fresh_->spacing() <= rect().marginsRemoved(layout()->contentsMargins()).width();
    fresh_->setDirection(fit ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

/// Lessons are not opened as files, since their folder is no place for the next file dialog to start in.
std::function<void()> WelcomePage::openerOf(const ListedLesson& lesson) {
    return [this, lesson] { tabs_.open(lesson.read(), lesson.ownKey); };
}

void WelcomePage::listLessons() {
    const OpenWorkbook* own = tabs_.students().current();
    const std::vector<ListedLesson> listed = lessonsFor(own != nullptr ? own->book() : workbook::Workbook());
    lessons_->clear();
    for (auto first = listed.begin(); first != listed.end();) {
        const auto end = std::find_if(first + 1, listed.end(), [](const auto& each) { return each.number == 1; });
        addGroup({std::exchange(first, end), end});
    }
    const ListedLesson* next = lessonToGoOnWith(listed);
    const ListedLesson& first = listed.front();
    const bool hasOpenAssignment =
        std::ranges::any_of(listed, [](const ListedLesson& each) { return each.number == 0 && !each.isPassed; });
    unfold(chosenGroups_.value_or(
        QStringList{next != nullptr ? next->group : first.group, hasOpenAssignment ? first.group : QString()}));
    offerToGoOn(listed);
    const QStringList missing = workbook::missingCourses();
    missing_->setText(tr("No lessons were found in: %1").arg(missing.join(", ")));
    missing_->setHidden(missing.isEmpty());
}

void WelcomePage::addGroup(std::span<const ListedLesson> lessons) {
    const QString group = lessons.front().group;
    const auto passed = std::ranges::count(lessons, true, &ListedLesson::isPassed);
    QListWidgetItem* heading = addHeading(*lessons_, {});
    heading->setData(GroupRole, group);
    heading->setData(HeadingRole,
                     QString("%1  (%2/%3)").arg(group, QString::number(passed), QString::number(lessons.size())));
    heading->setToolTip(tr("Passed: %1 of %2").arg(passed).arg(lessons.size()));
    // It never folds its own group, since one click may come as two signals.
    setCommand(*heading, [this, heading, group] {
        chosenGroups_ = QStringList(group);
        unfold({group});
        lessons_->scrollToItem(heading);
    });
    for (const ListedLesson& each : lessons) {
        const QString title =
            each.number > 0 ? QString("%1. %2").arg(QString::number(each.number), each.title) : each.title;
        const QString text = each.isPassed ? title + "  ✓" : each.workedAt ? tr("%1 (begun)").arg(title) : title;
        QListWidgetItem* item = addItem(*lessons_, each.isHarderPassed ? text + " ★" : text, openerOf(each));
        item->setData(GroupRole, group);
        item->setToolTip(each.isHarderPassed ? tr("Passed the harder task") : QString());
    }
}

void WelcomePage::unfold(const QStringList& groups) {
    for (int row = 0; row < lessons_->count(); ++row) {
        QListWidgetItem* item = lessons_->item(row);
        const bool isOpen = groups.contains(item->data(GroupRole).toString());
        if (const QVariant heading = item->data(HeadingRole); heading.isValid()) {
            item->setText((isOpen ? "▾ " : "▸ ") + heading.toString());
        } else {
            item->setHidden(!isOpen);
        }
    }
}

void WelcomePage::offerToGoOn(const std::vector<ListedLesson>& listed) {
    const OpenWorkbook* own = tabs_.students().current();
    const ListedLesson* next = lessonToGoOnWith(listed);
    proceed_->setVisible(own == nullptr || next != nullptr);
    proceed_->setEnabled(own != nullptr);
    if (own == nullptr) {
        proceed_->setText(tr("First choose your name above"));
    } else if (next != nullptr) {
        goOn_ = openerOf(*next);
        const bool hasBegun = next != &listed.front() || next->workedAt;
        proceed_->setText(hasBegun ? tr("Go On: %1").arg(QString(next->title).replace('&', "&&"))
                                   : tr("Start the First Lesson"));
    }
}

void WelcomePage::listExamples() {
    examples_->clear();
    const std::vector<Example> all = examples();
    for (const Language* language : exampleLanguages(all)) {
        addHeading(*examples_, language->facts().title);
        for (const Example& example : all) {
            if (example.program.language == language) {
                addItem(*examples_, example.title,
                        [this, example] { workbench_.editors().openProgram(example.program); });
            }
        }
    }
}

void WelcomePage::listRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles()) {
        addItem(*recent_, recentFileTitle(path), [this, path] { workbench_.editors().open(path); });
    }
    if (recent_->count() == 0) {
        (new QListWidgetItem(tr("The files that you open or save will be listed here."), recent_))->setFlags({});
    }
}

} // namespace tenprint::ide
