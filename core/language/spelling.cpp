#include "core/language/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tenprint {

int editDistance(QStringView first, QStringView second) {
    std::vector<int> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    std::vector<int> twoAbove = row;
    for (qsizetype i = 1; i <= first.size(); ++i) {
        std::swap(twoAbove, above);
        std::swap(above, row);
        row[0] = static_cast<int>(i);
        for (qsizetype j = 1; j <= second.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

QString nearestName(const QString& name, const QStringList& candidates) {
    const QString folded = name.toCaseFolded();
    // A third of the letters may be wrong, and three at most.
    int best = std::min(static_cast<int>(folded.size()) / 3, 3) + 1;
    QString nearest;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - folded.size()) >= best) {
            continue;
        }
        if (const int distance = editDistance(folded, candidate.toCaseFolded()); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace tenprint
