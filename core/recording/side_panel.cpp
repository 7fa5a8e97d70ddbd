#include "core/recording/side_panel.h"

#include "core/maze/level.h"
#include "core/maze/maze_machine.h"
#include "core/recording/lettering.h"

namespace tenprint::recording {

namespace {

using debug::Direction;
using debug::Walker;

constexpr int panelColumns = 40;
constexpr int mostCodeRows = 12;
constexpr int mostFactRows = 14;
constexpr int rowHeight = 11;
constexpr int walkerRows = 6;
constexpr int narrowestVariable = 13;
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

QPoint placeOf(int row, int column = 0) {
    return {8 + column * 8, 3 + row * rowHeight};
}

int heightOfRows(int rows) {
    return rows == 0 ? 0 : placeOf(rows).y() + 3;
}

int columnsIn(int width) {
    return width / 8 - 2;
}

void paintTitle(Canvas& canvas, int row, const QString& title) {
    canvas.fill({placeOf(row) - QPoint(4, 1), QSize(canvas.size().width() - 8, rowHeight - 1)}, darkGray);
    drawText(canvas, placeOf(row), title, columnsIn(canvas.size().width()), {white, darkGray});
}

int rowsOfCode(const QString& text) {
    int rows = 0;
    for (const QStringView line : qTokenize(QStringView(text).trimmed(), u'\n')) {
        const std::u32string characters = line.toString().remove(u'\r').toStdU32String();
        std::u32string_view rest = characters;
        do {
            rest.remove_prefix(firstRowOf(rest).size());
        } while (++rows < mostCodeRows && !rest.empty());
        if (rows == mostCodeRows) {
            break;
        }
    }
    return rows;
}

QStringList brokenAtSpaces(const QString& text, int columns) {
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        if (lines.isEmpty() || lines.last().size() + 1 + word.size() > columns) {
            lines << word;
        } else {
            lines.last() += u' ' + word;
        }
    }
    return lines;
}

std::vector<debug::Variable> ownVariablesOf(const debug::Machine& machine) {
    std::vector<debug::Variable> variables = machine.variables();
    std::erase_if(variables, [](const debug::Variable& variable) { return variable.readOnly; });
    return variables;
}

/// A list that is too long loses its start, since it mostly grows and shrinks at its end.
QString equationOf(const debug::Variable& variable, qsizetype columns = std::numeric_limits<qsizetype>::max()) {
    const QString start = variable.name + " = ";
    const QString value = variable.value.trimmed();
    const qsizetype room = columns - start.size();
    const bool isCut = value.size() > room && room > 2 && value.startsWith(u'[') && !value.contains(u'…');
    return start + (isCut ? "[…" + value.right(room - 2) : value);
}

} // namespace

void PanelNeeds::include(const debug::Machine& machine, Sections sections) {
    if (sections.code && codeRows < mostCodeRows) {
        if (Program program = machine.program(); program.files != measured) {
            measured = std::move(program.files);
            for (const SourceFile& file : measured) {
                codeRows = std::max(codeRows, rowsOfCode(file.text));
            }
        }
    }
    if (sections.variables) {
        const std::vector<debug::Variable> own = ownVariablesOf(machine);
        variables = std::max(variables, static_cast<int>(own.size()));
        for (const debug::Variable& variable : own) {
            variableColumns = std::max(variableColumns, static_cast<int>(equationOf(variable).size()));
        }
    }
    hasWalker = hasWalker || (sections.walker && machine.walker());
}

SidePanel::SidePanel(Sections sections, const PanelNeeds& needs, int factsWidth)
    : codeRows_(needs.codeRows),
      factColumns_(columnsIn(factsWidth)),
      // A slide about a program that has no walker should not speak of one.
      showsWalker_(needs.hasWalker || (!sections.code && !sections.variables)),
      codeCanvas_({fullWidth, heightOfRows(sections.code ? 1 + codeRows_ : 0)}) {
    const int walker = showsWalker_ ? walkerRows : 0;
    if (needs.variables > 0) {
        const int mostRows = mostFactRows - walker - 1;
        const int slotsForAll = (needs.variables + mostRows - 1) / mostRows;
        slotsInRow_ = std::max({1, (factColumns_ + 3) / (needs.variableColumns + 3),
                                std::min(slotsForAll, factColumns_ / narrowestVariable)});
        variableRows_ = 1 + std::min((needs.variables + slotsInRow_ - 1) / slotsInRow_, mostRows);
    }
    facts_ = Canvas({factsWidth, heightOfRows(variableRows_ + walker)});
}

