#include "app/ide/shell/language_menu.h"

#include "app/ide/workbench/workbench.h"
#include "core/files/school_defaults.h"
#include "core/language/translations.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLocale>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace tenprint::ide {

namespace {

const auto languageKey = "window/language";

struct LanguageText {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

/// In the language itself, so that someone who cannot read the present one finds it.
QString ownName(const QString& code) {
    // Qt names the country too, as in "American English" and "español de España".
    const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName().section(' ', 0, 0);
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace

QString chosenLanguage() {
    return QSettings().value(languageKey, files::schoolDefaults().language).toString();
}

void installLanguageMenu(Workbench& workbench) {
    QMenu* menu = workbench.addMenu("languageMenu", LanguageText::tr("&Language"));
    const QString present = chosenLanguage();
    auto* choices = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + Translations::languages()) {
        const QString title = code.isEmpty() ? LanguageText::tr("The System's Language")
                              : code == "en" ? ownName(code)
                                             : LanguageText::tr("%1 (model-translated)").arg(ownName(code));
        QAction* action = menu->addAction(title, menu, [&workbench, code] {
            QSettings().setValue(languageKey, code);
            const Translations chosen(code);
            QMessageBox::information(&workbench.window(), "Tenprint",
                                     LanguageText::tr("The language will change when you start Tenprint again."));
        });
        action->setActionGroup(choices);
        action->setCheckable(true);
        action->setChecked(code == present);
    }
}

} // namespace tenprint::ide
