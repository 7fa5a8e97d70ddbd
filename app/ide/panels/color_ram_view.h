#pragma once

#include "app/ide/panels/cell_view.h"

namespace tenprint::ide {

/// Each cell's color, whatever character it holds. The cursor keys point at cells.
class ColorRamView : public CellView {
    Q_OBJECT

public:
    ColorRamView();

    void display(const debug::Screen& screen);
    QSize sizeHint() const override;

protected:
    QRectF cellArea() const override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace tenprint::ide
