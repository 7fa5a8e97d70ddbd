#pragma once

#include "core/workbook/binder.h"

namespace tenprint::workbook {

/// By the administrator's defaults. A folder that all logins share has one within it for each.
Folders foldersOfThisLogin();
QString loginName();

/// A student's workbook, as far as the first lines of its files tell.
struct Shelved {
    Workbook cover; ///< Without pages.
    QStringList paths;
    /// Only a spare is left of it, on a login that several share. Someone has most likely cleared it away.
    bool wasRemoved = false;
};

/// One for each student of the login, in the order of their names. It never throws.
std::vector<Shelved> readShelf(const Folders& folders);
/// Deletes the login's files of a workbook, unless it holds work or may do so. Returns whether they are gone.
bool removeIfEmpty(const Folders& folders, const Shelved& shelved);

} // namespace tenprint::workbook
