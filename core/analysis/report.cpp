#include "core/analysis/report.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tenprint::analysis {

namespace {

constexpr int jsonVersion = 1;

QString barsText(const std::vector<Bin>& bins) {
    constexpr std::uint64_t longestBar = 40;
    std::uint64_t most = 1;
    for (const Bin& bin : bins) {
        most = std::max(most, bin.count);
    }
    QString text;
    for (const Bin& bin : bins) {
        const QString bar(static_cast<int>((bin.count * longestBar + most - 1) / most), u'#');
        text += QString("%1 %2").arg(bin.label(), 15).arg(bin.count, 10) + (bar.isEmpty() ? bar : ' ' + bar) + '\n';
    }
    return text;
}

QJsonArray tallyJson(const Tally& tally) {
    QJsonArray values;
    for (const auto& [value, count] : tally) {
        values.append(QJsonObject{{"value", value}, {"count", static_cast<qint64>(count)}});
    }
    return values;
}

QJsonObject endJson(const PathEnd& end) {
    constexpr std::array sides{"north", "east", "south", "west"};
    return {{"x", end.cell.x()}, {"y", end.cell.y()}, {"side", sides[static_cast<std::size_t>(end.side)]}};
}

QJsonObject pathJson(const Path& path) {
    constexpr std::array kinds{"solution", "open", "loop"};
    return {{"kind", kinds[static_cast<std::size_t>(path.kind)]},
            {"length", path.length},
            {"from", endJson(path.first)},
            {"to", endJson(path.last)}};
}

} // namespace

QStringList summaryLines(const PathMap& map) {
    const Measures measures = map.measures();
    const QSize size = map.maze().size();
    QStringList lines{QCoreApplication::translate("Laboratory", "Size: %1 × %2").arg(size.width()).arg(size.height()),
                      QCoreApplication::translate("Laboratory", "Paths: %1").arg(map.paths().size() - measures.loops)};
    for (const Property property : allProperties) {
        if (const std::optional<int> value = measures.value(property)) {
            lines += QCoreApplication::translate("Laboratory", "%1: %2").arg(titleOf(property)).arg(*value);
        }
    }
    if (const int gaps = map.maze().gaps(); gaps > 0) {
        lines += QCoreApplication::translate("Laboratory", "Other characters: %1").arg(gaps);
    }
    return lines;
}

QString tallyTitle(const Query& query, const SearchResult& result) {
    std::uint64_t counted = 0;
    for (const auto& [value, count] : result.tally) {
        counted += count;
    }
    return (counted == result.tried ? QCoreApplication::translate("Laboratory", "%1, in all the mazes tried")
                                    : QCoreApplication::translate("Laboratory", "%1, in the mazes that have one"))
        .arg(titleOf(query.property));
}

QString reportText(const PathMap& map) {
    QString text = summaryLines(map).join('\n') + "\n\n";
    const int solutions = map.measures().solutions;
    for (int path = 0; path < solutions; ++path) {
        text += map.describe(path) + (path + 1 < solutions ? "\n" : "\n\n");
    }
    return text + QCoreApplication::translate("Laboratory", "Lengths of paths and loops") + '\n' +
           barsText(doublingBins(map.lengths()));
}

QJsonObject reportJson(const PathMap& map) {
    QJsonArray paths;
    for (const Path& path : map.paths()) {
        paths.append(pathJson(path));
    }
    QJsonObject report{{"version", jsonVersion},
                       {"width", map.maze().size().width()},
                       {"height", map.maze().size().height()},
                       {"rows", QJsonArray::fromStringList(rowsOf(map.maze()))},
                       {"gaps", map.maze().gaps()},
                       {"paths", paths},
                       {"lengths", tallyJson(map.lengths())}};
    const Measures measures = map.measures();
    for (const Property property : allProperties) {
        const std::optional<int> value = measures.value(property);
        report[nameOf(property).replace('-', '_')] = value ? QJsonValue(*value) : QJsonValue();
    }
    return report;
}

QString reportText(const Query& query, const SearchResult& result, const std::optional<PathMap>& found) {
    QString text;
    if (found) {
        text = rowsOf(found->maze()).join('\n') + "\n\n" + summaryLines(*found).join('\n') + "\n\n";
    }
    text += result.summary(query) + '\n';
    return result.tally.empty() ? text : text + tallyTitle(query, result) + '\n' + barsText(evenBins(result.tally));
}

QJsonObject reportJson(const Query& query, const SearchResult& result, const std::optional<PathMap>& found) {
    return {{"version", jsonVersion},
            {"tried", static_cast<qint64>(result.tried)},
            {"fitting", static_cast<qint64>(result.fitting)},
            {"number", result.found ? QJsonValue(static_cast<qint64>(result.found->number)) : QJsonValue()},
            {"maze", found ? QJsonValue(reportJson(*found)) : QJsonValue()},
            {"property", nameOf(query.property)},
            {"distribution", tallyJson(result.tally)}};
}

} // namespace tenprint::analysis
