#include "core/workbook/binder.h"

#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace tenprint::workbook {

namespace {

struct BinderText {
    Q_DECLARE_TR_FUNCTIONS(Binder)
};

QString shown(const QString& path) {
    return QDir::toNativeSeparators(path);
}

QString freePath(const QString& stem, const QString& extension) {
    QString path = stem + extension;
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + ' ' + QString::number(number) + extension;
    }
    return path;
}

} // namespace

bool Folders::isOwn(const QString& path) const {
    return QFileInfo(path).path() == own;
}

bool Folders::isSpare(const QString& path) const {
    return QFileInfo(path).path() == spares;
}

Binder::Binder(Folders folders, Workbook book, const QStringList& paths)
    : folders_(std::move(folders)), book_(std::move(book)) {
    for (const QString& each : paths) {
        add(each);
    }
    hadOwnFile_ = !path().isEmpty();
    if (!hadOwnFile_) {
        add(freePathFor(book_.student));
    }
    if (std::ranges::none_of(files_, [this](const File& file) { return folders_.isSpare(file.path); })) {
        add(folders_.spares + '/' + newId() + ".workbook");
    }
}

QString Binder::path() const {
    const auto own = std::ranges::find_if(files_, [this](const File& file) { return folders_.isOwn(file.path); });
    return own == files_.end() ? QString() : own->path;
}

bool Binder::isSameStudent(const Workbook& one, const Workbook& other) {
    return one.isCopyOf(other) || one.hasName(other.student);
}

Binder::File& Binder::add(const QString& path) {
    const QFileInfo wanted(path);
    const auto known = std::ranges::find_if(files_, [&](const File& file) {
        return file.path == path || (wanted.exists() && QFileInfo(file.path) == wanted);
    });
    return known != files_.end() ? *known : files_.emplace_back(File{QDir::cleanPath(wanted.absoluteFilePath())});
}

QString Binder::freePathFor(const QString& student) const {
    return freePath(folders_.own + '/' + files::safeFileName(student), ".workbook");
}

void Binder::gather() {
    for (File& file : files_) {
        look(file);
    }
    // One that was renamed, or a second one that was tidied away, is not to come back.
    const auto isOwnAndThere = [this](const File& file) { return file.exists && folders_.isOwn(file.path); };
    if (std::ranges::any_of(files_, isOwnAndThere)) {
        hadOwnFile_ = true;
        std::erase_if(files_, [this](const File& file) { return !file.exists && folders_.isOwn(file.path); });
    }
}

void Binder::look(File& file) {
    if (!QFileInfo::exists(file.path)) {
        noteAbsence(file);
        return;
    }
    file.exists = true;
    try {
        QByteArray bytes = files::readBytes(file.path, largestWorkbook);
        if (bytes != file.bytes || bytes.isEmpty()) {
            file = {file.path, std::move(bytes), true};
            takeContents(file);
        }
    } catch (const UserError& error) {
        // Without its bytes it is read afresh, for the reason may pass.
        file = {.path = file.path, .exists = true, .refusal = error.message()};
    }
}

void Binder::noteAbsence(File& file) {
    if (file.exists && !folders_.isOwn(file.path) && !folders_.isSpare(file.path)) {
        news_ << BinderText::tr("The copy %1 is out of reach. Your work is kept on this computer, and the copy will "
                                "catch up when it is back.")
                     .arg(shown(file.path));
    }
    file = {.path = file.path, .failure = isWanted({file.path}) ? file.failure : QString()};
}

/// Throws UserError if the file must be left alone.
void Binder::takeContents(File& file) {
    const WorkbookFile found = parseWorkbook(file.bytes);
    const bool isOurs = folders_.isOwn(file.path) || folders_.isSpare(file.path);
    // Pulling out a stick too early leaves an empty file.
    if (found.isNewer || (!isOurs && !file.bytes.isEmpty())) {
        requireUsable(found, shown(file.path));
    }
    // The drive letter of one student's stick is that of the next one's too.
    const bool belongs = isOurs ? isSameStudent(book_, found.book) || book_.namedAt == 0 : book_.isCopyOf(found.book);
    if (!belongs && !found.book.ids.empty()) {
        throw UserError(
            BinderText::tr("%1 is another workbook, with the name %2.").arg(shown(file.path), found.book.student));
    }
    file.isDamaged = found.isDamaged && !file.bytes.isEmpty() && !folders_.isSpare(file.path);
    book_.merge(found.book);
    for (const QString& copy : folders_.isSpare(file.path) ? found.copies : QStringList()) {
        if (!folders_.isOwn(copy) || QFileInfo::exists(copy)) {
            add(copy);
        }
    }
}

