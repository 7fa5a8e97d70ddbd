#include "core/gradebook/collection.h"

#include "core/files/user_error.h"
#include "core/gradebook/class_index.h"
#include "core/gradebook/latest_version.h"
#include "core/gradebook/plain_folders.h"
#include "core/gradebook/platforms.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>

#include <span>

namespace tenprint::gradebook {

namespace {

TaskWords taskWordsOf(const classroom::Assignment& assignment) {
    QStringList names{assignment.title};
    for (const auto* program : {&assignment.starter, &assignment.solution}) {
        for (const SourceFile& file : *program) {
            names << QFileInfo(file.name).completeBaseName();
        }
    }
    return TaskWords(names);
}

bool isWorkbookAlone(const Pile& pile) {
    return pile.id.isEmpty() && !pile.isEmpty() && std::ranges::all_of(pile.files, [](const PlacedFile& one) {
               return one.file->extension == "workbook" || one.file->kind == FoundFile::Kind::Folder;
           });
}

bool haveSameTexts(const std::vector<SourceFile>& one, const std::vector<SourceFile>& other) {
    return std::ranges::equal(one, other, {}, &SourceFile::text, &SourceFile::text);
}

/// An answer has its run number and its millisecond, so only its own workbook has it too. A program may be a
/// classmate's, so with that the names must fit.
bool wasHandedInFrom(const FoundFile& book, const FoundFile& handIn, const std::vector<SourceFile>& starter) {
    if (book.extension != "workbook" || handIn.extension != "handin" || !book.problem.isEmpty() ||
        !handIn.problem.isEmpty()) {
        return false;
    }
    const classroom::Submission& kept = book.submission;
    const classroom::Submission& given = handIn.submission;
    const auto isGiven = [&](const Program& program) {
        return haveSameTexts(program.files, given.program.files) && !haveSameTexts(program.files, starter);
    };
    const bool sharesAnswer = std::ranges::find_first_of(kept.predictions, given.predictions) != kept.predictions.end();
    return overlap(kept.student, given.student)
               ? sharesAnswer || isGiven(kept.program) || std::ranges::any_of(book.otherPrograms, isGiven)
               : sharesAnswer && book.hasLoginsName;
}

class Collector {
    Q_DECLARE_TR_FUNCTIONS(Collector)

public:
    Collector(const classroom::Assignment& assignment, const ClassList& list)
        : assignment_(assignment), list_(list), task_(taskWordsOf(assignment)), index_(list) {}

    Collection collect(const QString& path) {
        const std::vector<FoundFile> found = findFiles(path, assignment_);
        sort(found);
        if (std::ranges::all_of(sorting_.piles, &Pile::isEmpty)) {
            throw UserError(tr("%1 holds no student's work.").arg(QDir::toNativeSeparators(path)));
        }
        std::vector<Work> works = worksOfPiles();
        tellNamesakesApart(works);
        QCollator alphabet{QLocale(QLocale::English)};
        alphabet.setCaseSensitivity(Qt::CaseInsensitive);
        std::ranges::stable_sort(works, alphabet, &Work::student);
        sorting_.leftOut.sort();
        if (!sorting_.leftOut.isEmpty()) {
            sorting_.warnings
                << tr("Left out, as no student's work for this assignment: %1").arg(firstFew(sorting_.leftOut));
        }
        return {std::move(works), sorting_.leftOut, sorting_.warnings};
    }

private:
    void sort(const std::vector<FoundFile>& found) {
        std::vector<PlacedFile> files;
        for (const FoundFile& file : found) {
            QStringList parts = file.path.split('/');
            parts.last() = file.stem.isEmpty() ? parts.last() : file.stem;
            files.push_back({&file, parts});
        }
        files = sortByPlatform(std::move(files), task_, sorting_);
        const std::size_t fromPlatform = sorting_.piles.size();
        // Beside a platform's files only a program can be a student's: one that came by another way.
        std::erase_if(files, [&](const PlacedFile& one) {
            if (fromPlatform > 0 && !one.file->isWork() && one.file->kind != FoundFile::Kind::Folder) {
                sorting_.leftOut << one.file->path;
            }
            return fromPlatform > 0 && !one.file->isWork();
        });
        sortByNames(
            std::move(files), task_, [&](const QString& name) { return !index_.named(name).empty(); }, sorting_);
        joinStragglers(fromPlatform);
        joinCopies();
        joinWorkbooksToHandIns();
    }

