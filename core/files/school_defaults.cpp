#include "core/files/school_defaults.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

// QSettings cannot read this file: it would take the backslashes of `H:\Tenprint` for escapes.

namespace tenprint::files {
namespace {

struct DefaultsText {
    Q_DECLARE_TR_FUNCTIONS(SchoolDefaults)
};

QString unquoted(const QString& text) {
    static const QRegularExpression quotes(R"(^["“”„]|["“”]$)");
    return text.trimmed().remove(quotes);
}

QString expandedFolder(const QString& value, const QDir& base) {
    static const QRegularExpression variable(R"(%(\w+)%|\$\{(\w+)\}|(?<![^/\\])\$(\w+)|^~(?=[/\\]|$))");
    QString folder;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(value)) {
        const QString name = match.captured(1) + match.captured(2) + match.captured(3);
        const QString meaning = name.isEmpty() ? QDir::homePath() : qEnvironmentVariable(qPrintable(name));
        // With the variable left out, everyone's work would land in one folder.
        if (meaning.isEmpty()) {
            throw UserError(DefaultsText::tr("The variable %1 is not set.").arg(name));
        }
        folder += value.sliced(done, match.capturedStart() - done) + meaning;
        done = match.capturedEnd();
    }
    folder += value.sliced(done);
    // Qt would look for it among the program's own resources.
    folder.prepend(folder.startsWith(':') ? "./" : "");
    return QDir::cleanPath(base.absoluteFilePath(folder.replace('\\', '/')));
}

/// Quotes keep a comma within a path.
QStringList coursesIn(const QString& value, const QDir& base) {
    static const QRegularExpression item(R"(\s*["“„][^"“”/\\]*[/\\][^"“”]*["“”]\s*(?=[,;]|$)|[^,;]+)");
    static const QRegularExpression signOfPath(R"([/\\]|^[~%$])");
    QStringList courses;
    for (const QRegularExpressionMatch& match : item.globalMatch(value)) {
        if (const QString course = unquoted(match.captured()); !course.isEmpty()) {
            courses << (course.contains(signOfPath) ? expandedFolder(course, base) : course);
        }
    }
    return courses;
}

/// A comment's sign stands between spaces, and outside quotes. Among courses, `;` parts the names.
QString valueOf(const QString& line, const QString& key) {
    static const QRegularExpression quotesOrSign(R"(["“„][^"“”]*["“”]|\s([#;])(?=\s|$))");
    QString value = line.section('=', 1);
    for (const QRegularExpressionMatch& match : quotesOrSign.globalMatch(value)) {
        if (match.captured(1) == "#" || (match.captured(1) == ";" && key != "courses")) {
            value.truncate(match.capturedStart());
            break;
        }
    }
    return value.replace(QChar::Nbsp, ' ').trimmed();
}

void readDefault(SchoolDefaults& defaults, const QString& line, const QDir& base) {
    const QString key = line.section('=', 0, 0).trimmed().toLower();
    const QString value = valueOf(line, key);
    if (line.contains(QChar::ReplacementCharacter)) {
        throw UserError(DefaultsText::tr("Save this file as UTF-8."));
    }
    if (!QStringList{"version", "language", "workbooks", "courses", "examples"}.contains(key)) {
        throw UserError(DefaultsText::tr("A line here begins with language =, workbooks =, courses = or examples =."));
    }
    if (value.isEmpty()) {
        return;
    }
    if (key == "version" && unquoted(value).toDouble() > 1) {
        throw UserError(DefaultsText::tr("This file is for a newer Tenprint."));
    }
    if (key == "language") {
        const QLocale::Language language = QLocale(unquoted(value)).language();
        if (language == QLocale::C) {
            throw UserError(DefaultsText::tr("Give the language as a code, such as de."));
        }
        defaults.language = QLocale::languageToCode(language);
    } else if (key == "workbooks") {
        defaults.workbooks = expandedFolder(unquoted(value), base);
    } else if (key == "courses") {
        defaults.courses << coursesIn(value, base);
    } else if (key == "examples") {
        const QString choice = unquoted(value).toLower();
        if (choice != "yes" && choice != "no") {
            throw UserError(DefaultsText::tr("Write examples = yes or examples = no."));
        }
        defaults.offersExamples = choice == "yes";
    }
}

} // namespace

QString schoolDefaultsPath() {
    if (QString named = qEnvironmentVariable("TENPRINT_DEFAULTS"); !named.isEmpty()) {
        return named;
    }
    if (QString beside = QCoreApplication::applicationDirPath() + "/defaults.ini"; QFileInfo::exists(beside)) {
        return beside;
    }
#ifdef Q_OS_WIN
    // Any user may make a folder in ProgramData, and could so collect everyone's workbooks.
    return {};
#else
    return QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "tenprint/defaults.ini");
#endif
}

SchoolDefaults schoolDefaults(const QString& path) {
    SchoolDefaults defaults;
    defaults.folder = path.isEmpty() ? QString() : QFileInfo(path).absolutePath();
    QStringList lines;
    try {
        constexpr qint64 maxBytes = 100'000;
        if (!path.isEmpty()) {
            lines = decodeText(readBytes(path, maxBytes)).split(QRegularExpression("\r\n?|\n"));
        }
    } catch (const UserError& error) {
        defaults.problems << error.message();
    }
    static const QRegularExpression saysNothing(R"(^([#;\[\x1a]|$))");
    for (qsizetype index = 0; index < lines.size(); ++index) {
        try {
            if (const QString line = lines[index].trimmed(); !line.contains(saysNothing)) {
                readDefault(defaults, line, QFileInfo(path).absoluteDir());
            }
        } catch (const UserError& error) {
            defaults.problems << QString("%1:%2: %3")
                                     .arg(QDir::toNativeSeparators(path), QString::number(index + 1), error.message());
        }
    }
    return defaults;
}

} // namespace tenprint::files
