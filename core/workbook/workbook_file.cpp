#include "core/workbook/workbook_file.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/language/program_json.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace tenprint::workbook {

namespace {

constexpr int workbookVersion = 2;
const auto workbookFormat = "tenprint-workbook";
const QStringList occasionNames{"left", "replaced", "parallel", "not yet", "passed harder", "passed"};

struct WorkbookFileText {
    Q_DECLARE_TR_FUNCTIONS(WorkbookFile)
};

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject versionToJson(const Version& version) {
    QJsonObject object = programToJson(version.program);
    object["time"] = version.time;
    return object;
}

QByteArray linesOfPage(const QString& key, const Page& page) {
    QJsonObject sittings;
    for (const auto& [name, sitting] : page.sittings) {
        QJsonObject entry = sitting.draft ? versionToJson(*sitting.draft) : QJsonObject();
        entry["edits"] = sitting.edits;
        sittings[name] = entry;
    }
    QJsonObject head{{"page", key},
                     {"title", page.title},
                     {"task", page.task},
                     {"taskTime", page.taskTime},
                     {"hints", page.hintsUsed},
                     {"ticked", page.isTicked},
                     {"sittings", sittings}};
    if (page.isHarderTicked || page.taskSwitches > 0) {
        head["harderTicked"] = page.isHarderTicked;
        head["taskSwitches"] = page.taskSwitches;
    }
    if (!page.predictions.empty()) {
        head["predictions"] = classroom::predictionsToJson(page.predictions);
    }
    QByteArray lines = lineOf(head);
    for (const auto& [digest, version] : page.versions) {
        QJsonObject entry = versionToJson(version);
        entry["page"] = key;
        entry["kept"] = occasionNames[static_cast<int>(version.occasion)];
        lines += lineOf(entry);
    }
    return lines;
}

/// The lowest that holds it all, since the computer at home may have an older Tenprint.
int versionFor(const Workbook& book) {
    const auto knowsHarderTask = [](const auto& entry) {
        const Page& page = entry.second;
        return page.isHarderTicked || page.taskSwitches > 0 || std::ranges::any_of(page.versions, [](const auto& kept) {
                   return kept.second.occasion == Occasion::PassedHarder;
               });
    };
    return std::ranges::any_of(book.pages, knowsHarderTask) ? workbookVersion : 1;
}

/// Far from overflowing, however it is counted on from.
qint64 countFrom(const QJsonValue& value) {
    return std::clamp<qint64>(value.toInteger(), 0, qint64{1} << 50);
}

/// Throws UserError.
Page pageFrom(const QJsonObject& line) {
    Page page{.title = line["title"].toString(),
              .task = line["task"].toString(),
              .taskTime = countFrom(line["taskTime"]),
              .hintsUsed = std::max(line["hints"].toInt(), 0),
              .isTicked = line["ticked"].toBool(),
              .isHarderTicked = line["harderTicked"].toBool(),
              .taskSwitches = countFrom(line["taskSwitches"]),
              .predictions = classroom::predictionsFromJson(line["predictions"].toObject())};
    const QJsonObject sittings = line["sittings"].toObject();
    for (auto entry = sittings.begin(); entry != sittings.end(); ++entry) {
        const QJsonObject object = entry.value().toObject();
        Sitting& sitting = page.sittings[entry.key()];
        sitting.edits = std::max<qint64>(countFrom(object["edits"]), 1);
        if (object.size() > 1) {
            sitting.draft = {countFrom(object["time"]), Occasion::Left, programFromJson(object)};
        }
    }
    return page;
}

Workbook coverFrom(const QJsonObject& line) {
    Workbook cover{.student = line["student"].toString().simplified().left(Workbook::longestName).trimmed(),
                   .namedAt = countFrom(line["named"])};
    for (const QJsonValue id : line["ids"].toArray()) {
        cover.ids.insert(id.toString());
    }
    return cover;
}

/// False if it is damaged.
bool readLineOfPage(const QJsonObject& line, Workbook& book) {
    const QString key = line["page"].toString();
    const qsizetype occasion = occasionNames.indexOf(line["kept"].toString());
    if (key.isEmpty() || (occasion < 0 && !line["sittings"].isObject())) {
        return false;
    }
    try {
        if (occasion < 0) {
            const Page page = pageFrom(line);
            book.pages[key].merge(page);
        } else {
            const Version version{countFrom(line["time"]), static_cast<Occasion>(occasion), programFromJson(line)};
            book.pages[key].add(version);
        }
    } catch (const UserError&) {
        return false;
    }
    return true;
}

} // namespace

QByteArray writeWorkbook(const Workbook& book, const QStringList& copies) {
    return WorkbookWriter().write(book, copies);
}

QByteArray WorkbookWriter::write(const Workbook& book, const QStringList& copies) {
    QJsonObject cover{{"format", workbookFormat},
                      {"version", versionFor(book)},
                      {"ids", QJsonArray::fromStringList({book.ids.begin(), book.ids.end()})},
                      {"student", book.student},
                      {"named", book.namedAt}};
    if (!copies.isEmpty()) {
        cover["copies"] = QJsonArray::fromStringList(copies);
    }
    QByteArray bytes = lineOf(cover);
    for (const auto& [key, page] : book.pages) {
        WrittenPage& written = pages_[key];
        if (written.lines.isEmpty() || written.page != page) {
            written = {page, linesOfPage(key, page)};
        }
        bytes += written.lines;
    }
    // It shows that the file is whole, and names the student if the first line is lost.
    cover["end"] = true;
    return bytes + lineOf(cover);
}

WorkbookFile parseWorkbook(const QByteArray& bytes) {
    WorkbookFile file;
    bool hasEnded = false;
    const QString text = files::decodeText(bytes).replace('\r', '\n');
    for (const QStringView written : qTokenize(text, u'\n')) {
        if (written.trimmed().isEmpty()) {
            continue;
        }
        const QJsonObject line = QJsonDocument::fromJson(written.toUtf8()).object();
        hasEnded = line["end"].toBool();
        if (line["format"] != workbookFormat) {
            file.isDamaged |= !readLineOfPage(line, file.book);
        } else if (line["version"].toDouble() > workbookVersion) {
            return {.book = coverFrom(line), .isNewer = true};
        } else {
            file.book.merge(coverFrom(line));
            file.copies = line["copies"].toVariant().toStringList();
        }
    }
    file.isDamaged |= !hasEnded || file.book.ids.empty();
    return file;
}

void requireUsable(const WorkbookFile& file, const QString& name) {
    if (file.isNewer) {
        throw UserError(WorkbookFileText::tr("%1 needs a newer version of Tenprint.").arg(name));
    }
    if (file.book.ids.empty()) {
        throw UserError(WorkbookFileText::tr("%1 is damaged, or is not a workbook.").arg(name));
    }
}

QString damageRemark(const QString& name) {
    return WorkbookFileText::tr("%1 is damaged, so some of its work may be missing.").arg(name);
}

WorkbookFile readWorkbook(const QString& path) {
    WorkbookFile file = parseWorkbook(files::readBytes(path, largestWorkbook));
    requireUsable(file, QDir::toNativeSeparators(path));
    return file;
}

} // namespace tenprint::workbook
