#include "core/classroom/submission.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tenprint::classroom {

namespace {

constexpr int submissionVersion = 1;
constexpr int longestName = 200;
constexpr int longestTitle = 1000;
const auto submissionFormat = "tenprint-handin";

} // namespace

QByteArray writeSubmission(const Submission& submission) {
    QJsonArray sources;
    for (const SourceFile& file : submission.program.files) {
        sources << QJsonObject{{"name", file.name}, {"text", file.text}};
    }
    return QJsonDocument({{"format", submissionFormat},
                          {"version", submissionVersion},
                          {"student", submission.student},
                          {"assignment", submission.assignment},
                          {"language", submission.program.language == LanguageId::Basic ? "basic" : "maze"},
                          {"files", sources}})
        .toJson();
}

Submission parseSubmission(const QByteArray& bytes) {
    const QJsonObject root = QJsonDocument::fromJson(files::decodeText(bytes).toUtf8()).object();
    if (root["format"] == submissionFormat && root["version"].toInt() > submissionVersion) {
        throw UserError(QCoreApplication::translate("Submission", "This file needs a newer version of Tenprint."));
    }
    Submission submission{root["student"].toString().simplified().left(longestName),
                          root["assignment"].toString().left(longestTitle),
                          {root["language"] == "maze" ? LanguageId::Maze : LanguageId::Basic, {}, {}}};
    for (const QJsonValue file : root["files"].toArray()) {
        // Save would offer a name with a folder in it as the place to write to.
        const QString name = file["name"].toString().replace('\\', '/').section('/', -1);
        submission.program.files.push_back({name, file["text"].toString()});
    }
    if (std::ssize(submission.program.files) > mostProgramFiles) {
        throw UserError(QCoreApplication::translate("AssignmentReader", "A program can have at most %1 files.")
                            .arg(mostProgramFiles));
    }
    if (root["format"] != submissionFormat || submission.program.files.empty()) {
        throw UserError(QCoreApplication::translate("Submission", "This file is damaged, or was not made by Hand In."));
    }
    return submission;
}

} // namespace tenprint::classroom
