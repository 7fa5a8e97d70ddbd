#include "core/files/file_io.h"
#include "core/files/place.h"
#include "core/files/user_error.h"
#include "core/maze/level.h"
#include "core/maze/words.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tenprint::maze {

namespace {

/// Room for the largest level with cells seven characters wide.
constexpr qint64 maxLevelBytes = 70'000'000;

Diagonal diagonalOf(QChar character) {
    if (character == u'\\' || character == u'╲') {
        return Diagonal::Falling;
    }
    return character == u'/' || character == u'╱' ? Diagonal::Rising : Diagonal::None;
}

/// Tabs are left out, because they hide how wide a cell is.
bool isFloor(QChar character) {
    return character == u' ' || character == QChar::Nbsp;
}

class LevelReader {
public:
    explicit LevelReader(const SourceFile& file) : file_(file) {
        int number = 0;
        for (QStringView text : QStringView(file.text).tokenize(u'\n')) {
            ++number;
            while (!text.isEmpty() && (isBlank(text.back().unicode()) || text.back() == u'\r')) {
                text.chop(1);
            }
            if (text.isEmpty()) {
                continue;
            }
            if (rows_.empty() && text.contains(u':') && characterAt(text.trimmed(), 0) != U'+') {
                readSetting({text, number});
            } else {
                rows_.push_back({text, number});
            }
            if (rows_.size() > 2 * Level::maxSide + 1) {
                refuseSize(rows_.back(), 0);
            }
        }
        if (rows_.empty()) {
            refuse({{}, std::max(number, 1)}, 0,
                   Words::tr("The level has no picture. Draw one with + - and |, or with / and \\."));
        }
    }

    Level read(bool needsExit) {
        const Row& top = rows_.front();
        if (isBlank(top.text.front().unicode())) {
            refuseIndent(top);
        } else if (top.text.front() == u'+') {
            readWalls();
        } else if (diagonalOf(top.text.front()) != Diagonal::None) {
            readDiagonals();
        } else {
            refuse(top, 0,
                   Words::tr("A picture starts with +, / or \\, and a setting looks like “name: My level”. "
                             "This line starts with %1.")
                       .arg(describeCharacter(characterAt(top.text, 0))));
        }
        if (needsExit && !level_.hasExit()) {
            refuse(top, 0, Words::tr("The level has no exit. Put an E in a cell."));
        }
        level_.name = name_;
        level_.maxMoves = maxMoves_;
        return std::move(level_);
    }

private:
    struct Row {
        QStringView text;
        int number = 0;
    };

    [[noreturn]] void refuse(const Row& row, qsizetype index, const QString& message) const {
        throw UserError(files::atPlace(file_.name, row.number, index + 1, orLineEndCause(message, file_.text)));
    }

    [[noreturn]] void refuseSize(const Row& row, qsizetype index) const {
        refuse(row, index, Words::tr("A level can be at most %1 cells each way.").arg(Level::maxSide));
    }

    [[noreturn]] void refuseIndent(const Row& row) const {
        refuse(row, 0, Words::tr("The picture must not be indented. Remove the spaces in front of it."));
    }

    /// The message has %1 for the character that is there.
    [[noreturn]] void refuseCharacter(const Row& row, qsizetype index, const QString& message) const {
        refuse(row, index, message.arg(describeCharacter(characterAt(row.text, index))));
    }

    void readSetting(const Row& row) {
        const qsizetype colon = row.text.indexOf(u':');
        const QString key = row.text.first(colon).trimmed().toString();
        const QString value = row.text.sliced(colon + 1).trimmed().toString();
        const qsizetype valueIndex = row.text.size() - value.size();
        if (settings_.contains(key)) {
            refuse(row, 0, Words::tr("The setting “%1” is given twice.").arg(key));
        }
        settings_ << key;
        if (key == "name") {
            name_ = value;
        } else if (key == "max-moves") {
            maxMoves_ = value.startsWith(u'+') ? 0 : value.toULongLong();
            if (maxMoves_ == 0U) {
                refuse(row, valueIndex, Words::tr("max-moves needs a whole number of 1 or more, in digits only."));
            }
        } else if (key == "enter") {
            readEntrance(row, valueIndex);
        } else {
            const QString message =
                Words::tr("“%1” is not a setting. There are name, max-moves and enter.").arg(shortened(key));
            refuse(row, 0, withSuggestion(message, nearestName(key, {"name", "max-moves", "enter"})));
        }
    }

    void readEntrance(const Row& row, qsizetype valueIndex) {
        const auto match = QRegularExpression(R"(^(north|east|south|west)\h+([0-9]{1,9})$)")
                               .match(row.text.sliced(valueIndex).toString());
        if (!match.hasMatch()) {
            refuse(row, valueIndex,
                   Words::tr("enter needs north, east, south or west and then a number, as in “enter: west 3”."));
        }
        entrance_ = {*std::ranges::find(allDirections, match.captured(1), [](Direction edge) { return nameOf(edge); }),
                     match.captured(2).toInt()};
        entranceRow_ = row;
        entranceIndex_ = valueIndex + match.capturedStart(2);
    }