bool Binder::isWanted(const File& file) const {
    return file.refusal.isEmpty() && (file.exists || file.path == path() || folders_.isSpare(file.path));
}

QByteArray Binder::bytesFor(const File& file, const QByteArray& plain) const {
    if (!folders_.isSpare(file.path)) {
        return plain;
    }
    QStringList copies;
    for (const File& each : files_) {
        if (!folders_.isSpare(each.path)) {
            copies << each.path;
        }
    }
    copies.sort();
    return writer_.write(book_, copies);
}

bool Binder::isAhead() const {
    const QByteArray plain = writer_.write(book_);
    return std::ranges::any_of(files_, [&](const File& file) {
        return isWanted(file) && (!book_.isBlank() || file.isDamaged) && file.bytes != bytesFor(file, plain);
    });
}

void Binder::save() {
    gather();
    const QByteArray plain = writer_.write(book_);
    bool isKept = false;
    for (File& file : files_) {
        if (!isWanted(file)) {
            continue;
        }
        file.failure.clear();
        try {
            if (const QByteArray bytes = bytesFor(file, plain); bytes != file.bytes) {
                write(file, bytes);
            }
            isKept = true;
        } catch (const UserError& error) {
            file.failure = error.message();
        }
    }
    if (!isKept) {
        throw UserError(trouble());
    }
}

void Binder::write(File& file, const QByteArray& bytes) {
    if (bytes.size() > largestWorkbook) {
        throw UserError(BinderText::tr("A workbook can hold at most %L1 bytes.").arg(largestWorkbook));
    }
    if (file.isDamaged) {
        const QString aside = freePath(file.path, ".damaged");
        files::writeBytes(aside, file.bytes);
        file.isDamaged = false;
        news_ << BinderText::tr("%1 was damaged. Tenprint has mended it with all that it could find. The damaged file "
                                "is kept as %2.")
                     .arg(shown(file.path), QFileInfo(aside).fileName());
    }
    if (!file.exists) {
        QDir().mkpath(QFileInfo(file.path).path());
    }
    if (folders_.isSpare(file.path)) {
        QFile::setPermissions(folders_.spares, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    files::writeBytes(file.path, bytes);
    if (file.path == path() && std::exchange(hadOwnFile_, true) && file.bytes.isEmpty()) {
        news_ << BinderText::tr("%1 was missing or empty. Tenprint has put your work back, from its spare copy.")
                     .arg(shown(file.path));
    }
    file = {file.path, bytes, true};
}

void Binder::copyTo(const QString& path) {
    gather();
    File copy{QDir::cleanPath(QFileInfo(path).absoluteFilePath())};
    if (QFileInfo(path).size() > 0) {
        copy.bytes = files::readBytes(path, largestWorkbook);
        takeContents(copy);
    }
    write(copy, writer_.write(book_));
    File& kept = add(path);
    kept = {kept.path, copy.bytes, true};
    save();
}

void Binder::takeIn(const QString& path) {
    const Workbook other = readWorkbook(path).book;
    gather();
    if (book_.isBlank()) {
        book_.student = other.student;
    } else if (!book_.isCopyOf(other) && !book_.hasName(other.student) && (book_.namedAt > 0 || other.namedAt == 0)) {
        // The teacher knows the student by the name here, and not by that of a login at home.
        book_.rename(book_.student, other.namedAt + 1);
    }
    book_.merge(other);
    if (!hadOwnFile_) {
        add(this->path()) = {freePathFor(book_.student)};
    }
    File& file = add(path);
    file = {file.path};
    save();
}

void Binder::rename(const QString& student, Time now) {
    gather();
    const bool isAnotherName = !book_.hasName(student);
    book_.rename(student, now);
    File& own = add(path());
    if (const QString fitting = freePathFor(book_.student);
        isAnotherName && own.refusal.isEmpty() && (own.exists ? QFile::rename(own.path, fitting) : !hadOwnFile_)) {
        own.path = fitting;
    }
    save();
}

QString Binder::trouble() const {
    QStringList reasons;
    for (const File& file : files_) {
        if (!folders_.isSpare(file.path)) {
            reasons << file.refusal << file.failure;
        }
    }
    reasons.removeAll(QString());
    return reasons.join('\n');
}

} // namespace tenprint::workbook
