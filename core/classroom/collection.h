#pragma once

#include "core/classroom/submission.h"

namespace tenprint::classroom {

/// One student's work, as it was found.
struct Collected {
    QString path; ///< Within the folder or ZIP file.
    Submission submission;
    QString problem; ///< Why it could not be read, if so. The student's name is then taken from the path.
};

/// All `.handin`, `.bas`, `.prg` and `.maze` files in a folder or a ZIP file, at any depth, in the order of their
/// students' names. The `.maze` files beside a `main.maze` are its modules.
/// Throws UserError if the whole cannot be read, is too large, or holds no such file.
std::vector<Collected> collect(const QString& path);

} // namespace tenprint::classroom
