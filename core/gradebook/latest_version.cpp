#include "core/gradebook/latest_version.h"

#include "core/files/user_error.h"
#include "core/language/catalog.h"
#include "core/language/program_json.h"

#include <QCoreApplication>
#include <QSet>

namespace tenprint::gradebook {

namespace {

constexpr std::size_t mostAttempts = 10;
constexpr std::size_t mostProgramsOfAStudent = 500;

/// A file, and what its path says of when it was made.
struct Version {
    const FoundFile* file = nullptr;
    QString stem;
    QString folder;
    std::pair<int, int> round; ///< The platform's, and then that of a `Version 2` folder.
    int standing = 0;
    QString base; ///< The same for all editions of one file.
    QList<qint64> numbers;
};

Version versionOf(const PlacedFile& placed, const TaskWords& task) {
    Version version{placed.file, placed.stem(), placed.file->path.section('/', 0, -2), {placed.round, 0}};
    version.numbers << placed.serial;
    for (const QString& part : placed.parts) {
        if (const int number = versionOfFolder(part); number > 0) {
            version.round.second = std::max(version.round.second, number);
            continue;
        }
        const Edition edition = editionOf(part, Edition::Marks::Any);
        version.standing += task.standingOf(part);
        version.base += keyOf(edition.base) + '/';
        // The -1 parts them, so that a folder's numbers count before those of the files in it.
        version.numbers << edition.numbers << -1;
    }
    return version;
}

class VersionChooser {
    Q_DECLARE_TR_FUNCTIONS(Collector)

public:
    VersionChooser(const Pile& pile, const classroom::Assignment& assignment, const TaskWords& task)
        : assignment_(assignment), task_(task) {
        for (const PlacedFile& placed : pile.files) {
            if (placed.file->isWork()) {
                versions_.push_back(versionOf(placed, task));
            } else if (placed.file->kind != FoundFile::Kind::Folder) {
                lastRoundOfOthers_ = std::max(lastRoundOfOthers_, versionOf(placed, task).round);
            }
        }
    }

    void chooseFor(Work& work) {
        if (versions_.size() > mostProgramsOfAStudent) {
            work.problem = tr("More than %1 programs were handed in.").arg(mostProgramsOfAStudent);
            return;
        }
        std::vector<const Version*> kept = mainFiles();
        keepBest(kept, [](const Version& one) { return one.file->kind != FoundFile::Kind::Pasted; });
        keepBest(kept, [&](const Version& one) { return isForThisTask(*one.file); });
        const std::vector<const Version*> all = kept;
        for (const Version* one : all) {
            classroom::mergePredictions(work.predictions, one->file->submission.predictions);
            work.canHoldAnswers |= one->file->kind == FoundFile::Kind::HandIn;
        }
        keepBest(kept, [](const Version& one) { return one.round; });
        keepBest(kept, [](const Version& one) { return one.standing; });
        QHash<QString, QList<qint64>> newest;
        for (const Version* one : kept) {
            newest[one->base] = std::max(newest.value(one->base), one->numbers);
        }
        std::erase_if(kept, [&](const Version* one) { return one->numbers < newest[one->base]; });
        if (kept.size() < all.size()) {
            work.remarks << tr("The latest of %1 versions counts.").arg(all.size() - kept.size() + 1);
        }
        if (!kept.empty() && kept.front()->round < lastRoundOfOthers_) {
            work.remarks << tr("A later version holds no program.");
        }
        std::ranges::stable_sort(kept, std::greater(), [&](const Version* one) {
            return std::pair(one->file->kind == FoundFile::Kind::HandIn, task_.isOwnName(one->stem));
        });
        for (const Version* one : kept) {
            addAttempt(work, *one);
        }
        if (!work.attempts.empty() && !work.problem.isEmpty()) {
            work.remarks << std::exchange(work.problem, {});
        }
    }

private:
    template <typename Rank>
    static void keepBest(std::vector<const Version*>& some, Rank rank) {
        if (!some.empty()) {
            const auto best =
                rank(**std::ranges::max_element(some, {}, [&](const Version* one) { return rank(*one); }));
            std::erase_if(some, [&](const Version* one) { return rank(*one) < best; });
        }
    }

    bool isForThisTask(const FoundFile& file) const {
        const classroom::Submission& given = file.submission;
        if (!file.problem.isEmpty()) {
            const Language* language = languageOfFile('.' + file.extension);
            return language == nullptr || language == assignment_.language;
        }
        return given.program.language == assignment_.language &&
               (given.assignment.isEmpty() || given.assignment == assignment_.title);
    }

    /// Those that no other calls, or all if they call each other in a circle.
    std::vector<const Version*> mainFiles() const {
        QSet<const Version*> modules;
        for (const Version& caller : versions_) {
            for (const QString& name : caller.file->calls.mid(0, mostProgramFiles)) {
                for (const Version* module : filesFor(name, caller)) {
                    modules << module;
                }
            }
        }
        std::vector<const Version*> mains;
        for (const Version& one : versions_) {
            if (!modules.contains(&one) || modules.size() == std::ssize(versions_)) {
                mains.push_back(&one);
            }
        }
        return mains;
    }

    /// All editions of a module.
    std::vector<const Version*> filesFor(const QString& name, const Version& caller) const {
        std::vector<const Version*> found;
        for (const Version& one : versions_) {
            const bool isText = one.file->kind == FoundFile::Kind::Program || one.file->kind == FoundFile::Kind::Pasted;
            if (&one != &caller && isText && fitOf(one.stem, name) != ModuleFit::None) {
                found.push_back(&one);
            }
        }
        keepBest(found, [&](const Version& one) { return one.file->extension == caller.file->extension; });
        keepBest(found, [&](const Version& one) { return fitOf(one.stem, name); });
        return found;
    }

