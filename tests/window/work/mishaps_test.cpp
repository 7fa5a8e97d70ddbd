#include "app/ide/work/keeper.h"
#include "app/ide/work/work.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/file_io.h"
#include "tests/support/full_disk.h"
#include "tests/support/paths.h"
#include "tests/window/window_test.h"
#include "tests/window/work/kinds.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <set>

namespace tenprint::tests {
namespace {

constexpr auto doomedKind = "TENPRINT_DOOMED_KIND";
constexpr auto doomedHome = "TENPRINT_DOOMED_HOME";

/// The files in a folder and below it, by path.
QMap<QString, QByteArray> filesIn(const QString& folder) {
    QMap<QString, QByteArray> found;
    for (QDirIterator next(folder, QDir::Files, QDirIterator::Subdirectories); next.hasNext();) {
        if (QFile file(next.next()); file.open(QIODevice::ReadOnly)) {
            found[file.fileName()] = file.readAll();
        }
    }
    return found;
}

bool anyHolds(const QMap<QString, QByteArray>& files, const QByteArray& word) {
    return std::ranges::any_of(files, [&](const QByteArray& bytes) { return bytes.contains(word); });
}

bool isInSafetyCopy(const QByteArray& word) {
    for (const auto& [path, bytes] : filesIn(ide::SafetyCopies::folder()).toStdMap()) {
        for (const QJsonValue work : path.endsWith(".json") ? ide::SafetyCopies::decode(bytes) : QJsonArray()) {
            const QByteArray image = QByteArray::fromBase64(work["image"].toString().toLatin1());
            if (bytes.contains(word) || (!image.isEmpty() && qUncompress(image).contains(word))) {
                return true;
            }
        }
    }
    return false;
}

/// Answers every question with Save or Save As, under a new name, and gives up when saving fails.
class CarefulUser : public QObject {
public:
    explicit CarefulUser(const QDir& folder) : folder_(folder) {}

    bool quit(Driver& driver) {
        driver.leaveDialogsAlone();
        qApp->installEventFilter(this);
        const bool hasClosed = driver.window().close();
        qApp->removeEventFilter(this);
        return hasClosed;
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (auto* dialog = qobject_cast<QDialog*>(watched); dialog != nullptr && event->type() == QEvent::Show) {
            QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
        }
        return false;
    }

    QStringList failures;
    bool givesUp = true; ///< Otherwise a failure leads to Save As.

private:
    void answer(QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            const bool hasFailed =
                (givesUp && box->text().contains("cannot be saved")) || box->button(QMessageBox::Save) == nullptr;
            if (hasFailed) {
                failures << box->text();
                dialog.reject();
            } else {
                box->button(QMessageBox::Save)->click();
            }
        } else if (qobject_cast<QFileDialog*>(&dialog) != nullptr) {
            const QString name = "saved" + QString::number(filesIn(folder_.path()).size());
            dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
            dialog.accept();
        }
    }

    QDir folder_;
};

/// The least that a kind of work can be: a set of words that saves itself.
class Words : public ide::Work {
public:
    Words(Driver& driver, const QString& file)
        : Work(driver.workbench().keeper(), "words", driver.workbench().keeper().addBar("words"), Saving::ByItself) {
        load(file);
    }

    void add(const QByteArray& word) {
        words_.insert(word);
        setChanged();
    }

private:
    QString suggestedName() const override { return "a.words"; }
    std::vector<FileType> fileTypes() const override { return {{"words", "Words"}}; }
    QByteArray toBytes(const QString& /*path*/) const override {
        return QByteArrayList(words_.begin(), words_.end()).join(' ');
    }

    void readFile() override {
        const QByteArrayList found = files::readBytes(path(), 20).split(' ');
        words_.insert(found.begin(), found.end());
    }

    std::set<QByteArray> words_;
};

} // namespace

/// Makes one kind of work, and waits to be killed.
class DoomedWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editAndWait() {
        qputenv("TENPRINT_HOME", qgetenv(doomedHome));
        Driver doomed;
        kindsOfWork()
            .at(qEnvironmentVariableIntValue(doomedKind))
            .edit(doomed, qEnvironmentVariable(doomedHome) + "/work", "MINE");
        QTest::qWait(120'000);
        QFAIL("It was not killed");
    }
};

