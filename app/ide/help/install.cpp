#include "app/ide/help/install.h"

#include "app/ide/help/manual.h"
#include "app/ide/help/manual_window.h"
#include "app/ide/workbench/tool_window.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/catalog.h"

#include <QAction>
#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace tenprint::ide {
namespace {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

void showAbout(QWidget& window) {
    const QStringList paragraphs{
        HelpMenu::tr("Learn programming with mazes, in the BASIC of the Commodore 64 and in the Maze language."),
        HelpMenu::tr("Tenprint is free software under the GNU General Public License, version 3, and comes with no "
                     "warranty. It holds none of Commodore's code."),
        HelpMenu::tr("It is built with Qt %1 and QScintilla.").arg(qVersion())};
    QMessageBox::about(&window, HelpMenu::tr("About Tenprint"),
                       "<h3>Tenprint " + QApplication::applicationVersion() + "</h3><p>" + paragraphs.join("</p><p>"));
}

} // namespace

void installHelp(Workbench& workbench) {
    QMainWindow* window = &workbench.window();
    QObject::connect(&workbench, &Workbench::manualWanted, window,
                     [window, manual = QPointer<ManualWindow>()](const QString& link) mutable {
                         showToolWindow(manual, window).showLink(link);
                     });
    const auto addPage = [&](const QString& name, const QString& text, const QString& page) {
        workbench.addCommand(name, text, {}, [&workbench, page] { workbench.showManual(page); });
    };
    addPage("manual", HelpMenu::tr("Ma&nual"), manualContentsPage);
    for (const Language* language : languages()) {
        if (const LanguageFacts facts = language->facts(); !facts.referencePage.isEmpty()) {
            addPage(facts.id + "Reference", HelpMenu::tr("&%1 Reference").arg(facts.name), facts.referencePage);
        }
    }
    workbench.addCommand("about", HelpMenu::tr("&About Tenprint"), {}, [window] { showAbout(*window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace tenprint::ide
