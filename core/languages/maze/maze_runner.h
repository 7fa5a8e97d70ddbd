#pragma once

#include "core/classroom/grader.h"
#include "core/maze/maze_machine.h"

namespace tenprint::maze {

/// Runs a walker through each level of each case. It makes the levels only once.
class MazeRunner final : public classroom::Runner {
public:
    /// Throws UserError if a level cannot be used.
    explicit MazeRunner(const classroom::Assignment& assignment);

    void run(const Program& program, classroom::Effort effort, const Progress& progress,
             const Take& take) const override;
    std::vector<classroom::Case> casesWithLimits() const override { return cases_; }

private:
    using SharedProgram = std::shared_ptr<const CompiledProgram>;
    class Exam;

    struct Trial {
        std::size_t caseIndex = 0;
        SourceFile source;
        QString name;
        std::uint64_t seed = 1;
        std::shared_ptr<const Level> level;
    };

    /// The most that a solution needs for a trial.
    struct Needs {
        std::uint64_t moves = 0;
        std::uint64_t bumps = 0;
        std::uint64_t fullSearch = 0; ///< The moves of a walker that is orderly and unlucky.
    };

    /// Nothing if it fails.
    static std::optional<Needs> needsOf(const Program& source, const SharedProgram& solution, const Trial& trial,
                                        int tries);
    void takeLimitsFrom(const Program& solution);

    std::vector<classroom::Case> cases_;
    std::vector<Trial> trials_;
};

} // namespace tenprint::maze