    void joinWorkbooksToHandIns() {
        std::vector<Pile>& piles = sorting_.piles;
        for (auto pile = piles.begin(); pile != piles.end();) {
            if (Pile* owner = isWorkbookAlone(*pile) ? ownerOf(*pile) : nullptr) {
                join(*owner, *pile);
                pile = piles.erase(pile);
            } else {
                ++pile;
            }
        }
    }

    /// Null if several have handed in from it, as on a shared login, or if its name is another student's.
    Pile* ownerOf(const Pile& book) {
        const auto isFromBook = [&](const PlacedFile& given) {
            return std::ranges::any_of(book.files, [&](const PlacedFile& kept) {
                return wasHandedInFrom(*kept.file, *given.file, assignment_.starter);
            });
        };
        const auto hasHandedIn = [&](const Pile& pile) { return std::ranges::any_of(pile.files, isFromBook); };
        if (std::ranges::count_if(sorting_.piles, hasHandedIn) != 1) {
            return nullptr;
        }
        Pile& owner = *std::ranges::find_if(sorting_.piles, hasHandedIn);
        const auto hasItsName = [&](const Pile& pile) { return &pile != &book && overlap(pile.name, book.name); };
        const std::vector<std::size_t> listed = index_.named(book.name);
        const bool isAnothers = (!listed.empty() && listed != index_.named(owner.name)) ||
                                (!hasItsName(owner) && std::ranges::any_of(sorting_.piles, hasItsName));
        return isAnothers ? nullptr : &owner;
    }

    void joinStragglers(std::size_t fromPlatform) {
        std::vector<Pile>& piles = sorting_.piles;
        const auto known = std::span(piles).first(fromPlatform);
        const auto joined = std::ranges::remove_if(std::span(piles).subspan(fromPlatform), [&](const Pile& straggler) {
            const auto isSame = [&](const Pile& pile) { return isSameName(pile.name, straggler.name); };
            const bool isKnown = std::ranges::count_if(known, isSame) == 1;
            if (isKnown) {
                join(*std::ranges::find_if(known, isSame), straggler);
            }
            return isKnown;
        });
        piles.resize(piles.size() - joined.size());
    }

    /// One file from Hand In, saved under two names, is not two students with one name and one program.
    void joinCopies() {
        QHash<QByteArray, std::size_t> firsts;
        std::vector<Pile> kept;
        for (const Pile& pile : sorting_.piles) {
            const FoundFile* only = pile.files.size() == 1 ? pile.files[0].file : nullptr;
            if (only != nullptr && pile.id.isEmpty() && only->submission.student == pile.name) {
                const QByteArray content = classroom::writeSubmission(only->submission);
                if (firsts.contains(content)) {
                    join(kept[firsts[content]], pile);
                    continue;
                }
                firsts[content] = kept.size();
            }
            kept.push_back(pile);
        }
        sorting_.piles = std::move(kept);
    }

    static void join(Pile& pile, const Pile& more) {
        if (!pile.whyNothing.isEmpty()) {
            pile.files.clear();
            pile.whyNothing.clear();
        }
        pile.files.insert(pile.files.end(), more.files.begin(), more.files.end());
        pile.isLate |= more.isLate;
    }

    static QString keyOfName(const QString& name) { return "name:" + keyOf(name); }

