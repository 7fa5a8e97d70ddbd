#include "core/workbook/workbook.h"

#include "core/debug/run_number.h"
#include "core/language/program_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <ranges>

namespace tenprint::workbook {

namespace {

QByteArray digestOf(const Program& program) {
    return QCryptographicHash::hash(QJsonDocument(programToJson(program)).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256);
}

qsizetype lengthOf(const Program& program) {
    qsizetype length = 0;
    for (const SourceFile& file : program.files) {
        length += file.text.size();
    }
    return length;
}

/// Nothing asks before it is saved, so Select All and a key would otherwise cost an hour's work.
bool deletesMuch(const Program& before, const Program& after) {
    constexpr qsizetype trifle = 20;
    const qsizetype deleted = lengthOf(before) - lengthOf(after);
    return deleted > trifle && 3 * deleted > lengthOf(before);
}

void addVersion(std::map<QByteArray, Version>& versions, const QByteArray& digest, const Version& version) {
    Version& kept = versions.try_emplace(digest, version).first->second;
    kept.program.folder.clear();
    kept.time = std::max(kept.time, version.time);
    kept.occasion = std::max(kept.occasion, version.occasion);
}

std::vector<Version> latestFirst(const std::map<QByteArray, Version>& versions) {
    std::vector<Version> sorted;
    std::ranges::transform(versions, std::back_inserter(sorted), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(sorted, std::greater(), &Version::time);
    return sorted;
}

Page withDraftsAsVersions(const Page& page) {
    Page gathered;
    for (const auto& [name, sitting] : page.sittings) {
        if (sitting.draft) {
            gathered.add(*sitting.draft);
        }
    }
    if (gathered.versions.size() > 1) {
        for (auto& [digest, version] : gathered.versions) {
            version.occasion = Occasion::Parallel;
        }
    }
    return gathered;
}

} // namespace

std::vector<Version> Page::drafts() const {
    return latestFirst(withDraftsAsVersions(*this).versions);
}

std::vector<Version> Page::history() const {
    Page all = withDraftsAsVersions(*this);
    all.merge({.versions = versions});
    return latestFirst(all.versions);
}

std::vector<Program> Page::answers() const {
    std::vector<Program> programs;
    std::ranges::transform(drafts(), std::back_inserter(programs), &Version::program);
    const std::vector<Version> kept = latestFirst(versions);
    auto best = std::ranges::find(kept, Occasion::Passed, &Version::occasion);
    if (best == kept.end() && programs.empty()) {
        best = kept.begin();
    }
    if (best != kept.end() && std::ranges::count(programs, best->program) == 0) {
        programs.push_back(best->program);
    }
    return programs;
}

void Page::write(const QString& sitting, Program program, Time now) {
    program.folder.clear();
    program.files.resize(std::min<std::size_t>(program.files.size(), mostProgramFiles));
    Sitting& own = sittings[sitting];
    const auto goesOn = [&own](const auto& entry) { return entry.second.draft && &entry.second != &own; };
    if (std::ranges::any_of(sittings, goesOn) || (own.draft && deletesMuch(own.draft->program, program))) {
        for (const Version& draft : drafts()) {
            keep(draft);
        }
    }
    for (auto& [name, each] : sittings) {
        each.draft.reset();
    }
    ++own.edits;
    own.draft = {now, Occasion::Left, std::move(program)};
}

void Page::keep(const Version& version) {
    constexpr int alwaysKept = 3;
    add(version);
    int count = 0;
    qsizetype characters = 0;
    std::set<Occasion> passes{Occasion::Passed, Occasion::PassedHarder};
    for (const Version& each : latestFirst(versions)) {
        characters += lengthOf(each.program);
        const bool isLastPass = passes.erase(each.occasion) > 0;
        ++count;
        const bool isPastLimit = count > mostVersions || (count > alwaysKept && characters > mostVersionCharacters);
        if (isPastLimit && !isLastPass && each.occasion != Occasion::Parallel && each.program != version.program) {
            versions.erase(digestOf(each.program));
        }
    }
}

void Page::add(const Version& version) {
    addVersion(versions, digestOf(version.program), version);
}

void Page::merge(const Page& other) {
    if (std::tie(other.taskTime, other.task, other.title) > std::tie(taskTime, task, title)) {
        std::tie(taskTime, task, title) = std::tie(other.taskTime, other.task, other.title);
    }
    hintsUsed = std::max(hintsUsed, other.hintsUsed);
    isTicked = isTicked || other.isTicked;
    isHarderTicked = isHarderTicked || other.isHarderTicked;
    taskSwitches = std::max(taskSwitches, other.taskSwitches);
    classroom::mergePredictions(predictions, other.predictions);
    for (const auto& [name, theirs] : other.sittings) {
        Sitting& ours = sittings[name];
        if (theirs.edits > ours.edits || (theirs.edits == ours.edits && !theirs.draft)) {
            ours = theirs;
        } else if (theirs.edits == ours.edits && ours.draft && ours.draft != theirs.draft) {
            // One of the files was damaged or edited by hand, and nothing tells which.
            const auto rank = [](const Version& draft) { return std::pair(draft.time, digestOf(draft.program)); };
            const auto [lower, higher] = std::ranges::minmax({*ours.draft, *theirs.draft}, {}, rank);
            add({lower.time, Occasion::Parallel, lower.program});
            ours.draft = higher;
        }
    }
    for (const auto& [digest, version] : other.versions) {
        addVersion(versions, digest, version);
    }
}

Workbook Workbook::begin(const QString& login) {
    return {.ids = {newId()}, .student = login.simplified().left(longestName)};
}

const Page* Workbook::page(const QString& key) const {
    const auto found = pages.find(key);
    return found == pages.end() ? nullptr : &found->second;
}

bool Workbook::isCopyOf(const Workbook& other) const {
    return std::ranges::any_of(ids, [&other](const QString& id) { return other.ids.contains(id); });
}

bool Workbook::hasName(const QString& name) const {
    const auto plain = [](const QString& text) {
        return text.simplified().left(longestName).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return plain(student) == plain(name);
}

int Workbook::runNumber() const {
    const QString owner = (ids.empty() ? QString() : *ids.begin()) + student;
    const QByteArray digest = QCryptographicHash::hash(owner.toUtf8(), QCryptographicHash::Sha256);
    return 1 + static_cast<int>(qFromBigEndian<quint32>(digest.constData()) % debug::highestRunNumber);
}

void Workbook::rename(const QString& name, Time now) {
    student = name.simplified().left(longestName).trimmed();
    namedAt = std::max(now, namedAt + 1);
}

void Workbook::merge(const Workbook& other) {
    ids.insert(other.ids.begin(), other.ids.end());
    if (std::tie(other.namedAt, other.student) > std::tie(namedAt, student)) {
        std::tie(namedAt, student) = std::tie(other.namedAt, other.student);
    }
    for (const auto& [key, theirs] : other.pages) {
        pages[key].merge(theirs);
    }
}

QString newId() {
    return QString::number(QRandomGenerator::system()->generate64(), 36);
}

} // namespace tenprint::workbook
