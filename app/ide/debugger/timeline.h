#pragma once

#include "app/ide/debugger/survey_feed.h"
#include "core/debug/breakpoint_survey.h"

#include <QSlider>

namespace tenprint::ide {

/// The whole run by the machine's clock, with what happened marked. Dragging it seeks, and with Shift it selects.
class Timeline : public QSlider {
    Q_OBJECT

public:
    explicit Timeline(RunController& runs);

    void refresh();
    QSize sizeHint() const override;
    std::vector<debug::Mark> marks() const;
    int xOf(debug::Position position) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect track() const;
    double fractionOf(debug::Position position) const;
    std::optional<debug::Mark> markNear(int x) const;
    void seekTo(double fraction);
    void dragTo(int x);
    void select(debug::Position one, debug::Position other);

    RunController& runs_;
    SurveyFeed<debug::BreakpointSurvey> hits_;
    bool isSelecting_ = false;
    std::optional<debug::Position> selectionAnchor_;
};

} // namespace tenprint::ide