/// Puts every kind of work through every mishap. In the end the user quits, and the work must be in a file.
class MishapsTest : public QObject {
    Q_OBJECT

    static void addEveryKind() {
        QTest::addColumn<int>("row");
        for (int row = 0; const KindOfWork& kind : kindsOfWork()) {
            QTest::newRow(kind.name) << row++;
        }
    }

    QDir folder() const { return home_->filePath("work"); }

    KindOfWork prepared() const {
        QFETCH(const int, row);
        KindOfWork kind = kindsOfWork().at(row);
        kind.prepare(folder());
        return kind;
    }

    bool isSaved(const QByteArray& word) const {
        auto saved = filesIn(home_->path());
        saved.removeIf([](auto file) { return file.key().startsWith(ide::SafetyCopies::folder()); });
        return anyHolds(saved, word);
    }

    void quitAndExpect(Driver& driver, const QByteArray& word) {
        const bool hasClosed = user_->quit(driver);
        QCOMPARE(user_->failures, QStringList());
        QVERIFY(hasClosed);
        QVERIFY(isSaved(word));
    }

    void expectAfterRestart(const QByteArray& word) {
        {
            Driver next;
            // Work that saves itself may have left nothing to offer.
            if (auto* offer = next.window().findChild<QPushButton*>("recover")) {
                offer->click();
            }
            next.screenshot(QString("recovered-") + QTest::currentDataTag());
            quitAndExpect(next, word);
        }
        QCOMPARE(filesIn(ide::SafetyCopies::folder()).keys(), QStringList());
    }

