#pragma once

#include "core/classroom/checks.h"

#include <QCoreApplication>

#include <span>

namespace tenprint::listing {

/// The rows of a C64's screen that a case looks at. What is said of them names them, since a student sees them all.
class JudgedRows {
    Q_DECLARE_TR_FUNCTIONS(Checks)

public:
    explicit JudgedRows(const classroom::Evidence& evidence);

    const debug::Screen& screen() const { return screen_; }
    std::span<const std::uint8_t> codes() const { return std::span(screen_.codes).subspan(first_, count_); }
    /// The numbers of the cells among them that hold one of these characters, or this color.
    std::vector<int> cellsWith(const QList<std::uint8_t>& wanted) const;
    std::vector<int> cellsColored(int color) const;
    /// "in row 12" or "on the screen".
    QString where() const;

    classroom::Verdict unlessOnly(const QList<std::uint8_t>& allowed) const;
    classroom::Verdict unlessShown(std::uint8_t code) const;
    classroom::Verdict unlessShown(const classroom::PrintedText& wanted) const;
    /// The slip that keeps these characters from the screen, if it is a common one.
    classroom::Verdict causeOfTooFew(const QList<std::uint8_t>& wanted) const;
    /// Adds the outline of the rows to a failure for too few cells, unless they are the whole screen.
    classroom::Verdict outlined(classroom::Verdict verdict) const;
    /// The last cell of this color, if the `wanted` number of them went to other rows instead.
    std::optional<debug::Watch> strayColor(int color, std::int64_t wanted) const;
    /// For one cell, which may lie in any row.
    classroom::Failure wrongCell(int cell, std::uint8_t wanted) const;

    /// “╲” or “╱”.
    QString nameOf(const QList<std::uint8_t>& wanted) const;

private:
    /// Adds where the character is instead, if it is in just one place.
    classroom::Failure withStray(const QString& message, std::uint8_t code,
                                 std::optional<debug::Watch> otherwise) const;

    const classroom::Evidence& evidence_;
    debug::Screen screen_;
    int first_;
    int count_;
};

} // namespace tenprint::listing
