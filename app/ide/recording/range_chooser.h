#pragma once

#include "app/ide/recording/range_slider.h"
#include "core/debug/history.h"

class QDoubleSpinBox;

namespace tenprint::ide {

/// Chooses a part of a run, by dragging on its timeline or by typing times.
class RangeChooser : public QWidget {
    Q_OBJECT

public:
    /// The history must outlive the chooser, which seeks in it.
    RangeChooser(debug::History& history, debug::Position from, debug::Position to, QWidget* parent = nullptr);

    debug::Position from() const { return from_; }
    debug::Position to() const { return to_; }

Q_SIGNALS:
    /// The history is then at the end of the range that has moved.
    void changed();

private:
    QDoubleSpinBox* addTimeBox(RangeSlider::Handle handle, const QString& name, const QString& label);
    void moveHandle(RangeSlider::Handle handle, double cycle);
    double placeOf(debug::Position position) const;

    debug::History& history_;
    debug::Position from_;
    debug::Position to_;
    debug::Position last_;
    RangeSlider* slider_ = new RangeSlider;
    QDoubleSpinBox* fromBox_ = nullptr;
    QDoubleSpinBox* toBox_ = nullptr;
};

} // namespace tenprint::ide
