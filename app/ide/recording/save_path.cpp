#include "app/ide/recording/save_path.h"

#include <QFileDialog>

namespace tenprint::ide {

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind) {
    const QString extension = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, suggestion, QString("%1 (*.%2)").arg(kind, extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace tenprint::ide
