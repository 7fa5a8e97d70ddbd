#include "app/ide/panels/titled_panel.h"

#include <QBoxLayout>
#include <QLabel>

namespace tenprint::ide {

TitledPanel::TitledPanel(const QString& title, QWidget* content) : titleRow_(new QHBoxLayout) {
    auto* label = new QLabel(title);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    // As high as a control, so that titles line up whether or not they have one.
    label->setMinimumHeight(24);
    content->setAccessibleName(title);

    titleRow_->setContentsMargins(2, 0, 0, 0);
    titleRow_->setSpacing(8);
    titleRow_->addWidget(label);
    titleRow_->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(titleRow_);
    layout->addWidget(content, 1);
}

void TitledPanel::addControl(QWidget* control) {
    titleRow_->addWidget(control);
}

} // namespace tenprint::ide
