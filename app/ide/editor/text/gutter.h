#pragma once

#include "app/ide/editor/text/margin_marks.h"
#include "core/language/source.h"

#include <QMap>
#include <QTimer>

#include <array>

namespace tenprint::ide {

class SourceView;

/// The margins of a view and what they show: line numbers, breakpoints, the run's marks, heat and folds.
class Gutter : public QObject {
    Q_OBJECT

public:
    explicit Gutter(SourceView& view);

    /// In the order of their lines, and without a file name.
    const std::vector<Breakpoint>& breakpoints();
    std::optional<Breakpoint> breakpointOn(int line);
    void addBreakpoint(int id, int line);
    void removeBreakpoint(int id);
    void setBreakpointSpecial(int id, bool special);

    void setMark(RunPointer mark, const std::optional<SourceSpan>& span);
    /// Counts by line. `hottest` is the highest in the whole program, and 0 hides the margin.
    void setHeat(const QMap<int, quint64>& counts, quint64 hottest);
    quint64 heatOf(int line) const { return heat_.value(line); }

    /// Whether a distance from the viewport's left edge is in the margins.
    bool holds(int x) const;

Q_SIGNALS:
    void clicked(int line);
    void breakpointsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyTheme();
    void fitWidths();
    void followEdits();
    void drawBreakpoints();

    SourceView& view_;
    std::vector<Breakpoint> breakpoints_;
    QString textOfBreakpoints_; ///< The text whose lines `breakpoints_` refers to.
    QTimer afterEdit_;
    std::array<std::optional<SourceSpan>, 2> marks_;
    std::array<bool, 2> marksDisturbed_{}; ///< An edit may have moved or removed what was drawn.
    QMap<int, quint64> heat_;
    quint64 hottest_ = 0;
};

} // namespace tenprint::ide
