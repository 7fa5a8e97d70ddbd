#pragma once

#include "app/ide/work/work.h"
#include "core/gradebook/marks_file.h"

#include <QObject>

namespace tenprint::ide {

/// The paths of what is graded. The class list's may be empty.
struct MarkingSources {
    QString assignment;
    QString work;
    QString classList;

    QVariantMap toMap() const { return {{"assignment", assignment}, {"work", work}, {"classList", classList}}; }
    static MarkingSources fromMap(const QVariantMap& map) {
        return {map["assignment"].toString(), map["work"].toString(), map["classList"].toString()};
    }
};

/// A graded class, and the teacher's marks and comments, which save themselves beside the assignment.
class Marking : public QObject, public Work {
    Q_OBJECT

public:
    static constexpr auto workKind = "marks";

    Marking(Keeper& keeper, MessageBar& notices, QObject* parent);

    const MarkingSources& sources() const { return sources_; }
    /// Drops the grades. False if marks for another assignment are unsaved and must stay.
    bool setSources(const MarkingSources& sources);
    const gradebook::Gradebook& book() const { return book_; }
    void setBook(gradebook::Gradebook book);
    QStringList warnings() const;

    /// The numbers are places in Gradebook::grades.
    void setPoints(int student, std::optional<double> points);
    void setComment(int student, const QString& comment);
    /// For the student's whole group.
    void setSharedComment(int student, const QString& comment);
    int groupSize(int student) const;
    /// These two settle the notes that are set aside.
    void keepEarlierNote(int student);
    void dropEarlierNote(int student);

    /// Takes over the changes in a safety copy of the same sources. Throws UserError.
    void restore(const QJsonObject& copy);

Q_SIGNALS:
    void aboutToReplace();
    void replaced();
    void notesChanged();

protected:
    QString suggestedName() const override;
    std::vector<FileType> fileTypes() const override;
    QByteArray toBytes(const QString& path) const override;
    void readFile() override;
    QJsonObject safetyCopy() const override;
    void afterSaving() override;

private:
    void openMarksFile();
    void followRenaming(const std::vector<gradebook::Grade>& grades);
    void takeOverNotes();
    void showNotes();
    void keepNotes();

    MarkingSources sources_;
    gradebook::Gradebook book_;
    gradebook::Marks marks_;
    gradebook::Marks saved_; ///< As the file last was, so that changes made here can be told from others'.
    QString class_;
    QString notesWarning_;

    /// The assignment that was graded last, which may turn out to be the wrong copy.
    struct Graded {
        QString path;
        classroom::Assignment assignment;
        gradebook::Marks marks; ///< As they were when another was chosen.
    };
    Graded last_;
    QString otherCopyNews_;
};

} // namespace tenprint::ide