    void checkOutline(const Row& row) const {
        if (row.text.size() == rows_.front().text.size()) {
            return;
        }
        if (isBlank(row.text.front().unicode())) {
            refuseIndent(row);
        }
        if (row.text.contains(u':')) {
            refuse(row, 0, Words::tr("Settings must stand above the picture."));
        }
        if (row.text.contains(u'\t')) {
            refuse(row, row.text.indexOf(u'\t'), Words::tr("A picture cannot hold tabs. Use spaces."));
        }
        refuse(row, std::min(row.text.size(), rows_.front().text.size()),
               Words::tr("All rows must be equally long. This one has length %1, and the first has length %2.")
                   .arg(row.text.size())
                   .arg(rows_.front().text.size()));
    }

    void readDiagonals() {
        if (rows_.front().text.size() > Level::maxSide) {
            refuseSize(rows_.front(), Level::maxSide);
        }
        if (rows_.size() > Level::maxSide) {
            refuseSize(rows_[Level::maxSide], 0);
        }
        level_ = Level(LevelKind::Diagonals, QSize(rows_.front().text.size(), std::ssize(rows_)));
        for (int y = 0; y < level_.height(); ++y) {
            const Row& row = rows_[y];
            checkOutline(row);
            for (int x = 0; x < level_.width(); ++x) {
                if (diagonalOf(row.text[x]) == Diagonal::None) {
                    refuseCharacter(row, x, Words::tr("A 10 PRINT level holds only / and \\, but here is %1."));
                }
                level_.setDiagonal({x, y}, diagonalOf(row.text[x]));
            }
        }
        const bool isRow = entrance_.edge == Direction::West || entrance_.edge == Direction::East;
        if (const int count = isRow ? level_.height() : level_.width(); entrance_.index >= count) {
            refuse(
                *entranceRow_, entranceIndex_,
                Words::tr("That is outside the picture. Along this edge the numbers go from 0 to %1.").arg(count - 1));
        }
        level_.setEntrance(entrance_);
    }

    void measureWalls() {
        const Row& top = rows_.front();
        pitch_ = top.text.indexOf(u'+', 1);
        if (pitch_ < 2) {
            refuse(top, 1, Words::tr("The top row needs a wall between two corners, as in +--+."));
        }
        for (qsizetype index = 0; index < top.text.size(); ++index) {
            if ((top.text[index] == u'+') != (index % pitch_ == 0)) {
                refuse(top, index, Words::tr("All cells must be equally wide, with a + at every corner."));
            }
        }
        if (top.text.back() != u'+') {
            refuse(top, top.text.size() - 1, Words::tr("The top row must end with a +."));
        }
        if (top.text.size() / pitch_ > Level::maxSide) {
            refuseSize(top, Level::maxSide * pitch_ + 1);
        }
        std::ranges::for_each(rows_, [this](const Row& row) { checkOutline(row); });
        if (rows_.size() % 2 == 0 || rows_.size() == 1) {
            refuse(rows_.back(), 0,
                   Words::tr("Rows of walls and rows of cells must take turns, with a row of walls at the bottom."));
        }
        level_ = Level(LevelKind::Walls, QSize(top.text.size() / pitch_, std::ssize(rows_) / 2));
    }

    void readWalls() {
        if (entranceRow_) {
            refuse(*entranceRow_, 0, Words::tr("enter is only for 10 PRINT levels. Here an S marks the start."));
        }
        measureWalls();
        for (int y = 0; y <= level_.height(); ++y) {
            readWallRow(rows_[2 * y], y);
            if (y < level_.height()) {
                readCellRow(rows_[2 * y + 1], y);
            }
        }
        if (!start_) {
            refuse(rows_.front(), 0, Words::tr("The level has no start. Put an S in one cell."));
        }
        level_.setStart(*start_);
        for (const auto& [cell, item] : items_) {
            level_.setItem(cell, item);
        }
    }

    void readWallRow(const Row& row, int y) {
        for (int x = 0; x <= level_.width(); ++x) {
            if (row.text[x * pitch_] != u'+') {
                refuseCharacter(row, x * pitch_, Words::tr("Every corner must be a +, but here is %1."));
            }
            if (x < level_.width()) {
                readSide(row, x * pitch_ + 1, {x, y}, Direction::North);
            }
        }
    }

    void readCellRow(const Row& row, int y) {
        for (int x = 0; x <= level_.width(); ++x) {
            readSide(row, x * pitch_, {x, y}, Direction::West);
            if (x < level_.width()) {
                readCell(row, {x, y});
            }
        }
    }