    Work workOf(const Pile& pile) const {
        Work work = latestVersionIn(pile, assignment_, task_);
        work.student = pile.group + pile.name + (pile.typedName.isEmpty() ? QString() : " (" + pile.typedName + ')');
        work.keys << (pile.id.isEmpty() ? keyOfName(pile.group + pile.name) : pile.id);
        return work;
    }

    std::vector<Work> worksOfPiles() {
        std::vector<Claim> claims;
        claims.reserve(sorting_.piles.size());
        for (const Pile& pile : sorting_.piles) {
            claims.push_back({pile.name, pile.typedName, pile.id});
        }
        const std::vector<std::optional<std::size_t>> places = index_.match(claims);
        std::vector<Work> works;
        std::vector<Pile> listed(list_.students.size());
        QStringList misnumbered;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Pile& pile = sorting_.piles[index];
            if (const std::vector<std::size_t> named = index_.named(pile.name);
                !pile.id.isEmpty() && !named.empty() && std::ranges::count(named, places[index]) == 0) {
                misnumbered << pile.name;
            }
            if (!places[index]) {
                works.push_back(workOf(pile));
                works.back().remarks << (listed.empty() ? QStringList()
                                                        : QStringList{tr("Not found in the class list.")});
            } else if (Pile& place = listed[*places[index]]; place.name.isEmpty()) {
                place = pile;
            } else {
                join(place, pile);
            }
        }
        if (!misnumbered.isEmpty()) {
            sorting_.warnings << tr("Is this the class list for this assignment? The work goes by its numbers, and "
                                    "the list has other numbers for: %1")
                                     .arg(firstFew(misnumbered));
        }
        if (!listed.empty() && !works.empty()) {
            QStringList names;
            std::ranges::transform(works, std::back_inserter(names), &Work::student);
            sorting_.warnings << tr("Not found in the class list: %1").arg(firstFew(names));
        }
        for (std::size_t place = 0; place < listed.size(); ++place) {
            works.push_back(workOfListed(listed[place], place));
        }
        return works;
    }

    Work workOfListed(const Pile& pile, std::size_t place) const {
        const ListedStudent& student = list_.students[place];
        Work work = workOf(pile);
        if (pile.name.isEmpty()) {
            work.keys.clear();
        } else if (pile.id.isEmpty() && !isSameName(pile.name, student.name)) {
            work.remarks << tr("Handed in as “%1”.").arg(work.student);
        }
        (work.keys << (student.id.isEmpty() ? keyOfName(student.name) : student.id)).removeDuplicates();
        work.student = student.name;
        work.listed = place;
        return work;
    }

    /// By the platform's number, or else by counting.
    static void tellNamesakesApart(std::vector<Work>& works) {
        QHash<QString, int> names;
        QHash<QString, int> keys;
        for (const Work& work : works) {
            ++names[work.student.toCaseFolded()];
            for (const QString& key : work.keys) {
                ++keys[key];
            }
        }
        QHash<QString, int> seen;
        QHash<QString, int> files;
        for (Work& work : works) {
            if (keys[work.keys.first()] > 1) {
                const int earlier = files[work.files.value(0)]++;
                work.distinction = work.files.value(0, "-") + (earlier > 0 ? QString::number(earlier) : QString());
            } else {
                work.keys.removeIf([&](const QString& key) { return keys[key] > 1; });
            }
            const QString name = work.student.toCaseFolded();
            if (names[name] > 1) {
                const QString key = work.keys.first();
                const bool hasNumber = work.distinction.isEmpty() && !key.startsWith("name:");
                work.student += " (" + (hasNumber ? key.section(':', 1) : QString::number(++seen[name])) + ')';
                work.remarks.prepend(tr("Other work has the same name."));
            }
        }
    }

    const classroom::Assignment& assignment_;
    const ClassList& list_;
    TaskWords task_;
    ClassIndex index_;
    Sorting sorting_;
};

} // namespace

Collection collect(const QString& path, const classroom::Assignment& assignment, const ClassList& list) {
    return Collector(assignment, list).collect(path);
}

} // namespace tenprint::gradebook
