#include "app/ide/classroom/lesson_list.h"

#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace tenprint::ide {

namespace {

void noteProgress(ListedLesson& listed, const workbook::Page* page) {
    if (page != nullptr) {
        listed.isPassed = page->isTicked;
        listed.isHarderPassed = page->isHarderTicked;
        const std::vector<workbook::Version> drafts = page->drafts();
        listed.workedAt = drafts.empty() ? std::nullopt : std::optional(drafts.front().time);
        listed.hasPassingDraft = drafts.empty() || std::ranges::any_of(page->versions, [&drafts](const auto& kept) {
                                     return kept.second.occasion >= workbook::Occasion::PassedHarder &&
                                            kept.second.program == drafts.front().program;
                                 });
    }
}

/// Of the lessons that are begun, or that follow a passed one in their course, that with the latest work.
const ListedLesson* inLatestUnfinishedCourse(const std::vector<ListedLesson>& listed) {
    const ListedLesson* best = nullptr;
    std::optional<workbook::Time> bestTime;
    const ListedLesson* previous = nullptr;
    for (const ListedLesson& each : listed) {
        const bool follows = each.number > 1 && previous != nullptr && previous->isPassed;
        const auto time = follows ? std::max(each.workedAt, previous->workedAt) : each.workedAt;
        if (!each.isPassed && each.number > 0 && (follows || time) && time >= bestTime) {
            best = &each;
            bestTime = time;
        }
        previous = &each;
    }
    return best;
}

} // namespace

workbook::Lesson ListedLesson::read() const {
    return path.isEmpty() ? workbook::lessonOfTask(task) : workbook::readLesson(path);
}

std::vector<ListedLesson> lessonsFor(const workbook::Workbook& book) {
    std::vector<ListedLesson> inCourses;
    QStringList keys;
    for (const workbook::Course& course : workbook::offeredCourses()) {
        int number = 0;
        for (const QString& path : course.lessons) {
            ListedLesson& each = inCourses.emplace_back(ListedLesson{course.title, QFileInfo(path).fileName(), path});
            each.number = ++number;
            try {
                const workbook::Lesson lesson = each.read();
                each.title = lesson.shown.title.isEmpty() ? each.title : lesson.shown.title;
                keys << workbook::keysOfWork(book, lesson).value(0);
                noteProgress(each, book.page(keys.last()));
            } catch (const UserError&) { // NOLINT(bugprone-empty-catch): it is listed, and opening it says why.
            }
        }
    }
    std::vector<ListedLesson> listed;
    for (const auto& [key, page] : book.pages) {
        if (!page.task.isEmpty() && !keys.contains(key)) {
            const QString title =
                page.title.isEmpty() ? QCoreApplication::translate("LessonList", "Without a title") : page.title;
            listed.push_back(
                {QCoreApplication::translate("LessonList", "Your assignments"), title, {}, page.task, key});
            noteProgress(listed.back(), &page);
        }
    }
    std::ranges::stable_sort(listed, std::greater(),
                             [&book](const ListedLesson& each) { return book.page(each.ownKey)->taskTime; });
    listed.insert(listed.end(), inCourses.begin(), inCourses.end());
    return listed;
}

const ListedLesson* lessonToGoOnWith(const std::vector<ListedLesson>& listed) {
    const auto latest = std::ranges::max_element(listed, {}, &ListedLesson::workedAt);
    if (latest != listed.end() && latest->workedAt && (!latest->isPassed || !latest->hasPassingDraft)) {
        return &*latest;
    }
    if (const ListedLesson* begun = inLatestUnfinishedCourse(listed)) {
        return begun;
    }
    const ListedLesson* next = nullptr;
    bool afterPassed = false;
    for (const ListedLesson& each : listed) {
        // A class may have skipped lessons, or a whole language.
        const bool follows = std::exchange(afterPassed, each.isPassed && each.ownKey.isEmpty());
        if (!each.isPassed && each.ownKey.isEmpty() && (follows || next == nullptr)) {
            next = &each;
        }
    }
    return next;
}

} // namespace tenprint::ide
