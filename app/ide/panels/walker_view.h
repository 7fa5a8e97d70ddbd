#pragma once

#include "core/debug/views.h"

#include <QWidget>

class QLabel;

namespace tenprint::ide {

class WalkerDrawing;

/// Where the walker is and where it is heading, in pictures and in words.
class WalkerView : public QWidget {
    Q_OBJECT

public:
    WalkerView();

    void display(const std::optional<debug::Walker>& walker);
    QString text() const;
    static QStringList describe(const debug::Walker& walker);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// The words fit themselves to the room instead.
    bool hasHeightForWidth() const override { return false; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWords();
    static QString describeHalf(const debug::Walker& walker);
    static QString list(const debug::Walker& walker, debug::Walker::Side side);

    WalkerDrawing* closeUp_;
    WalkerDrawing* compass_;
    QLabel* words_;
};

} // namespace tenprint::ide
