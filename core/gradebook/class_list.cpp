#include "core/gradebook/class_list.h"

#include "core/files/file_io.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/gradebook/names.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tenprint::gradebook {

namespace {

constexpr qint64 largestList = 10'000'000;
constexpr std::size_t mostListedRows = 2'000;
constexpr qsizetype mostColumns = 2'000;
constexpr qsizetype longestListedName = 200;

using Table = std::vector<QStringList>;

/// In the languages that Tenprint speaks, as keyOf() gives them.
const QStringList fullNameHeadings{"full name",    "name",         "student",
                                   "student name", "students",     "names",
                                   "pupil",        "display name", "vollstandiger name",
                                   "schuler",      "schuler in",   "nombre completo",
                                   "alumno",       "estudiante",   "nom complet",
                                   "eleve",        "nom",          "nombre"};
const QStringList firstNameHeadings{"first name", "firstname", "given name", "forename", "vorname", "prenom", "nombre"};
const QStringList lastNameHeadings{"last name", "lastname",  "surname",    "family name",    "nachname", "familienname",
                                   "apellido",  "apellidos", "apellido s", "nom de famille", "nom",      "name"};
const QStringList loginHeadings{"username",  "user name",  "login",        "sis login id", "sis user id",
                                "id number", "student id", "benutzername", "id nummer"};

class ListReader {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    explicit ListReader(QString fileName) : fileName_(std::move(fileName)) {}

