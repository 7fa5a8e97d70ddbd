#include "core/language/translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

// Qt wants this outside any namespace.
static void linkCatalogs() {
    Q_INIT_RESOURCE(translations);
}

namespace tenprint {

Translations::Translations(const QString& wanted) {
    linkCatalogs();
    const QStringList known = languages();
    QStringList candidates = QStringList{wanted} + QLocale::system().uiLanguages() + QStringList{"en"};
    for (QString& candidate : candidates) {
        candidate = candidate.section('-', 0, 0);
    }
    const QString code = *std::ranges::find_first_of(candidates, known);
    // English has a file too, for its plurals.
    if (ours_.load(":/translations/tenprint_" + code)) {
        QCoreApplication::installTranslator(&ours_);
    }
    if (code != "en" && qts_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
}

QStringList Translations::languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        codes << file.baseName().section('_', 1);
    }
    codes.removeDuplicates();
    return codes;
}

QString Translations::language() {
    //: Not a word, but the code of this file's language, such as de.
    return QCoreApplication::translate("Translations", "en");
}

} // namespace tenprint
