#pragma once

#include "core/language/source.h"

#include <QByteArray>

namespace tenprint::classroom {

constexpr qint64 largestSubmission = 4'000'000;
/// Of a starter, a solution or a submission. Each may get a tab.
constexpr int mostProgramFiles = 200;

/// What a student hands in: a `.handin` file.
struct Submission {
    QString student;
    QString assignment; ///< Its title.
    Program program;    ///< With its modules, and no folder.

    bool operator==(const Submission&) const = default;
};

QByteArray writeSubmission(const Submission& submission);
/// Throws UserError.
Submission parseSubmission(const QByteArray& bytes);

} // namespace tenprint::classroom
