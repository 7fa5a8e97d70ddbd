#pragma once

#include <QStringList>
#include <QTranslator>

namespace tenprint {

/// While it lives, the program speaks the user's language. Make it once the application object exists.
class Translations {
public:
    /// `wanted` is one of languages(), or empty for the system's language.
    explicit Translations(const QString& wanted = {});

    /// English, and those that have a file in translations/, as codes such as "de".
    static QStringList languages();
    /// The one of them that is in use.
    static QString language();

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace tenprint
