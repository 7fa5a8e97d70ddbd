#pragma once

#include "core/classroom/assignment.h"
#include "core/debug/machine.h"

#include <functional>

namespace tenprint::classroom {

/// A BASIC run where its case has stopped.
struct Evidence {
    const debug::Machine& machine;
    QByteArray output; ///< PETSCII.
    int firstRow = 0;
    int lastRow = debug::Screen::rows - 1;
};

struct Failure {
    QString message;                     ///< What is still wrong, as translated plain text.
    std::optional<debug::Watch> culprit; ///< The cell or variable whose last write is the moment that it went wrong.
};

using Judge = std::function<std::optional<Failure>(const Evidence&)>;

/// Throws UserError if the check's kind is unknown or its argument does not fit.
Judge prepare(const Check& check);

struct CheckKind {
    QString keyword; ///< As in Check::kind.
    QString title;   ///< Translated.
    QString example; ///< Of an argument.
};

std::vector<CheckKind> checkKinds();

} // namespace tenprint::classroom
