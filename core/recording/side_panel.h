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

/// The most that any frame has to show.
struct PanelNeeds {
    int codeRows = 0;
    int variables = 0;
    int variableColumns = 0;
    bool hasWalker = false;
    std::vector<SourceFile> measured;

    void include(const debug::Machine& machine, Sections sections);
};

/// The running code, and the facts: the variables and the walker. It remembers the frame before, so that the
/// code scrolls only when it must, and changed variables stand out.
class SidePanel {
    Q_DECLARE_TR_FUNCTIONS(SidePanel)

public:
    static constexpr int fullWidth = 336;

    SidePanel(Sections sections, const PanelNeeds& needs, int factsWidth);

    /// Give a `time`, in hundredths of a second, for frames that come too fast to be read. The text then changes about
    /// five times a second, and the code scrolls at most once, which also makes the GIF many times smaller.
    /// Returns whether it has painted.
    bool paint(const debug::Machine& machine, std::optional<int> time);

    /// Either has no height if there is nothing to show in it.
    const Canvas& code() const { return codeCanvas_; }
    const Canvas& facts() const { return facts_; }

private:
    /// A piece of a source line that fits the panel's width.
    struct CodeRow {
        int line = 1;
        int column = 1;
        std::u32string text;
    };

    void wrap(const SourceFile& file);
    void scrollTo(const SourceSpan& span, int rows);
    /// Returns whether that shows other code.
    bool follow(const Program& program, const std::optional<SourceSpan>& span, int rows);
    void paintCode(const debug::Machine& machine, std::optional<int> time);
    void paintVariables(const debug::Machine& machine);
    void paintWalker(const debug::Machine& machine);

    int codeRows_;
    int factColumns_;
    bool showsWalker_;
    int slotsInRow_ = 1;
    int variableRows_ = 0; ///< With their title.
    Canvas codeCanvas_;
    Canvas facts_{{0, 0}};
    SourceFile file_;
    bool isMainFile_ = true;
    std::vector<CodeRow> code_;
    int firstCodeRow_ = 0;
    std::optional<int> paintedAt_;
    std::optional<int> scrolledAt_;
    std::uint64_t movesPainted_ = 0;
    std::uint64_t stepPainted_ = 0;
    std::optional<QHash<QString, QString>> lastValues_;
};

} // namespace tenprint::recording
