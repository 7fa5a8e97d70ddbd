#include "app/ide/maze/generated_level_dialog.h"

#include "app/ide/maze/level_chooser.h"
#include "core/maze/level.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tenprint::ide {

namespace {

QSpinBox* newSideBox(const char* name, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(2, maze::Level::maxSide);
    box->setValue(value);
    return box;
}

} // namespace

QStringList generatorTitles() {
    return {LevelChooser::tr("Perfect maze (no loops)"), LevelChooser::tr("Braided maze (with loops)"),
            LevelChooser::tr("Keys and doors"), LevelChooser::tr("10 PRINT")};
}

QSize sizeOfGenerated(const QString& name) {
    const QSize size = maze::readSize(name.section(u':', 1));
    return size.isEmpty() ? QSize(12, 8) : size;
}

QString levelTitle(const QString& name) {
    const qsizetype kind = maze::generatorNames().indexOf(name.section(u':', 0, 0));
    if (kind < 0) {
        return name;
    }
    const QSize size = sizeOfGenerated(name);
    return QString("%1 %2×%3").arg(generatorTitles().at(kind).section(" (", 0, 0)).arg(size.width()).arg(size.height());
}

QString askForGeneratedLevel(QWidget& parent, const QString& name) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(LevelChooser::tr("Generated Level"));
    auto* kind = new QComboBox;
    kind->setObjectName("levelKind");
    kind->addItems(generatorTitles());
    kind->setCurrentIndex(std::max<int>(maze::generatorNames().indexOf(name.section(u':', 0, 0)), 0));
    QSpinBox* width = newSideBox("levelWidth", sizeOfGenerated(name).width());
    QSpinBox* height = newSideBox("levelHeight", sizeOfGenerated(name).height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(LevelChooser::tr("&Kind:"), kind);
    form->addRow(LevelChooser::tr("&Width:"), width);
    form->addRow(LevelChooser::tr("&Height:"), height);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    return maze::generatedName(maze::generatorNames().at(kind->currentIndex()), {width->value(), height->value()});
}

} // namespace tenprint::ide
