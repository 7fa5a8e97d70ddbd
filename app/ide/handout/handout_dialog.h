#pragma once

#include "core/handout/handout.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLineEdit;
class QTextBrowser;

namespace tenprint::ide {

class Workbench;

/// Shows a program's handout as its options change, and saves or prints it.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    /// `screen` is null if the program has not been run. `stem` is the path to suggest, without an extension.
    /// Throws UserError if the helper program is missing.
    HandoutDialog(Workbench& workbench, Program program, QImage screen, QString stem);

private:
    QLayout* makeOptions();
    QDialogButtonBox* makeButtons();
    Program chosenProgram() const;
    handout::Options chosenOptions() const;
    void startPreview();
    void showPreview();
    /// Closes the dialog if `deliver` says that the handout went out.
    void send(bool (HandoutDialog::*deliver)());
    bool saveHtml();
    bool savePdf();
    bool print();

    Workbench& workbench_;
    Program program_;
    QImage screen_;
    QString stem_;
    QLineEdit* title_;
    QComboBox* theme_;
    QCheckBox* withScreen_;
    QCheckBox* withKeys_;
    QCheckBox* withModules_;
    QTextBrowser* preview_;
    QTimer delay_;
    QFutureWatcher<handout::Handout> making_;
};

} // namespace tenprint::ide
