#pragma once

#include "core/debug/views.h"

#include <QWidget>

namespace tenprint::ide {

/// A square drawing of the walker, in units where the widget reaches from −1 to 1 each way.
class WalkerDrawing : public QWidget {
    Q_OBJECT

public:
    enum class Kind {
        CloseUp, ///< The walker's cell, with its walls and the side of the diagonal that the walker is on.
        Compass,
    };

    explicit WalkerDrawing(Kind kind);

    void display(const std::optional<debug::Walker>& walker);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCloseUp(QPainter& painter) const;
    void paintCompass(QPainter& painter) const;

    Kind kind_;
    std::optional<debug::Walker> walker_;
};

} // namespace tenprint::ide
