#include "core/classroom/collection.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/language/launch.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDirIterator>

#include <archive.h>
#include <archive_entry.h>

#include <map>

namespace tenprint::classroom {

namespace {

constexpr qint64 largestCollection = 200'000'000;
constexpr int mostEntries = 20'000;

class Collector {
    Q_DECLARE_TR_FUNCTIONS(Collector)

public:
    explicit Collector(QString path) : path_(std::move(path)) {}

    std::vector<Collected> collect() {
        if (QFileInfo(path_).isDir()) {
            readFolder();
        } else {
            readZip();
        }
        std::vector<Collected> found;
        for (const auto& [name, file] : files_) {
            if (!isModule(name)) {
                found.push_back(interpret(name));
            }
        }
        if (found.empty()) {
            throw UserError(
                tr("%1 holds no submissions. They are files that end in %2.").arg(path_, ".handin, .bas, .prg, .maze"));
        }
        QCollator alphabet;
        alphabet.setCaseSensitivity(Qt::CaseInsensitive);
        std::ranges::stable_sort(found, alphabet, [](const Collected& one) { return one.submission.student; });
        return found;
    }

private:
    struct File {
        QByteArray bytes;
        QString problem;
    };

    static bool isWanted(const QString& name) {
        // macOS adds a hidden twin of each file to a ZIP file.
        const QFileInfo file(name);
        return QStringList{"handin", "bas", "prg", "maze"}.contains(file.suffix().toLower()) &&
               !file.fileName().startsWith('.');
    }

    void add(const QString& name, const std::function<QByteArray()>& read) {
        if (++entries_ > mostEntries || bytes_ > largestCollection) {
            throw UserError(tr("%1 is too large. The limits are %L2 files and %L3 bytes.")
                                .arg(path_)
                                .arg(mostEntries)
                                .arg(largestCollection));
        }
        if (isWanted(name)) {
            try {
                files_[name].bytes = read();
            } catch (const UserError& error) {
                files_[name].problem = error.message();
            }
        }
    }

    void readFolder() {
        for (QDirIterator entries(path_, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            const QString file = entries.next();
            add(QDir(path_).relativeFilePath(file), [&] {
                QByteArray bytes = files::readBytes(file, largestSubmission);
                bytes_ += bytes.size();
                return bytes;
            });
        }
    }

    void readZip() {
        const QByteArray packed = files::readBytes(path_, largestCollection);
        const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
        // By the central directory, so that passing over an entry never means unpacking it.
        archive_read_support_format_zip_seekable(zip.get());
        int status = archive_read_open_memory(zip.get(), packed.constData(), packed.size());
        archive_entry* entry = nullptr;
        while (status >= ARCHIVE_WARN && (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF &&
               status >= ARCHIVE_WARN) {
            const char* utf8 = archive_entry_pathname_utf8(entry);
            const QString name = QString::fromUtf8(utf8 != nullptr ? utf8 : archive_entry_pathname(entry));
            add(QDir::cleanPath(name), [&] { return unpack(zip.get()); });
        }
        if (status != ARCHIVE_EOF) {
            throw UserError(tr("%1 is neither a folder nor a ZIP file that can be read.").arg(path_));
        }
    }

    /// The size that an entry claims is not trusted.
    QByteArray unpack(archive* zip) {
        QByteArray bytes;
        std::array<char, 0x10000> chunk{};
        while (const la_ssize_t length = archive_read_data(zip, chunk.data(), chunk.size())) {
            if (length < 0) {
                throw UserError(tr("This file cannot be unpacked. It is damaged, or needs a password."));
            }
            bytes.append(chunk.data(), length);
            bytes_ += length;
            if (bytes.size() > largestSubmission) {
                throw UserError(tr("This file is too large. The limit is %L1 bytes.").arg(largestSubmission));
            }
        }
        return bytes;
    }

    static QString mainBeside(const QString& name) { return QDir::cleanPath(QFileInfo(name).path() + "/main.maze"); }

    bool isModule(const QString& name) const {
        return name.endsWith(".maze", Qt::CaseInsensitive) && name != mainBeside(name) &&
               files_.contains(mainBeside(name));
    }

    Collected interpret(const QString& name) const {
        const QFileInfo file(name);
        const QString folder = file.path().section('/', -1);
        const QString byPath = folder == "."              ? file.completeBaseName()
                               : name == mainBeside(name) ? folder
                                                          : folder + '/' + file.completeBaseName();
        Collected result{name, {}, files_.at(name).problem};
        try {
            if (result.problem.isEmpty()) {
                result.submission = file.suffix().toLower() == "handin" ? parseSubmission(files_.at(name).bytes)
                                                                        : Submission{.program = programAt(name)};
            }
        } catch (const UserError& error) {
            result.problem = error.message();
        }
        if (result.submission.student.isEmpty()) {
            result.submission.student = byPath;
        }
        return result;
    }

    Program programAt(const QString& name) const {
        Program program = decodeProgram(QFileInfo(name).fileName(), files_.at(name).bytes);
        if (name == mainBeside(name)) {
            for (const auto& [other, file] : files_) {
                if (mainBeside(other) == name && isModule(other)) {
                    program.files.push_back({QFileInfo(other).fileName(), files::decodeText(file.bytes)});
                }
            }
        }
        return program;
    }

    QString path_;
    std::map<QString, File> files_;
    int entries_ = 0;
    qint64 bytes_ = 0;
};

} // namespace

std::vector<Collected> collect(const QString& path) {
    return Collector(path).collect();
}

} // namespace tenprint::classroom
