#pragma once

#include "core/maze/syntax/module.h"

namespace tenprint::maze {

/// How a module can end.
struct Endings {
    bool returns = false;
    bool moves = false;
};

/// The ways through one module. Conditions may go either way, except in `WHILE 1`.
class Flow {
public:
    /// `endings` is by module number, and must be known for this module's callees.
    Flow(const Module& module, const std::vector<Endings>& endings);

    /// The statements that can come next without a move. The number of statements stands for the module's end.
    const std::vector<int>& after(int statement) const { return successors_[statement]; }
    bool canMove(int statement) const { return moves_[statement]; }
    bool isReached(int statement) const { return reached_[statement]; }
    Endings endings() const;
    int end() const { return static_cast<int>(successors_.size()) - 1; }

private:
    std::vector<int> successorsOf(int index, const std::vector<Endings>& endings) const;
    /// Where running off the end of a line leads.
    int fallTo(int index) const;

    const Module& module_;
    std::vector<std::vector<int>> successors_;
    std::vector<bool> moves_;
    std::vector<bool> reached_;
};

/// For modules that are linked and have no errors.
std::vector<Endings> findEndings(const std::vector<Module>& modules);

} // namespace tenprint::maze
