#pragma once

#include "app/ide/workbook/open_workbook.h"
#include "core/workbook/shelf.h"

class QMenu;

namespace tenprint::ide {

class Workbench;

/// The students who use this login, and which of them is at the window. A student who is alone is never asked.
class Students : public QObject {
    Q_OBJECT

public:
    /// It adds the workbook's commands and its kind of file, and belongs to the editor.
    explicit Students(Workbench& workbench);

    /// Null while several share the login and none has been chosen. The choice is not remembered, since the next
    /// student might not look at it.
    OpenWorkbook* current() const { return current_.get(); }
    /// The same, but it asks who is there. Null if nobody says.
    OpenWorkbook* askForCurrent();
    QStringList names() const;
    /// A name that is new gets a workbook.
    void choose(const QString& name);
    void askForNewStudent();
    /// Looks at the login's workbooks again.
    void refresh();
    QMenu& menu() const { return *menu_; }

Q_SIGNALS:
    /// The current workbook is about to close.
    void leaving();
    /// Another is current, the current one has taken in changes from elsewhere, or the names have changed.
    void changed();
    /// The user has opened someone else's, only to see it.
    void lookWanted(const QString& path);

private:
    void addCommands();
    bool turnTo(const workbook::Shelved& shelved);
    const workbook::Shelved* shelvedFor(const workbook::Workbook& book) const;
    void takeOverTicks();
    void askForOtherName();
    void offerWorkbookOf(const QString& name);
    bool askIfWorkGoesTo(const QString& name);
    void open(const QString& path);
    bool askWhoseItIs(const QString& path, const workbook::Workbook& book,
                      const std::optional<workbook::Shelved>& known);
    void restore(const QJsonObject& safetyCopy);

    Workbench& workbench_;
    const workbook::Folders folders_ = workbook::foldersOfThisLogin();
    MessageBar& failures_;
    MessageBar& news_;
    QMenu* menu_;
    std::vector<workbook::Shelved> shelf_;
    std::unique_ptr<OpenWorkbook> current_;
};

} // namespace tenprint::ide
