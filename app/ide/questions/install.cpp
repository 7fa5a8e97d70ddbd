#include "app/ide/questions/install.h"

#include "app/ide/questions/quiz_window.h"
#include "app/ide/workbench/workbench.h"

#include <QAction>
#include <QPointer>

namespace tenprint::ide {

void installQuiz(Workbench& workbench) {
    QAction* action = workbench.addCommand("quizMe", QuizWindow::tr("&Quiz Me"), {},
                                           [&workbench, window = QPointer<QuizWindow>()]() mutable {
                                               window = window ? window.data() : new QuizWindow(workbench);
                                               window->begin();
                                               window->show();
                                               window->activateWindow();
                                           });
    const auto follow = [action, &editors = workbench.editors()] {
        action->setEnabled(editors.currentDocument() != noDocument);
    };
    QObject::connect(&workbench.editors(), &EditorTabs::currentChanged, action, follow);
    follow();
}

} // namespace tenprint::ide