    QByteArray usualHome_ = qgetenv("TENPRINT_HOME");
    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<CarefulUser> user_;

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        QDir().mkpath(folder().path());
        qputenv("TENPRINT_HOME", home_->path().toLocal8Bit());
        user_ = std::make_unique<CarefulUser>(folder());
    }

    void cleanup() {
        user_.reset();
        qputenv("TENPRINT_HOME", usualHome_);
    }

    void everyKindHasARow() {
        Driver driver;
        const std::vector<KindOfWork> rows = kindsOfWork();
        for (const QString& kind : driver.workbench().keeper().kinds()) {
            QVERIFY2(std::ranges::count(rows, kind, &KindOfWork::name) == 1, qPrintable(kind));
        }
    }

    void theFrozenSafetyCopiesComeBack() {
        QDir().mkpath(ide::SafetyCopies::folder());
        for (const QString name : {"version-1-level.json", "version-2.json"}) {
            files::writeBytes(ide::SafetyCopies::folder() + '/' + name,
                              files::readBytes(sourcePath("tests/data/recovery/" + name), 100'000));
        }
        user_->givesUp = false;
        expectAfterRestart("OLDLEVEL");
        for (const char* word : {"PROGRAM", "NEWLEVEL", "TYPED", "ONDISK", "UNDONE"}) {
            QVERIFY2(isSaved(word), word);
        }
    }

    void aSafetyCopyThatLacksAnyFieldComesBackOrIsKept() {
        QJsonArray damaged;
        for (const QJsonValue work :
             ide::SafetyCopies::decode(files::readBytes(sourcePath("tests/data/recovery/version-2.json"), 100'000))) {
            for (const QString& field : work.toObject().keys()) {
                QJsonObject lacking = work.toObject();
                lacking.remove(field);
                damaged << lacking;
            }
        }
        for (const KindOfWork& kind : kindsOfWork()) {
            damaged << QJsonObject{{"kind", kind.name}, {"text", "DAMAGED"}};
        }
        QDir().mkpath(ide::SafetyCopies::folder());
        files::writeBytes(ide::SafetyCopies::folder() + "/left.json", ide::SafetyCopies::encode(damaged));
        Driver next;
        next.find<QPushButton>("recover").click();
        QVERIFY(next.find<ide::MessageBar>("recoveryWarning").text().contains("cannot be brought back"));
        for (const char* word : {"PROGRAM", "NEWLEVEL", "TYPED", "ONDISK", "UNDONE", "DAMAGED"}) {
            QVERIFY2(isInSafetyCopy(word), word);
        }
    }

    void workThatSavesItselfMergesAndNeverReplacesWhatItCannotRead() {
        const QString file = folder().filePath("a.words");
        const auto saved = [&] { return filesIn(folder().path()).value(file); };
        files::writeBytes(file, "a");
        Driver first;
        Words mine(first, file);
        {
            Driver second;
            Words theirs(second, file);
            mine.add("b");
            theirs.add("c");
            QTRY_COMPARE(saved(), "a b c");
        }
        mine.lookAtFile();
        const QByteArray tooLong(30, 'x');
        files::writeBytes(file, tooLong);
        mine.add("d");
        QTRY_VERIFY(mine.notices().text().contains("too large") && isInSafetyCopy("a b c d"));
        QCOMPARE(saved(), tooLong);
        QVERIFY(QFile::remove(file));
        QTRY_COMPARE(saved(), "a b c d");
        QCOMPARE(mine.notices().text(), "");
    }

    void aKill_data() { addEveryKind(); }
    void aKill() {
        QFETCH(const int, row);
        prepared();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedKind, QString::number(row));
        environment.insert(doomedHome, home_->path());
        const QTemporaryDir itsScratch;
        environment.insert("TMPDIR", itsScratch.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.setProcessChannelMode(QProcess::MergedChannels);
        doomed.start(QCoreApplication::applicationFilePath(), {});
        QVERIFY2(QTest::qWaitFor([this] { return isInSafetyCopy("MINE") || isSaved("MINE"); }, 30'000),
                 doomed.readAll());
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        expectAfterRestart("MINE");
    }

    void aLogout_data() { addEveryKind(); }
    void aLogout() {
        {
            const KindOfWork kind = prepared();
            Driver driver;
            kind.edit(driver, folder(), "MINE");
            // The session ends at once, and no window is closed.
            QVERIFY(QMetaObject::invokeMethod(qApp, "aboutToQuit"));
        }
#ifdef Q_OS_UNIX
        for (const QString& path : filesIn(ide::SafetyCopies::folder()).keys()) {
            for (const QString& each : {path, ide::SafetyCopies::folder()}) {
                QVERIFY(!QFile::permissions(each).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
            }
        }
#endif
        expectAfterRestart("MINE");
    }

#ifdef Q_OS_UNIX
    void aFullDisk_data() { addEveryKind(); }
    void aFullDisk() {
        const KindOfWork kind = prepared();
        const auto before = filesIn(folder().path());
        Driver driver;
        {
            const FullDisk full(3);
            kind.edit(driver, folder(), "MINE");
            QTRY_VERIFY(driver.find<ide::MessageBar>("recoveryWarning").text().contains("safety copy"));
            QVERIFY(!user_->quit(driver));
        }
        QCOMPARE(std::exchange(user_->failures, {}).size(), 1);
        QVERIFY(filesIn(folder().path()) == before);
        QTRY_VERIFY(isInSafetyCopy("MINE") || isSaved("MINE"));
        quitAndExpect(driver, "MINE");
    }
#endif

    void aSecondWindow_data() { addEveryKind(); }
    void aSecondWindow() {
        const KindOfWork kind = prepared();
        Driver first;
        kind.edit(first, folder(), "MINE");
        first.leaveDialogsAlone();
        QTRY_VERIFY(isInSafetyCopy("MINE") || isSaved("MINE"));
        {
            Driver second;
            QCOMPARE(second.find<ide::MessageBar>("recoveryOffer").text(), "");
            kind.edit(second, folder(), "THEIRS");
            quitAndExpect(second, "THEIRS");
        }
        quitAndExpect(first, "MINE");
        QVERIFY(isSaved("THEIRS"));
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    if (qEnvironmentVariableIsSet(doomedKind)) {
        tests.push_back(std::make_unique<DoomedWindow>());
    } else {
        tests.push_back(std::make_unique<MishapsTest>());
    }
    return tests;
}

} // namespace tenprint::tests

#include "mishaps_test.moc"
