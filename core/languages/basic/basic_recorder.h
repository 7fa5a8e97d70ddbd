#pragma once

#include "core/classroom/recorder.h"

namespace tenprint::emulator {
class C64;
}

namespace tenprint::listing {

/// Tells a program's own output from the C64's by the statement that was running when each byte was printed.
class BasicRecorder final : public classroom::Recorder {
public:
    explicit BasicRecorder(debug::Machine& watched);
    ~BasicRecorder() override;
    Q_DISABLE_COPY_MOVE(BasicRecorder)

    bool beforeStep(debug::StatementId statement) override;
    classroom::Transcript transcript() override;
    QSet<QString> keywordsThatRan() const override;

private:
    void endStep();
    QStringList keywordsAt(debug::StatementId statement) const;

    const emulator::C64& computer_;
    std::string printed_;
    std::size_t sortedBytes_ = 0; ///< Of printed_.
    std::string own_;
    std::size_t firstReply_ = 0; ///< A place in own_.
    std::size_t lastReply_ = 0;  ///< Likewise.
    std::uint32_t keysUsed_ = 0;
    std::vector<bool> wentBack_; ///< By statement: the next step was one that had run before, and no later one.
};

} // namespace tenprint::listing