    /// Each module gets back the name that it is called by. Throws UserError.
    Program withModules(const Version& main) const {
        if (!main.file->problem.isEmpty()) {
            throw UserError(main.file->problem);
        }
        Program program = main.file->submission.program;
        if (main.file->kind == FoundFile::Kind::HandIn) {
            return program;
        }
        const QString extension = '.' + program.language->extensions().first();
        program.files[0].name = main.stem + '.' + program.files[0].name.section('.', -1);
        QStringList names = main.file->calls;
        addStartersMain(program, main.stem, names);
        for (qsizetype index = 0; index < names.size() && index < mostProgramFiles; ++index) {
            std::vector<const Version*> found = filesFor(names[index], main);
            keepBest(found, [&](const Version& one) { return one.folder == main.folder; });
            keepBest(found, [](const Version& one) { return std::tuple(one.round, one.standing, one.numbers); });
            if (found.empty()) {
                addStartersModule(program, names[index] + extension, names);
                continue;
            }
            const FoundFile& module = *found.front()->file;
            if (!module.problem.isEmpty()) {
                throw UserError(module.problem);
            }
            program.files.push_back({names[index] + extension, module.submission.program.files[0].text});
            (names << module.calls).removeDuplicates();
        }
        return program;
    }

    /// A student who was to write one of the starter's modules may hand in only that.
    void addStartersMain(Program& program, const QString& stem, QStringList& called) const {
        if (assignment_.starter.size() < 2 || program.language != assignment_.language) {
            return;
        }
        const QStringList modules = program.language->calledFiles(assignment_.starter.front().text);
        const auto own = std::ranges::find(modules, ModuleFit::Exact,
                                           [&](const QString& name) { return fitOf(stem, name.section('.', 0, -2)); });
        if (own != modules.end()) {
            program.files[0].name = *own;
            program.files.insert(program.files.begin(), assignment_.starter.front());
            for (const QString& name : modules) {
                (called << name.section('.', 0, -2)).removeDuplicates();
            }
            called.removeAll(own->section('.', 0, -2));
        }
    }

    /// A student may well leave out a module that the teacher gave.
    void addStartersModule(Program& program, const QString& name, QStringList& called) const {
        for (const SourceFile& given : assignment_.starter) {
            if (&given != &assignment_.starter.front() && given.name.toCaseFolded() == name) {
                program.files.push_back(given);
                for (const QString& next : program.language->calledFiles(given.text)) {
                    (called << next.section('.', 0, -2)).removeDuplicates();
                }
            }
        }
    }

    void addAttempt(Work& work, const Version& main) const {
        if (!main.file->remark.isEmpty()) {
            work.remarks << main.file->remark;
        }
        try {
            std::vector<Program> programs{withModules(main)};
            programs.insert(programs.end(), main.file->otherPrograms.begin(), main.file->otherPrograms.end());
            for (const Program& program : programs) {
                const auto isSame = [&](const Attempt& other) {
                    return std::ranges::equal(other.program.files, program.files, {}, &SourceFile::text,
                                              &SourceFile::text);
                };
                if (work.attempts.size() < mostAttempts && std::ranges::none_of(work.attempts, isSame)) {
                    work.attempts.push_back({main.file->path, program, main.file->submission.assignment});
                }
            }
        } catch (const UserError& error) {
            work.problem = work.problem.isEmpty() ? error.message() : work.problem;
        }
    }

    const classroom::Assignment& assignment_;
    const TaskWords& task_;
    std::vector<Version> versions_;
    std::pair<int, int> lastRoundOfOthers_; ///< Of the files that are no programs.
};

} // namespace

Work latestVersionIn(const Pile& pile, const classroom::Assignment& assignment, const TaskWords& task) {
    Work work;
    QStringList names;
    for (const PlacedFile& placed : pile.files) {
        const FoundFile& file = *placed.file;
        if (file.kind != FoundFile::Kind::Folder || file.isWork()) {
            work.files << file.path;
            names << (file.extension.isEmpty() ? placed.stem() : placed.stem() + '.' + file.extension);
        }
    }
    work.handedIn = !pile.isEmpty() && pile.whyNothing.isEmpty();
    if (!work.handedIn) {
        work.problem = pile.isEmpty() ? VersionChooser::tr("Nothing was handed in.") : pile.whyNothing;
        return work;
    }
    if (pile.isLate) {
        work.remarks << VersionChooser::tr("Late.");
    }
    VersionChooser(pile, assignment, task).chooseFor(work);
    for (const PlacedFile& placed : pile.files) {
        if (const QString& typed = placed.file->submission.student;
            !typed.isEmpty() && typed != pile.typedName && !overlap(typed, pile.name)) {
            const QString remark = placed.file->hasLoginsName
                                       ? VersionChooser::tr("The workbook is from the login “%1”.")
                                       : VersionChooser::tr("The name that was typed is “%1”.");
            (work.remarks << remark.arg(typed)).removeDuplicates();
        }
    }
    if (work.attempts.empty() && work.problem.isEmpty()) {
        work.problem = VersionChooser::tr("No program was handed in, only: %1.").arg(firstFew(names));
    }
    return work;
}

} // namespace tenprint::gradebook