bool SidePanel::paint(const debug::Machine& machine, std::optional<int> time) {
    if (isTooSoon(time, paintedAt_, machine.moves() == movesPainted_ ? timeToReadText : timeToSeeAMove)) {
        return false;
    }
    paintedAt_ = time;
    movesPainted_ = machine.moves();
    codeCanvas_.fill(codeCanvas_.rect(), black);
    facts_.fill(facts_.rect(), black);
    if (!codeCanvas_.rect().isEmpty()) {
        paintCode(machine, time);
    }
    if (variableRows_ > 0) {
        paintVariables(machine);
    }
    if (showsWalker_) {
        paintWalker(machine);
    }
    return true;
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
    isMainFile_ = &file == &program.files.front();
    const int rowBefore = firstCodeRow_;
    if (otherFile) {
        wrap(file);
    }
    if (span) {
        scrollTo(*span, rows);
    }
    return otherFile || firstCodeRow_ != rowBefore;
}

void SidePanel::paintCode(const debug::Machine& machine, std::optional<int> time) {
    const auto statement = machine.statement();
    auto span = statement ? machine.spanOf(*statement) : machine.outcome().span;
    // After a move the first line is always next, which says nothing to those who have not seen the steps before.
    const std::uint64_t step = machine.position().step;
    if (const auto* walk = dynamic_cast<const maze::MazeMachine*>(&machine);
        step > std::exchange(stepPainted_, step) + 1 && walk != nullptr && walk->restartedBy()) {
        span = walk->restartedBy();
    }
    if (!isTooSoon(time, scrolledAt_, timeToReadAPage) && follow(machine.program(), span, codeRows_)) {
        scrolledAt_ = time;
    }
    if (span && span->file != file_.name) {
        span.reset();
    }
    // A main file is often named after its student, whose mistake a slide would then show to the class.
    paintTitle(codeCanvas_, 0, isMainFile_ ? tr("Program") : file_.name);
    for (int row = 0; row < codeRows_ && firstCodeRow_ + row < std::ssize(code_); ++row) {
        const CodeRow& code = code_[firstCodeRow_ + row];
        int column = code.column;
        for (int index = 0; index < std::ssize(code.text); ++index) {
            const bool marked =
                span && span->line == code.line && column >= span->column && column < span->column + span->length;
            drawCharacter(codeCanvas_, placeOf(row + 1, index), code.text[index], marked ? markedPen : plainPen);
            column += unitsOf(code.text[index]);
        }
    }
}

void SidePanel::paintVariables(const debug::Machine& machine) {
    paintTitle(facts_, 0, tr("Variables"));
    const std::vector<debug::Variable> variables = ownVariablesOf(machine);
    const int slotWidth = (factColumns_ + 1) / slotsInRow_;
    const int count = static_cast<int>(variables.size());
    const int room = (variableRows_ - 1) * slotsInRow_;
    QHash<QString, QString> values;
    for (int slot = 0; slot < std::min(count, room); ++slot) {
        const debug::Variable& variable = variables[slot];
        const bool isLeftOut = count > room && slot == room - 1;
        const bool changed = !isLeftOut && lastValues_ && lastValues_->value(variable.name) != variable.value;
        drawText(facts_, placeOf(1 + slot / slotsInRow_, slot % slotsInRow_ * slotWidth),
                 isLeftOut ? tr("and %1 more").arg(count - slot) : equationOf(variable, slotWidth - 1), slotWidth - 1,
                 changed ? markedPen : plainPen);
        values.insert(variable.name, variable.value);
    }
    lastValues_ = std::move(values);
}

void SidePanel::paintWalker(const debug::Machine& machine) {
    constexpr int textColumn = 6;
    const int firstRow = variableRows_;
    paintTitle(facts_, firstRow, tr("Walker"));
    const std::optional<Walker> walker = machine.walker();
    if (!walker) {
        drawText(facts_, placeOf(firstRow + 1), tr("There is no walker."), factColumns_, plainPen);
        return;
    }
    drawCloseUp(facts_, placeOf(firstRow + 1) + QPoint(0, 2), *walker);
    const int room = factColumns_ - textColumn;
    QStringList lines = brokenAtSpaces(tr("Moves: %1").arg(machine.moves()), room);
    if (walker->hasKey) {
        lines += brokenAtSpaces(tr("Has a key"), room);
    }
    if (walker->bumped) {
        lines += tr("Bump!");
    }
    // The screen shows the place too, so it is the first to go.
    const QStringList place = tr("Column %1, row %2").arg(walker->cell.x()).arg(walker->cell.y()).split(", ");
    lines = (lines.size() + place.size() < walkerRows ? place + lines : lines).mid(0, walkerRows - 1);
    for (int index = 0; index < lines.size(); ++index) {
        drawText(facts_, placeOf(firstRow + 1 + index, textColumn) + QPoint(0, 2), lines[index], room, plainPen);
    }
}

} // namespace tenprint::recording
