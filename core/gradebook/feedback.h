#pragma once

#include "core/gradebook/grading.h"

#include <QDate>
#include <QLocale>

namespace tenprint::gradebook {

struct FeedbackOptions {
    bool asPdf = false; ///< It needs a QGuiApplication.
    /// Otherwise only a hidden case's points are told, since others may still hand in.
    bool tellsHiddenCases = false;
    QLocale locale = QLocale::c();
    QDate date = QDate::currentDate();
};

/// An HTML page with the task, one student's points, comment, results and program, and nothing of any other student.
QString feedbackPage(const classroom::Assignment& assignment, const Grade& grade, const FeedbackOptions& options);

/// Saves a file for each student in `folder`, which is made if need be. Throws UserError.
void saveFeedback(const QString& folder, const Gradebook& book, const FeedbackOptions& options, Progress& progress);

} // namespace tenprint::gradebook
