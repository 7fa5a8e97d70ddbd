#include "app/ide/help/manual_window.h"

#include "app/ide/help/manual.h"
#include "app/ide/help/manual_browser.h"
#include "app/ide/workbench/double_clicks.h"
#include "app/ide/workbench/screen_fit.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace tenprint::ide {

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent, Qt::Window),
      search_(new QLineEdit(this)),
      list_(new QListWidget(this)),
      browser_(new ManualBrowser(this)) {
    setWindowTitle(tr("Tenprint Manual"));
    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the manual"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("manualList");
    list_->setAccessibleName(tr("Pages and search results"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    browser_->setAccessibleName(tr("Manual"));
    auto* back = new QPushButton(tr("&Back"), this);
    takeQuickClicks(*back);
    back->setObjectName("manualBack");
    back->setAutoDefault(false);
    back->setShortcut(QKeySequence::Back);

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0);
    grid->addWidget(search_, 0, 1);
    grid->addWidget(list_, 1, 0, 1, 2);
    grid->addWidget(browser_, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 5);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    connect(back, &QPushButton::clicked, browser_, &ManualBrowser::goBack);
    connect(browser_, &ManualBrowser::moved, this, [this, back] {
        back->setEnabled(browser_->canGoBack());
        markCurrentPage();
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(search_, &QLineEdit::returnPressed, this, [this] { list_->setCurrentRow(0); });
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            browser_->showLink(item->data(Qt::UserRole).toString());
        }
    });
    fillList();
    resizeWithinScreen(*this, {940, 640});
}

void ManualWindow::showLink(const QString& link) {
    browser_->showLink(link);
    browser_->setFocus();
}

void ManualWindow::fillList() {
    const QSignalBlocker blocker(list_);
    list_->clear();
    const QString wanted = search_->text().trimmed();
    int headingMatches = 0;
    const auto addEntry = [this](int row, const QString& text, const QString& link) {
        list_->insertItem(row, text);
        list_->item(row)->setData(Qt::UserRole, link);
    };
    for (const QString& page : manualPages()) {
        const std::vector<ManualSection> sections = sectionsOf(page);
        const QString title = sections.empty() ? page : sections.front().heading;
        if (wanted.isEmpty()) {
            addEntry(list_->count(), title, page);
            continue;
        }
        for (const ManualSection& section : sections) {
            const bool inHeading = section.heading.contains(wanted, Qt::CaseInsensitive);
            if (inHeading || section.body.contains(wanted, Qt::CaseInsensitive)) {
                addEntry(inHeading ? headingMatches++ : list_->count(), tr("%1 (%2)").arg(section.heading, title),
                         section.link());
            }
        }
    }
    if (list_->count() == 0) {
        addEntry(0, tr("Nothing was found."), manualContentsPage);
        list_->item(0)->setFlags(Qt::NoItemFlags);
    }
    markCurrentPage();
}

void ManualWindow::markCurrentPage() {
    const QSignalBlocker blocker(list_);
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->data(Qt::UserRole).toString() == browser_->page()) {
            list_->setCurrentRow(row);
        }
    }
}

} // namespace tenprint::ide
