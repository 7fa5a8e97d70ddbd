#include "app/ide/editor/examples.h"

#include "app/ide/editor/document.h"

#include <QDirIterator>

#include <algorithm>

namespace tenprint::ide {
namespace {

/// "wall-follower.maze" gives "Wall Follower".
QString exampleTitle(const QString& fileName) {
    QStringList words = QFileInfo(fileName).completeBaseName().replace('_', '-').split('-', Qt::SkipEmptyParts);
    const QStringList minorWords{"a", "and", "in", "of", "the", "with"};
    for (QString& word : words) {
        if (&word == &words.front() || !minorWords.contains(word)) {
            word.front() = word.front().toUpper();
        }
    }
    return words.join(' ');
}

} // namespace

std::vector<Example> examples() {
    std::vector<Program> programs;
    QMap<QString, SourceFile> byName;
    for (QDirIterator files(":/examples", {"*.bas", "*.maze"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const LoadedDocument loaded = loadDocument(file.filePath());
        programs.push_back({loaded.document.language, {{file.fileName(), loaded.text}}, {}});
        byName[file.fileName().toCaseFolded()] = programs.back().files.front();
    }
    QStringList modules;
    for (Program& program : programs) {
        for (std::size_t next = 0; program.language == LanguageId::Maze && next < program.files.size(); ++next) {
            for (const QString& name : calledModules(program.files[next].text)) {
                if (byName.contains(name) && std::ranges::count(program.files, byName[name]) == 0) {
                    program.files.push_back(byName[name]);
                    modules.append(byName[name].name);
                }
            }
        }
    }
    std::vector<Example> found;
    for (const Program& program : programs) {
        if (const QString& name = program.files.front().name; !modules.contains(name)) {
            found.push_back({exampleTitle(name), program});
        }
    }
    std::ranges::sort(found, {}, &Example::title);
    return found;
}

} // namespace tenprint::ide
