#include "app/ide/editor/document.h"

#include "app/ide/editor/text_changes.h"
#include "core/basic/listing.h"
#include "core/files/file_io.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/language/language.h"
#include "core/language/launch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tenprint::ide {
namespace {

/// No program of either language is this large.
constexpr qint64 maxFileBytes = listing::maxListingSize;

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

QString Document::folder() const {
    return path.isEmpty() ? moduleFolder : QFileInfo(path).path();
}

bool Document::isBeside(const Document& other) const {
    if (language != LanguageId::Maze || other.language != LanguageId::Maze) {
        return false;
    }
    if (!path.isEmpty() && !other.path.isEmpty()) {
        return folder() == other.folder();
    }
    return !family.isEmpty() && family == other.family;
}

LoadedDocument loadDocument(const QString& path) {
    // These are read before the text. If the file changes in between, that is then noticed as a change.
    const QByteArray bytes = files::readBytes(path, maxFileBytes);
    const QFileInfo file(path);
    Document document{.name = file.fileName(), .path = file.absoluteFilePath(), .fingerprint = fingerprintOf(bytes)};
    for (const LanguageId language : {LanguageId::Basic, LanguageId::Maze}) {
        if (extensionsOf(language).contains(file.suffix().toLower()) && !isPrg(path) &&
            files::decodeText(bytes).trimmed().isEmpty()) {
            document.language = language;
            return {document, {}};
        }
    }
    const Program program = readProgram(path);
    const QString& text = program.files.front().text;
    document.language = program.language;
    document.usesCrLf = text.contains("\r\n");
    document.hasUndecodedBytes =
        text.count(QChar::ReplacementCharacter) > bytes.count(QString(QChar::ReplacementCharacter).toUtf8());
    return {document, files::withLineFeeds(text)};
}

Document saveDocument(Document document, const QString& text, const QString& path) {
    const QFileInfo file(path);
    const QByteArray bytes = isPrg(path)         ? listing::toPrg({document.name, text})
                             : document.usesCrLf ? text.toUtf8().replace("\n", "\r\n")
                                                 : text.toUtf8();
    files::writeBytes(path, bytes);
    document.name = file.fileName();
    document.path = file.absoluteFilePath();
    document.fingerprint = fingerprintOf(bytes);
    document.hasUndecodedBytes = false;
    return document;
}

FileState fileState(const Document& document) {
    if (!QFileInfo::exists(document.path)) {
        return FileState::Missing;
    }
    try {
        const bool same = fingerprintOf(files::readBytes(document.path, maxFileBytes)) == document.fingerprint;
        return same ? FileState::Unchanged : FileState::Changed;
    } catch (const UserError&) {
        return FileState::Changed;
    }
}

QStringList extensionsOf(LanguageId language) {
    return language == LanguageId::Basic ? QStringList{"bas", "prg"} : QStringList{"maze"};
}

bool isPrg(const QString& path) {
    return path.endsWith(".prg", Qt::CaseInsensitive);
}

QStringList calledModules(const QString& text) {
    QStringList names;
    if (!text.contains('@')) {
        return names;
    }
    for (const Token& token : languageOf(LanguageId::Maze).tokenize(text)) {
        const QString word = text.mid(token.start, token.length);
        const bool isModule = word.startsWith('@') || QStringView(text).first(token.start).trimmed().endsWith('@');
        if (isModule && word != "@" && token.kind != TokenKind::Comment) {
            names.append(word.section('@', -1).trimmed().toCaseFolded() + ".maze");
        }
    }
    return names;
}

} // namespace tenprint::ide