    ClassList read(const QByteArray& bytes) {
        const QString text = files::withLineFeeds(files::decodeText(bytes)).normalized(QString::NormalizationForm_C);
        if (text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter)) {
            throw UserError(tr("%1 is not text in UTF-8. In a spreadsheet, save it as “CSV UTF-8”.").arg(fileName_));
        }
        list_.table = tableOf(text);
        findHeadings();
        for (std::size_t row = hasHeadings() ? 1 : 0; row < list_.table.size() && !lacksNames(); ++row) {
            addStudent(row);
        }
        if (list_.students.empty()) {
            throw UserError(tr("%1 holds no names. Give one on each line, or a column “Name”.").arg(fileName_));
        }
        return std::move(list_);
    }

private:
    /// The one that most lines have outside quotes. Where they tie, the commas are those of names or numbers.
    static QChar separatorOf(QString text) {
        static const QRegularExpression quoted(R"("[^"]*+")");
        const QStringList lines = text.remove(quoted).split('\n');
        return std::ranges::max({u'\t', u';', u','}, {}, [&](char16_t separator) {
            return std::ranges::count_if(lines,
                                         [&](const QString& line) { return line.trimmed().contains(separator); });
        });
    }

    /// RFC 4180, but a quote within a cell is text, and rows with nothing in them are dropped.
    Table tableOf(const QString& text) const {
        const QChar separator = separatorOf(text);
        Table table;
        QStringList row{QString()};
        bool isQuoted = false;
        for (qsizetype at = text.startsWith("sep=") ? 6 : 0; at <= text.size(); ++at) {
            const QChar character = at < text.size() ? text[at] : u'\n';
            if (isQuoted && at == text.size()) {
                throw UserError(tr("%1 has a quotation mark that is never closed.").arg(fileName_));
            }
            if (character == '"' && isQuoted && text.mid(at + 1, 1) == '"') {
                row.last() += text[++at];
            } else if (character == '"' && (isQuoted || QStringView(row.last()).trimmed().isEmpty())) {
                isQuoted = !isQuoted;
            } else if (isQuoted || (character != separator && character != '\n')) {
                row.last() += character;
            } else if (character == separator) {
                row << QString();
            } else if (const QStringList whole = std::exchange(row, {QString()});
                       !whole.join(' ').trimmed().isEmpty()) {
                table.push_back(whole);
            }
            if (table.size() > mostListedRows || row.size() > mostColumns) {
                throw UserError(tr("%2 is too large. A class list can have %L1 rows and columns.")
                                    .arg(mostListedRows)
                                    .arg(fileName_));
            }
        }
        return table;
    }

    bool hasHeadings() const { return fullName_ >= 0 || lastName_ >= 0 || firstName_ >= 0; }

    /// Whether it has headings, but none for names.
    bool lacksNames() const {
        static const QStringList others{"id",    "identifier", "email", "e mail", "email address",
                                        "class", "klasse",     "status"};
        return !hasHeadings() &&
               std::ranges::any_of(list_.table[0], [](const QString& cell) { return others.contains(keyOf(cell)); });
    }

    /// A title may stand above them.
    void findHeadings() {
        constexpr std::size_t mostRowsAbove = 10;
        Table& table = list_.table;
        QStringList keys;
        const auto columnOf = [&](const QStringList& headings) -> qsizetype {
            const auto found = std::ranges::find_first_of(headings, keys);
            return found == headings.end() ? -1 : keys.indexOf(*found);
        };
        std::size_t row = 0;
        for (; row < std::min(table.size(), mostRowsAbove) && !hasHeadings(); ++row) {
            keys.clear();
            std::ranges::transform(table[row], std::back_inserter(keys), keyOf);
            fullName_ = columnOf(fullNameHeadings);
            firstName_ = columnOf(firstNameHeadings);
            lastName_ = columnOf(lastNameHeadings);
            // A title such as "Students" is no heading if one follows.
            if (table[row].join(QString()).trimmed() == table[row].first().trimmed() && row + 1 < table.size() &&
                std::ranges::any_of(table[row + 1], [](const QString& cell) {
                    return (fullNameHeadings + lastNameHeadings).contains(keyOf(cell));
                })) {
                fullName_ = firstName_ = lastName_ = -1;
            }
        }
        if (!hasHeadings()) {
            return;
        }
        table.erase(table.begin(), table.begin() + static_cast<std::ptrdiff_t>(row) - 1);
        for (QStringList& cells : table) {
            // A name such as `Lee, Ann` may lack its quotes where it is the only column.
            cells = keys.size() == 1 ? QStringList{cells.join(',')} : cells;
            cells.resize(keys.size());
        }
        for (const QString& heading : loginHeadings) {
            logins_ << keys.indexOf(heading);
        }
        findPlatform(keys);
    }

    /// Moodle's headings depend on the language, but each row begins like `Participant 101`.
    void findPlatform(const QStringList& keys) {
        static const QRegularExpression participant(R"(^\D{5,}\d+$)");
        Table& table = list_.table;
        const auto isNoStudent = [this](const QStringList& row) { return !isStudent(row); };
        if (keys.contains("section") && keys.indexOf("id") == (keys[0] == "student" ? 1 : 2)) {
            list_.platform = ClassList::Platform::Canvas;
            id_ = keys.indexOf("id");
        } else if (keys.size() > 6 && fullName_ == 1 && std::ranges::all_of(table, [&](const QStringList& row) {
                       return isNoStudent(row) || row[0].contains(participant);
                   })) {
            // The table goes back to Moodle, which has no use for a sum that the teacher added.
            table.erase(std::remove_if(table.begin() + 1, table.end(), isNoStudent), table.end());
            list_.platform = ClassList::Platform::Moodle;
            id_ = 0;
        }
    }

    QString nameIn(const QStringList& cells) const {
        static const QRegularExpression numbering(R"(^\s*(\d+[.)]\s*|\d+\s+|[-*•]\s+))");
        static const QRegularExpression noName(R"(^[^\p{L}]*$|@)");
        if (firstName_ >= 0 && lastName_ >= 0 && firstName_ != lastName_) {
            return cells[firstName_] + ' ' + cells[lastName_];
        }
        if (hasHeadings()) {
            return cells[fullName_ >= 0 ? fullName_ : std::max(firstName_, lastName_)];
        }
        QStringList parts;
        for (QString cell : cells) {
            if (!cell.contains(noName)) {
                parts << cell.remove(numbering).trimmed();
            }
        }
        return parts.isEmpty() ? cells.first() : parts.mid(0, 2).join(", ");
    }

    bool isStudent(const QStringList& cells) const {
        // Rows that Canvas, Google Classroom and teachers put among the students'.
        static const QStringList others{"points possible", "student test", "test student", "date",  "points",
                                        "class average",   "total",        "average",      "summe", "gesamt",
                                        "durchschnitt",    "promedio",     "moyenne"};
        const QString name = nameIn(cells).simplified().left(longestListedName);
        return !wordsOf(name).isEmpty() && !others.contains(keyOf(name)) && !(hasHeadings() && cells == list_.table[0]);
    }

    void addStudent(std::size_t row) {
        // A spreadsheet may have made 4,711.00 of a number.
        static const QRegularExpression ornaments(R"([.,]00?\s*$|\D)");
        const QStringList& cells = list_.table[row];
        if (!isStudent(cells)) {
            return;
        }
        ListedStudent student{nameIn(cells).simplified().left(longestListedName), {}, {}, row};
        if (const QString number = cells.value(id_).remove(ornaments); !number.isEmpty()) {
            student.id = (list_.platform == ClassList::Platform::Moodle ? "moodle:" : "canvas:") + number;
        }
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if ((logins_.contains(column) || cells[column].contains('@')) && cells[column].size() < longestListedName) {
                student.logins << cells[column].section('@', 0, 0).trimmed();
            }
        }
        student.logins.removeAll(QString());
        list_.students.push_back(std::move(student));
    }

    QString fileName_;
    ClassList list_;
    /// Columns, or -1.
    qsizetype fullName_ = -1;
    qsizetype firstName_ = -1;
    qsizetype lastName_ = -1;
    qsizetype id_ = -1;
    QList<qsizetype> logins_;
};

} // namespace

ClassList parseClassList(const QByteArray& bytes, const QString& fileName) {
    return ListReader(fileName).read(bytes);
}

ClassList readClassList(const QString& path) {
    return parseClassList(files::readBytes(path, largestList), QDir::toNativeSeparators(path));
}

} // namespace tenprint::gradebook
