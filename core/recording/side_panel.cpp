#include "core/recording/side_panel.h"

#include "core/maze/level.h"
#include "core/recording/lettering.h"

namespace tenprint::recording {

namespace {

using debug::Direction;
using debug::Walker;

constexpr int panelColumns = 40;
constexpr int panelRows = 29;
constexpr int rowHeight = 9;
constexpr int walkerRows = 6;
constexpr int variableRowsBelowCode = 7;
constexpr int closeUpSide = 41;

constexpr int timeToReadText = 20;
/// Less than a Maze walker's move takes, so that the panel falls into step with it.
constexpr int timeToSeeAMove = 16;
constexpr int timeToReadAPage = 100;

constexpr std::uint8_t black = 0;
constexpr std::uint8_t white = 1;
constexpr std::uint8_t yellow = 7;
constexpr std::uint8_t darkGray = 11;
constexpr std::uint8_t lightGray = 15;
constexpr Pen plainPen{lightGray, black};
constexpr Pen markedPen{black, yellow, true};

int unitsOf(char32_t character) {
    return QChar::requiresSurrogates(character) ? 2 : 1;
}

/// A long line is broken after a space, unless that would leave half the row empty.
std::u32string_view firstRowOf(std::u32string_view line) {
    const std::u32string_view full = line.substr(0, panelColumns);
    const std::size_t space = full.rfind(U' ');
    return full != line && space != std::u32string_view::npos && space >= panelColumns / 2 ? full.substr(0, space + 1)
                                                                                           : full;
}

/// A triangle that points the way the walker goes, or a diamond if that is not known.
void drawPointer(Canvas& canvas, QPoint center, std::optional<Direction> heading) {
    constexpr int reach = 5;
    const QPoint ahead = heading ? maze::neighbor({}, *heading) : QPoint();
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const int along = x * ahead.x() + y * ahead.y();
            const int across = std::abs(x * ahead.y() + y * ahead.x());
            if (heading ? 2 * across <= reach - along : std::abs(x) + std::abs(y) <= reach) {
                canvas.row(center.y() + y)[center.x() + x] = yellow;
            }
        }
    }
}

void drawSide(Canvas& canvas, const QRect& cell, Direction direction, Walker::Side side) {
    const QPoint outwards = maze::neighbor({}, direction);
    const QRect strip = cell & cell.translated(outwards * (closeUpSide - 3));
    if (side == Walker::Side::Wall) {
        canvas.fill(strip, white);
    } else if (side == Walker::Side::Door) {
        // A door is shorter than a wall, so that the two differ in more than color.
        canvas.fill(strip & cell.adjusted(10, 10, -10, -10).translated(outwards * 10), yellow);
    }
}

void drawCloseUp(Canvas& canvas, QPoint topLeft, const Walker& walker) {
    const QRect cell(topLeft, QSize(closeUpSide, closeUpSide));
    canvas.fill(cell, darkGray);
    QPoint center = cell.center();
    if (walker.diagonal == Walker::Diagonal::None) {
        for (const Direction direction : maze::allDirections) {
            drawSide(canvas, cell, direction, walker.sides[static_cast<std::size_t>(direction)]);
        }
    } else {
        for (int y = 0; y < closeUpSide; ++y) {
            const int x = walker.diagonal == Walker::Diagonal::Falling ? y : closeUpSide - 1 - y;
            canvas.fill(cell & QRect(topLeft + QPoint(x - 1, y), QSize(3, 1)), white);
        }
        if (walker.half) {
            center +=
                maze::neighbor(maze::neighbor({}, *walker.half), maze::joinedSide(walker.diagonal, *walker.half)) * 9;
        }
    }
    drawPointer(canvas, center, walker.heading);
}

bool isTooSoon(std::optional<int> time, std::optional<int> last, int wait) {
    return time && last && *time - *last < wait;
}

} // namespace

void SidePanel::paint(const debug::Machine& machine, Canvas& canvas, std::optional<int> time) {
    if (isTooSoon(time, paintedAt_, machine.moves() == movesPainted_ ? timeToReadText : timeToSeeAMove)) {
        return;
    }
    paintedAt_ = time;
    movesPainted_ = machine.moves();
    canvas.fill({topLeft_, size}, black);
    const int aboveWalker = panelRows - (sections_.walker ? walkerRows : 0);
    const int codeRows = !sections_.code ? 0 : aboveWalker - (sections_.variables ? variableRowsBelowCode : 0);
    if (sections_.code) {
        paintCode(machine, canvas, codeRows - 1, time);
    }
    if (sections_.variables) {
        paintVariables(machine, canvas, codeRows, aboveWalker - codeRows - 1);
    }
    // A slide about a program that has no walker should not speak of one.
    if (const bool alone = !sections_.code && !sections_.variables; sections_.walker && (alone || machine.walker())) {
        paintWalker(machine, canvas, alone ? 0 : aboveWalker);
    }
}

QPoint SidePanel::placeOf(int row, int column) const {
    return topLeft_ + QPoint(8 + column * 8, 5 + row * rowHeight);
}

void SidePanel::paintTitle(Canvas& canvas, int row, const QString& title) const {
    canvas.fill({placeOf(row) - QPoint(4, 1), QSize(size.width() - 8, rowHeight)}, darkGray);
    drawText(canvas, placeOf(row), title, panelColumns, {white, darkGray});
}