    void readSide(const Row& row, qsizetype first, QPoint cell, Direction direction) {
        const QChar wall = direction == Direction::North ? u'-' : u'|';
        const QStringView text = row.text.sliced(first, direction == Direction::North ? pitch_ - 1 : 1);
        qsizetype walls = 0;
        bool hasDoor = false;
        for (qsizetype index = 0; index < text.size(); ++index) {
            walls += text[index] == wall ? 1 : 0;
            hasDoor = hasDoor || text[index] == u'D';
            if (text[index] != wall && text[index] != u'D' && !isFloor(text[index])) {
                refuseCharacter(row, first + index,
                                direction == Direction::North
                                    ? Words::tr("Between two corners there can be -, D or spaces, but here is %1.")
                                    : Words::tr("Beside a cell there can be |, D or a space, but here is %1."));
            }
        }
        if (!level_.contains(cell) || !level_.contains(neighbor(cell, direction))) {
            if (walls != text.size()) {
                refuse(row, first, Words::tr("The outer wall cannot have a gap or a door."));
            }
        } else if (hasDoor) {
            if (!level_.setSide(cell, direction, Side::Door)) {
                refuse(row, first + text.indexOf(u'D'), Words::tr("A cell can have only one door."));
            }
        } else if (walls == text.size()) {
            level_.setSide(cell, direction, Side::Wall);
        } else if (walls != 0) {
            refuse(row, first, Words::tr("This side is half wall and half open. Make it all - or all spaces."));
        }
    }

    void readCell(const Row& row, QPoint cell) {
        bool hasLetter = false;
        for (qsizetype index = cell.x() * pitch_ + 1; index < (cell.x() + 1) * pitch_; ++index) {
            const QChar letter = row.text[index];
            if (isFloor(letter)) {
                continue;
            }
            if (letter != u'S' && letter != u'E' && letter != u'K') {
                refuseCharacter(row, index, Words::tr("A cell can hold a capital S, E or K, but here is %1."));
            }
            if (std::exchange(hasLetter, true)) {
                refuse(row, index, Words::tr("A cell can hold only one letter."));
            }
            if (letter != u'S') {
                items_.emplace_back(cell, letter == u'E' ? Item::Exit : Item::Key);
            } else if (std::exchange(start_, cell)) {
                refuse(row, index, Words::tr("This is a second start. A level has only one S."));
            }
        }
    }

    const SourceFile& file_;
    std::vector<Row> rows_;
    QStringList settings_;
    QString name_;
    std::optional<std::uint64_t> maxMoves_;
    Entrance entrance_;
    std::optional<Row> entranceRow_;
    qsizetype entranceIndex_ = 0;
    qsizetype pitch_ = 0; ///< From one corner to the next.
    std::optional<QPoint> start_;
    std::vector<std::pair<QPoint, Item>> items_;
    Level level_;
};

void writeDiagonals(const Level& level, QByteArray& picture) {
    for (int y = 0; y < level.height(); ++y) {
        for (int x = 0; x < level.width(); ++x) {
            picture += level.diagonal({x, y}) == Diagonal::Falling ? '\\' : '/';
        }
        picture += '\n';
    }
}

void writeWalls(const Level& level, QByteArray& picture) {
    constexpr std::array tops{"+  ", "+--", "+DD"};
    constexpr std::array lefts{' ', '|', 'D'};
    constexpr std::array items{"  ", "K ", "E "};
    for (int y = 0; y < level.height(); ++y) {
        for (int x = 0; x < level.width(); ++x) {
            picture += tops[static_cast<std::size_t>(level.side({x, y}, Direction::North))];
        }
        picture += "+\n";
        for (int x = 0; x < level.width(); ++x) {
            picture += lefts[static_cast<std::size_t>(level.side({x, y}, Direction::West))];
            picture += QPoint(x, y) == level.start() ? "S " : items[static_cast<std::size_t>(level.item({x, y}))];
        }
        picture += "|\n";
    }
    picture += QByteArray("+--").repeated(level.width()) + "+\n";
}

} // namespace

Level readLevel(const SourceFile& file) {
    return LevelReader(file).read(true);
}

Level readLevelDraft(const SourceFile& file) {
    return LevelReader(file).read(false);
}

QString writeLevel(const Level& level) {
    QString settings;
    if (!level.name.trimmed().isEmpty()) {
        settings += "name: " + level.name.trimmed().replace(u'\n', u' ') + u'\n';
    }
    if (level.maxMoves) {
        settings += QString("max-moves: %1\n").arg(*level.maxMoves);
    }
    QByteArray picture;
    if (level.kind() == LevelKind::Diagonals) {
        const Entrance entrance = level.entrance();
        settings += QString("enter: %1 %2\n").arg(nameOf(entrance.edge)).arg(entrance.index);
        writeDiagonals(level, picture);
    } else {
        writeWalls(level, picture);
    }
    return settings + (settings.isEmpty() ? "" : "\n") + QString::fromLatin1(picture);
}

SourceFile levelSource(const QString& pathOrName) {
    if (isGeneratedName(pathOrName)) {
        return {pathOrName, {}};
    }
    SourceFile file{QFileInfo(pathOrName).fileName(), files::decodeText(files::readBytes(pathOrName, maxLevelBytes))};
    if (file.text.isEmpty()) {
        throw UserError(files::atPlace(file.name, 1, 1, Words::tr("The file is empty. A level needs a picture.")));
    }
    return file;
}

Level loadLevel(const SourceFile& source, std::uint64_t seed) {
    return source.text.isEmpty() ? generateLevel(source.name, seed) : readLevel(source);
}

} // namespace tenprint::maze
