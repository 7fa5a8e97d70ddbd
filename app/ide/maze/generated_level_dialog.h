#pragma once

#include <QSize>
#include <QStringList>

class QWidget;

namespace tenprint::ide {

/// Translated, in the order of maze::generatorNames().
QStringList generatorTitles();
/// A generated level in plain words. Any other name stays as it is.
QString levelTitle(const QString& name);

/// The size in a name such as `keyed:30x20`, or else the usual one.
QSize sizeOfGenerated(const QString& name);

/// Asks for a kind and a size, and starts from those of `name`. Returns the level's name, or nothing if canceled.
QString askForGeneratedLevel(QWidget& parent, const QString& name);

} // namespace tenprint::ide
