#include "core/workbook/shelf.h"

#include "core/files/file_names.h"
#include "core/files/places.h"
#include "core/files/school_defaults.h"
#include "core/files/user_error.h"

#include <QCollator>
#include <QDir>

#include <algorithm>

namespace tenprint::workbook {

namespace {

QStringList workbooksIn(const QString& folder) {
    QStringList paths;
    for (const QString& name : QDir(folder).entryList({"*.workbook"}, QDir::Files, QDir::Name)) {
        // A Mac leaves these beside each file on a stick or a share, and Windows does not take them for hidden.
        if (!name.startsWith("._")) {
            paths << folder + '/' + name;
        }
    }
    return paths;
}

/// A login may have hundreds of students, and a slow network.
WorkbookFile readCover(const QString& path) {
    constexpr qint64 enoughForCover = 16'000;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(enoughForCover) : QByteArray();
    WorkbookFile found = parseWorkbook(start);
    if (found.book.ids.empty() && file.isOpen()) {
        found = parseWorkbook(start + file.read(largestWorkbook));
    }
    found.book.pages.clear();
    return found;
}

void shelve(std::vector<Shelved>& shelf, Shelved found) {
    std::erase_if(shelf, [&found](const Shelved& known) {
        const bool isSame = Binder::isSameStudent(known.cover, found.cover);
        if (isSame) {
            found.cover.merge(known.cover);
            found.paths = known.paths + found.paths;
        }
        return isSame;
    });
    shelf.push_back(std::move(found));
}

void shelveOwnFile(std::vector<Shelved>& shelf, const QString& path) {
    Workbook cover = readCover(path).book;
    for (Shelved& known : shelf) {
        // Of a file that cannot be read, the spare knows whose it is.
        if (known.paths.removeAll(path) > 0 && cover.ids.empty()) {
            cover = known.cover;
        }
    }
    if (cover.ids.empty()) {
        cover = Workbook::begin(QFileInfo(path).completeBaseName());
    }
    shelve(shelf, {cover, {path}});
}

} // namespace

QString loginName() {
    const QString name = qEnvironmentVariable("USERNAME", qEnvironmentVariable("USER")).simplified();
    return name.isEmpty() ? files::safeFileName(QDir::home().dirName()) : name;
}

Folders foldersOfThisLogin() {
    QString own = files::schoolDefaults().workbooks;
    if (own.isEmpty()) {
        own = files::documentsFolder() + "/Tenprint";
    } else if (!own.split('/').contains(loginName(), Qt::CaseInsensitive)) {
        own += '/' + files::safeFileName(loginName());
    }
    return {QDir::cleanPath(own), QDir::cleanPath(files::dataFolder() + "/workbooks")};
}

std::vector<Shelved> readShelf(const Folders& folders) {
    std::vector<Shelved> shelf;
    for (const QString& path : workbooksIn(folders.spares)) {
        if (const WorkbookFile spare = readCover(path); !spare.book.ids.empty()) {
            shelve(shelf, {spare.book, QStringList{path} + spare.copies});
        }
    }
    for (const QString& path : workbooksIn(folders.own)) {
        shelveOwnFile(shelf, path);
    }
    const bool mayBeCleared = shelf.size() > 1 && QFileInfo(folders.own).isDir();
    for (Shelved& each : shelf) {
        QStringList own = each.paths;
        own.removeIf([&](const QString& path) { return !folders.isOwn(path); });
        each.wasRemoved = mayBeCleared && !own.isEmpty() &&
                          std::ranges::none_of(own, [](const QString& path) { return QFileInfo::exists(path); });
    }
    const QCollator alphabet{QLocale(QLocale::English)};
    std::ranges::sort(shelf, alphabet, [](const Shelved& each) { return each.cover.student; });
    return shelf;
}

bool removeIfEmpty(const Folders& folders, const Shelved& shelved) {
    QStringList paths = shelved.paths;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const auto isEmpty = [](const QString& path) {
        try {
            const WorkbookFile file = readWorkbook(path);
            return !file.isDamaged && file.book.pages.empty();
        } catch (const UserError&) {
            return false;
        }
    };
    const auto remove = [&folders](const QString& path) {
        return !(folders.isOwn(path) || folders.isSpare(path)) || !QFileInfo::exists(path) || QFile::remove(path);
    };
    return std::ranges::all_of(paths, isEmpty) && std::ranges::all_of(paths, remove);
}

} // namespace tenprint::workbook
