#pragma once

#include "core/language/language.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QPointer>

namespace tenprint::ide {

class Keeper;
class MessageBar;

/// Something that the user has made and must not lose: a program, a level, a disk.
///
/// A kind of work derives from this, implements the four pure functions, and calls setChanged() at each edit. It is
/// then saved with care, follows its file, is asked about before quitting, and comes back after a crash.
class Work {
    Q_DECLARE_TR_FUNCTIONS(Work)

public:
    enum class Saving {
        WhenAsked,
        ByItself, ///< Once it has a file: within a second of each change, and with no question unless that fails.
    };

    /// `kind` is the name given to Keeper::addKind(). News of the file goes to `notices`, and questions stand over its
    /// window. Work with no window of its own can take a Keeper::addBar().
    Work(Keeper& keeper, QString kind, MessageBar& notices, Saving saving = Saving::WhenAsked);
    virtual ~Work();
    Q_DISABLE_COPY_MOVE(Work)

    /// Absolute, or empty if it has no file.
    const QString& path() const { return tie_.path; }
    QString fileName() const;
    MessageBar& notices() const { return notices_; }
    /// Whether closing it would lose something.
    virtual bool isUnsaved() const;

    /// For every edit. False says that Undo has led back to what was last saved or read.
    void setChanged(bool changed = true);
    /// For work that is nowhere else, so that no Undo makes it saved.
    void setUnsaved();
    /// Says that the work is what this file, if it exists, holds now. An empty path leaves it with no file.
    void setFile(const QString& path);
    /// Calls readFile() for this file, which becomes the work's. Throws UserError, and then it keeps its old one.
    void load(const QString& path);
    /// Deals with any change that something else has made to the file.
    void lookAtFile();

    /// These ask what they need to, and say why if saving fails. False means that the work is still unsaved.
    bool save();
    bool saveAs();
    /// Asks nothing. Throws UserError, and then the work and the old file are as they were.
    void saveTo(const QString& path);
    /// Offers to save it if it is unsaved. False if it must stay open.
    bool mayClose();

protected:
    /// Its name, with the extension, while it has no file.
    virtual QString suggestedName() const = 0;
    /// What Save As offers.
    virtual std::vector<FileType> fileTypes() const = 0;
    /// What a file at `path` is to hold. A UserError says why it cannot be saved.
    virtual QByteArray toBytes(const QString& path) const = 0;
    /// Reads path(), or throws UserError and changes nothing. Work that saves itself is also asked while it has changes
    /// of its own, and must merge the two. If the file then lacks something, it calls setChanged().
    virtual void readFile() = 0;

    /// What the kind's Keeper::Restore is given after a crash. It must not throw. By default "text" holds toBytes().
    /// The keys "kind", "name", "path" and "sha256" are added.
    virtual QJsonObject safetyCopy() const;
    /// Whether it belongs in the safety copy, though saved, because that unsaved work is of no use without it.
    virtual bool isNeededBy(const Work& /*unsaved*/) const { return false; }
    /// For Save As, with a name or a path to begin with. Empty if the user cancels.
    virtual QString askWhereToKeep(QWidget& parent, const QString& suggestion);
    /// Writes toBytes(), unless the work is more than one file.
    virtual void writeTo(const QString& path);
    /// A sentence on what its own file has that toBytes() lacks, if anything.
    virtual QString lossBySaving() const { return {}; }
    /// What saving would do, a line for each thing, if the user cannot see that.
    virtual QStringList listOfChanges() const { return {}; }
    /// For work that can change some time before it calls setChanged().
    virtual bool hasOwnChanges() const { return tie_.isEdited || tie_.isOnlyHere; }
    /// Called before it is asked about.
    virtual void bringToFront();
    virtual void afterSaving() {}
    /// isUnsaved() or path() may have changed.
    virtual void showSaveState() {}

private:
    friend class Keeper;

    /// How the work stands to its file.
    struct Tie {
        QString path;
        QByteArray fingerprint; ///< Of the file when it was last read or saved.
        QByteArray lastSeen;    ///< Its fingerprint at the last look.
        bool isEdited = false;
        bool isOnlyHere = false;
    };

    bool savesItself() const { return saving_ == Saving::ByItself && !tie_.path.isEmpty(); }
    void tie(const QString& path, const QByteArray& fingerprint);
    void noteState();
    void reload();
    void mergeAndSave();
    void saveQuietly();
    bool saveCarefully(const QString& path);

    QPointer<Keeper> keeper_;
    QString kind_;
    MessageBar& notices_;
    Saving saving_;
    Tie tie_;
    QString lastFailure_;   ///< Of saving by itself, so that trying again does not repeat the notice.
    bool wasAsked_ = false; ///< In this attempt to quit.
};

} // namespace tenprint::ide
