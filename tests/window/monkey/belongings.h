#pragma once

#include <QStringList>
#include <QTemporaryDir>

class QFileDialog;

namespace tenprint::tests {

/// A folder of the monkey's own, with a file of each kind, a class's work and a course. It opens and saves nothing
/// else.
class Belongings {
public:
    Belongings();

    /// What could be chosen in the dialog. That includes what the monkey has saved.
    QStringList choicesFor(const QFileDialog& dialog) const;

private:
    void copy(const QString& source, const QString& folder = ".") const;

    const QTemporaryDir folder_;
};

} // namespace tenprint::tests
