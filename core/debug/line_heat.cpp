#include "core/debug/line_heat.h"

#include <algorithm>

namespace tenprint::debug {

class LineHeat::Counter : public Observer {
public:
    Counter(LineHeat& heat, const History& run) : heat_(heat), run_(run) {}

    bool beforeStep(StatementId statement) override {
        if (epoch_ != run_.programEpoch()) {
            followProgram();
        }
        if (statement >= byStatement_.size()) {
            byStatement_.resize(statement + 1);
        }
        quint64*& count = byStatement_[statement];
        if (count == nullptr) {
            const auto span = run_.machine().spanOf(statement);
            count = span ? &heat_.byPlace_[{span->file, span->line, span->column}] : &elsewhere_;
        }
        ++*count;
        return false;
    }

private:
    void followProgram() {
        epoch_ = run_.programEpoch();
        byStatement_.clear();
        if (Program program = run_.machine().program(); program != heat_.program_) {
            heat_.program_ = std::move(program);
            heat_.byPlace_.clear();
        }
    }

    LineHeat& heat_;
    const History& run_;
    std::optional<std::uint64_t> epoch_;
    std::vector<quint64*> byStatement_;
    quint64 elsewhere_ = 0;
};

void LineHeat::extend(History& run, const Progress& progress) {
    Counter counter(*this, run);
    replay(run, counter, progress);
}

QMap<QString, QMap<int, quint64>> LineHeat::counts() const {
    QMap<QString, QMap<int, quint64>> byLine;
    for (const auto& [place, count] : byPlace_) {
        quint64& most = byLine[std::get<0>(place)][std::get<1>(place)];
        most = std::max(most, count);
    }
    return byLine;
}

} // namespace tenprint::debug
