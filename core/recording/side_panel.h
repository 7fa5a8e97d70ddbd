#pragma once

#include "core/debug/machine.h"
#include "core/recording/canvas.h"

#include <QCoreApplication>
#include <QHash>

namespace tenprint::recording {

struct Sections {
    bool code = false;
    bool variables = false;
    bool walker = false;

    bool any() const { return code || variables || walker; }
    bool operator==(const Sections&) const = default;
};

/// The running code, the variables and the walker, beside the screen. It remembers the frame before, so that the
/// code scrolls only when it must, and changed variables stand out.
class SidePanel {
    Q_DECLARE_TR_FUNCTIONS(SidePanel)

public:
    static constexpr QSize size{336, debug::Picture::height};

    SidePanel(Sections sections, QPoint topLeft) : sections_(sections), topLeft_(topLeft) {}

    /// Give a `time`, in hundredths of a second, for frames that come too fast to be read. The text then changes about
    /// five times a second, and the code scrolls at most once, which also makes the GIF many times smaller.
    void paint(const debug::Machine& machine, Canvas& canvas, std::optional<int> time);

private:
    /// A piece of a source line that fits the panel's width.
    struct CodeRow {
        int line = 1;
        int column = 1;
        std::u32string text;
    };

    QPoint placeOf(int row, int column = 0) const;
    void paintTitle(Canvas& canvas, int row, const QString& title) const;
    void wrap(const SourceFile& file);
    void scrollTo(const SourceSpan& span, int rows);
    /// Returns whether that shows other code.
    bool follow(const Program& program, const std::optional<SourceSpan>& span, int rows);
    void paintCode(const debug::Machine& machine, Canvas& canvas, int rows, std::optional<int> time);
    void paintVariables(const debug::Machine& machine, Canvas& canvas, int firstRow, int rows);
    void paintWalker(const debug::Machine& machine, Canvas& canvas, int firstRow) const;

    Sections sections_;
    QPoint topLeft_;
    SourceFile file_;
    std::vector<CodeRow> code_;
    int firstCodeRow_ = 0;
    std::optional<int> paintedAt_;
    std::optional<int> scrolledAt_;
    std::uint64_t movesPainted_ = 0;
    std::optional<QHash<QString, QString>> lastValues_;
};

} // namespace tenprint::recording
