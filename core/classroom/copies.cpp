#include "core/classroom/copies.h"

#include "core/classroom/assignment_file.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tenprint::classroom {

namespace {

struct CopyText {
    Q_DECLARE_TR_FUNCTIONS(Copies)
};

} // namespace

bool hasSecrets(const Assignment& assignment) {
    return !assignment.solution.empty() || !assignment.extra.solution.empty() ||
           std::ranges::any_of(assignment.cases, &Case::hidden) ||
           std::ranges::any_of(assignment.questions, [](const Question& one) {
               return one.points > 0 && (one.rightChoice || !one.why.isEmpty());
           });
}

QString teachersNameFor(const QString& title) {
    return CopyText::tr("%1 (teacher)").arg(title);
}

bool isTranslation(const QString& path) {
    static const QRegularExpression language(R"(\.[a-z]{2}(?=\.(?:lesson|assignment)$))");
    const QString original = QString(path).remove(language);
    return original != path && QFileInfo::exists(original);
}

std::optional<Copy> copyAt(const QString& path) {
    if (isTranslation(path)) {
        return std::nullopt;
    }
    try {
        const bool isSecret = hasSecrets(parseAssignment(readAssignmentText(path), Reading::Draft));
        return isSecret || QFileInfo(path).fileName().contains(teachersNameFor({})) ? Copy::Teachers : Copy::Students;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

} // namespace tenprint::classroom
