#include "app/ide/classroom/install.h"

#include "app/ide/classroom/hand_in.h"
#include "app/ide/classroom/lesson_panel.h"
#include "app/ide/classroom/welcome_page.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/students.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QPointer>

#include <algorithm>

namespace tenprint::ide {

namespace {

struct ClassroomText {
    Q_DECLARE_TR_FUNCTIONS(Classroom)
};

/// It is made when the first lesson opens, since that divides the window anew.
void addPanelWhenNeeded(Workbench& workbench, LessonTabs& lessons) {
    const auto add = [&workbench, &lessons] {
        auto* panel = new LessonPanel(workbench, lessons);
        workbench.place(Place::BesideEditor, panel);
        panel->follow();
    };
    QObject::connect(&lessons, &LessonTabs::opened, &lessons, add, Qt::SingleShotConnection);
}

bool isTeachersCopy(const classroom::Assignment& lesson) {
    return !lesson.solution.empty() || !lesson.extra.solution.empty() ||
           std::ranges::any_of(lesson.cases, &classroom::Case::hidden);
}

void openLessonFile(LessonTabs& lessons, const QString& path) {
    const workbook::Lesson lesson = workbook::readLesson(path);
    lessons.open(lesson);
    const OpenLesson* open = lessons.inFront();
    if (open == nullptr || open->lesson.path != lesson.path || lesson.isBuiltIn() || !isTeachersCopy(lesson.original)) {
        return;
    }
    if (MessageBar& bar = lessons.workbench().editors().pageOf(open->main)->notices(); bar.isHidden()) {
        bar.showMessage(
            ClassroomText::tr("This is the teacher's copy, with a solution or hidden cases. To hand it out, choose "
                              "Classroom > For Teachers > Edit a Lesson or Assignment, and then Save for Students."));
    }
}

} // namespace

LessonTabs& installClassroom(Workbench& workbench) {
    auto* lessons = new LessonTabs(workbench, *new Students(workbench));
    addPanelWhenNeeded(workbench, *lessons);
    workbench.editors().addFileKind({ClassroomText::tr("Lessons and assignments"),
                                     {"lesson", "assignment"},
                                     [lessons](const QString& path) { openLessonFile(*lessons, path); }});
    workbench.editors().addFileKind(
        {ClassroomText::tr("Work handed in"), {"handin"}, [&workbench, lessons](const QString& path) {
             openHandIn(workbench, *lessons, path);
         }});
    const auto add = [&](const QString& name, const QString& text, auto command) {
        workbench.addCommand(name, text, {}, [&workbench, command]() mutable { command(workbench); });
    };
    add("welcomePage", ClassroomText::tr("&Welcome Page and Lessons"),
        [lessons, page = QPointer<WelcomePage>()](Workbench& bench) mutable {
            page = page ? page.data() : new WelcomePage(bench, *lessons);
            bench.editors().showPage(page, ClassroomText::tr("Welcome"));
        });
    add("handIn", ClassroomText::tr("&Hand In…"), [lessons](Workbench& bench) { handIn(bench, *lessons); });
    add("teachersSheet", ClassroomText::tr("&Teacher's Sheet"),
        [](Workbench& bench) { bench.showManual("first-class.md"); });
    return *lessons;
}

} // namespace tenprint::ide
