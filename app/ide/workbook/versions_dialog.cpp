#include "app/ide/workbook/versions_dialog.h"

#include "app/ide/editor/text/source_view.h"
#include "app/ide/workbench/screen_fit.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

#include <algorithm>

namespace tenprint::ide {

VersionsDialog::VersionsDialog(QWidget& parent, const QString& title, std::vector<workbook::Version> versions,
                               Program present)
    : QDialog(&parent),
      versions_(std::move(versions)),
      present_(std::move(present)),
      list_(new QListWidget),
      files_(new QTabWidget),
      restore_(new QPushButton(tr("Bring This One Back"))) {
    setObjectName("versionsDialog");
    setWindowTitle(tr("Earlier Versions: %1").arg(title));
    list_->setObjectName("versions");
    list_->setAccessibleName(tr("Versions"));
    list_->setSpacing(2);
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const workbook::Version& version : versions_) {
        list_->addItem(describe(version) + '\n' +
                       QLocale().toString(QDateTime::fromMSecsSinceEpoch(version.time), QLocale::ShortFormat));
    }
    files_->setTabBarAutoHide(true);
    restore_->setObjectName("restoreVersion");
    restore_->setEnabled(false);
    auto* advice =
        new QLabel(tr("Each time you press Check, your program is kept here. Bringing one back loses nothing."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(restore_, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::currentRowChanged, this, &VersionsDialog::showChosen);

    auto* columns = new QHBoxLayout;
    columns->addWidget(list_, 1);
    columns->addWidget(files_, 2);
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(advice);
    rows->addLayout(columns, 1);
    rows->addWidget(buttons);
    const auto other = std::ranges::find_if(versions_, [this](const auto& version) { return !isPresent(version); });
    list_->setCurrentRow(other == versions_.end() ? 0 : static_cast<int>(other - versions_.begin()));
    resizeWithinScreen(*this, {860, 480});
}

const Program& VersionsDialog::chosen() const {
    return versions_.at(list_->currentRow()).program;
}

/// The main file's name does not count, since a teacher's tab has the student's name in it.
bool VersionsDialog::isPresent(const workbook::Version& version) const {
    return std::ranges::equal(version.program.files, present_.files, {}, &SourceFile::text, &SourceFile::text);
}

QString VersionsDialog::describe(const workbook::Version& version) const {
    QString occasion;
    switch (version.occasion) {
    case workbook::Occasion::Left: occasion = tr("Not checked"); break;
    case workbook::Occasion::Replaced: occasion = tr("Before it was replaced"); break;
    case workbook::Occasion::Parallel: occasion = tr("Changed in two places"); break;
    case workbook::Occasion::NotYet: occasion = "✗ " + tr("Not yet right"); break;
    case workbook::Occasion::PassedHarder: occasion = "★ " + tr("Passed the harder task"); break;
    case workbook::Occasion::Passed: occasion = "✓ " + tr("Passed"); break;
    }
    return isPresent(version) ? tr("%1 (in the editor)").arg(occasion) : occasion;
}

void VersionsDialog::showChosen() {
    while (files_->count() > 0) {
        delete files_->widget(0);
    }
    const Program& program = chosen();
    for (const SourceFile& file : program.files) {
        auto* view = new SourceView(*program.language, file.text, files_);
        view->setObjectName("versionText");
        view->setAccessibleName(file.name);
        view->setReadOnly(true);
        view->setMarginWidth(1, 0);
        files_->addTab(view, QString(file.name).replace('&', "&&"));
    }
    restore_->setEnabled(!isPresent(versions_.at(list_->currentRow())));
}

} // namespace tenprint::ide