void SidePanel::wrap(const SourceFile& file) {
    file_ = file;
    code_.clear();
    firstCodeRow_ = 0;
    int line = 0;
    for (QString text : file.text.split(u'\n')) {
        ++line;
        const std::u32string characters = text.remove(u'\r').toStdU32String();
        std::u32string_view rest = characters;
        int column = 1;
        do {
            code_.push_back({line, column, std::u32string(firstRowOf(rest))});
            for (const char32_t character : code_.back().text) {
                column += unitsOf(character);
            }
            rest.remove_prefix(code_.back().text.size());
        } while (!rest.empty());
    }
}

void SidePanel::scrollTo(const SourceSpan& span, int rows) {
    const auto rowAt = [&](int column) {
        const auto after = std::ranges::upper_bound(code_, std::pair(span.line, column), {},
                                                    [](const CodeRow& row) { return std::pair(row.line, row.column); });
        return static_cast<int>(after - code_.begin()) - 1;
    };
    const int first = rowAt(span.column);
    const int last = rowAt(span.column + std::max(span.length - 1, 0));
    if (first < firstCodeRow_ || last >= firstCodeRow_ + rows) {
        firstCodeRow_ = std::max(std::min(first - rows / 3, static_cast<int>(code_.size()) - rows), 0);
    }
}

bool SidePanel::follow(const Program& program, const std::optional<SourceSpan>& span, int rows) {
    const auto named = std::ranges::find(program.files, span ? span->file : file_.name, &SourceFile::name);
    const SourceFile& file = named != program.files.end() ? *named : program.files.front();
    const bool otherFile = file != file_;
    const int rowBefore = firstCodeRow_;
    if (otherFile) {
        wrap(file);
    }
    if (span) {
        scrollTo(*span, rows);
    }
    return otherFile || firstCodeRow_ != rowBefore;
}

void SidePanel::paintCode(const debug::Machine& machine, Canvas& canvas, int rows, std::optional<int> time) {
    const auto statement = machine.statement();
    auto span = statement ? machine.spanOf(*statement) : machine.outcome().span;
    if (!isTooSoon(time, scrolledAt_, timeToReadAPage) && follow(machine.program(), span, rows)) {
        scrolledAt_ = time;
    }
    if (span && span->file != file_.name) {
        span.reset();
    }
    paintTitle(canvas, 0, file_.name);
    for (int row = 0; row < rows && firstCodeRow_ + row < std::ssize(code_); ++row) {
        const CodeRow& code = code_[firstCodeRow_ + row];
        int column = code.column;
        for (int index = 0; index < std::ssize(code.text); ++index) {
            const bool marked =
                span && span->line == code.line && column >= span->column && column < span->column + span->length;
            drawCharacter(canvas, placeOf(row + 1, index), code.text[index], marked ? markedPen : plainPen);
            column += unitsOf(code.text[index]);
        }
    }
}

void SidePanel::paintVariables(const debug::Machine& machine, Canvas& canvas, int firstRow, int rows) {
    constexpr int slotsInRow = 3;
    constexpr int slotWidth = panelColumns / slotsInRow;
    paintTitle(canvas, firstRow, tr("Variables"));
    std::vector<debug::Variable> variables = machine.variables();
    std::erase_if(variables, [](const debug::Variable& variable) { return variable.readOnly; });
    QHash<QString, QString> values;
    int slot = 0;
    for (int index = 0; index < std::ssize(variables); ++index) {
        const debug::Variable& variable = variables[index];
        const QString text = variable.name + " = " + variable.value.trimmed();
        const int width = std::min(static_cast<int>(text.size()) / slotWidth + 1, slotsInRow);
        const int freeInRow = slotsInRow - slot % slotsInRow;
        const int place = slot + (width > freeInRow ? freeInRow : 0);
        const int left = static_cast<int>(variables.size()) - index;
        if (place + width + (left > 1 ? 1 : 0) > rows * slotsInRow) {
            drawText(canvas, placeOf(firstRow + rows, (slotsInRow - 1) * slotWidth), tr("and %1 more").arg(left),
                     slotWidth, plainPen);
            break;
        }
        const bool changed = lastValues_ && lastValues_->value(variable.name) != variable.value;
        drawText(canvas, placeOf(firstRow + 1 + place / slotsInRow, place % slotsInRow * slotWidth), text,
                 width * slotWidth, changed ? markedPen : plainPen);
        values.insert(variable.name, variable.value);
        slot = place + width;
    }
    lastValues_ = std::move(values);
}

void SidePanel::paintWalker(const debug::Machine& machine, Canvas& canvas, int firstRow) const {
    constexpr int textColumn = 7;
    paintTitle(canvas, firstRow, tr("Walker"));
    const std::optional<Walker> walker = machine.walker();
    if (!walker) {
        drawText(canvas, placeOf(firstRow + 1), tr("There is no walker."), panelColumns, plainPen);
        return;
    }
    drawCloseUp(canvas, placeOf(firstRow + 1) + QPoint(0, 2), *walker);
    QStringList lines{tr("Column %1, row %2").arg(walker->cell.x()).arg(walker->cell.y())};
    if (walker->heading) {
        const std::array headings{tr("Heading north"), tr("Heading east"), tr("Heading south"), tr("Heading west")};
        lines += headings[static_cast<std::size_t>(*walker->heading)];
    }
    lines += tr("Moves: %1").arg(machine.moves());
    if (walker->hasKey) {
        lines += tr("Has a key");
    }
    if (walker->bumped) {
        lines += tr("Bump!");
    }
    for (int index = 0; index < lines.size(); ++index) {
        drawText(canvas, placeOf(firstRow + 1 + index, textColumn) + QPoint(0, 2), lines[index],
                 panelColumns - textColumn, plainPen);
    }
}

} // namespace tenprint::recording
