#include "app/ide/panels/walker_view.h"

#include "app/ide/panels/walker_drawing.h"
#include "app/ide/workbench/readable_text.h"
#include "core/debug/wording.h"
#include "core/maze/level.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace tenprint::ide {

using debug::Direction;
using debug::Walker;

WalkerView::WalkerView()
    : closeUp_(new WalkerDrawing(WalkerDrawing::Kind::CloseUp)),
      compass_(new WalkerDrawing(WalkerDrawing::Kind::Compass)),
      words_(new QLabel) {
    setObjectName("walker");
    setFocusPolicy(Qt::TabFocus);
    offerToScreenReaders(*this, {.text = [this] { return text(); },
                                 .characterRect = [this](int /*offset*/) { return words_->geometry(); }});
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // The words change at every move, and must not push the panels around.
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    words_->setObjectName("walkerWords");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(10);
    layout->addWidget(closeUp_);
    layout->addWidget(compass_);
    layout->addWidget(words_, 1);
}

void WalkerView::display(const std::optional<Walker>& walker) {
    closeUp_->display(walker);
    compass_->display(walker);
    words_->setEnabled(walker.has_value());
    words_->setText(walker ? describe(*walker).join('\n')
                           : tr("When the program moves a walker, you can follow it here."));
    fitWords();
}

QSize WalkerView::sizeHint() const {
    return minimumSizeHint().expandedTo(closeUp_->sizeHint());
}

QSize WalkerView::minimumSizeHint() const {
    return {closeUp_->minimumWidth() + fontMetrics().horizontalAdvance(u'0') * 17, fontMetrics().lineSpacing() * 5};
}

void WalkerView::paintEvent(QPaintEvent* /*event*/) {
    if (hasFocus()) {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(words_->geometry().adjusted(-4, 0, 2, -1));
    }
}

void WalkerView::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    // The words say all that the pictures do, so where room is short the pictures give way.
    const int forPictures = width() - fontMetrics().horizontalAdvance(u'0') * 22;
    compass_->setVisible(forPictures >= closeUp_->sizeHint().width() + compass_->sizeHint().width());
    closeUp_->setMaximumWidth(std::max(forPictures - 14, closeUp_->minimumWidth()));
    layout()->activate();
    fitWords();
}

void WalkerView::fitWords() {
    if (!isVisible()) {
        return;
    }
    QFont type = font();
    const auto isTooHigh = [&] {
        const QRect room(0, 0, words_->width(), 0);
        return QFontMetrics(type).boundingRect(room, Qt::TextWordWrap, words_->text()).height() > height();
    };
    while (isTooHigh() && type.pointSizeF() > font().pointSizeF() * 0.65) {
        type.setPointSizeF(type.pointSizeF() * 0.93);
    }
    QFont sized;
    sized.setPointSizeF(type.pointSizeF());
    words_->setFont(type == font() ? QFont() : sized);
}

QString WalkerView::text() const {
    return words_->text();
}

QStringList WalkerView::describe(const Walker& walker) {
    QStringList lines{tr("At column %1, row %2.").arg(walker.cell.x()).arg(walker.cell.y())};
    if (walker.arrival) {
        const std::array origins{tr("It came from the south."), tr("It came from the west."),
                                 tr("It came from the north."), tr("It came from the east.")};
        lines << origins[static_cast<std::size_t>(*walker.arrival)];
    }
    if (walker.heading) {
        const std::array headings{tr("Heading north (up)."), tr("Heading east (right)."), tr("Heading south (down)."),
                                  tr("Heading west (left).")};
        lines << (walker.bumped ? tr("Bump! It tried to go %1.").arg(debug::nameOf(*walker.heading))
                                : headings[static_cast<std::size_t>(*walker.heading)]);
    }
    if (walker.diagonal != Walker::Diagonal::None && walker.half) {
        lines << describeHalf(walker);
    }
    if (const QString doors = list(walker, Walker::Side::Door); !doors.isEmpty()) {
        lines << tr("Locked door: %1.").arg(doors);
    }
    if (const QString walls = list(walker, Walker::Side::Wall);
        !walls.isEmpty() && walker.diagonal == Walker::Diagonal::None) {
        lines << tr("Walls: %1.").arg(walls);
    }
    if (walker.hasKey) {
        lines << tr("It has a key.");
    }
    if (walker.aheadOfScreen) {
        lines << tr("The variables have moved on, but the screen has not yet.");
    }
    return lines;
}

QString WalkerView::describeHalf(const Walker& walker) {
    const bool above =
        walker.half == Direction::North || maze::joinedSide(walker.diagonal, *walker.half) == Direction::North;
    const QString wall = walker.diagonal == Walker::Diagonal::Falling ? "╲" : "╱";
    return (above ? tr("It is above the wall %1.") : tr("It is below the wall %1.")).arg(wall);
}

QString WalkerView::list(const Walker& walker, Walker::Side side) {
    QStringList names;
    for (const Direction direction : maze::allDirections) {
        if (walker.sides[static_cast<std::size_t>(direction)] == side) {
            names << debug::nameOf(direction);
        }
    }
    return names.join(", ");
}

} // namespace tenprint::ide
