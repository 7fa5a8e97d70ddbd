#include "core/analysis/report.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

QJsonObject mazeJson(const PathMap& map) {
    QJsonObject report{{"version", jsonVersion},
                       {"width", map.maze().size().width()},
                       {"height", map.maze().size().height()},
                       {"rows", QJsonArray::fromStringList(rowsOf(map.maze()))},
                       {"gaps", map.maze().gaps()},
                       {"paths", QJsonArray()},
                       {"lengths", tallyJson(map.lengths())}};
    const Measures measures = map.measures();
    for (const Property property : allProperties) {
        const std::optional<int> value = measures.value(property);
        report[nameOf(property).replace('-', '_')] = value ? QJsonValue(*value) : QJsonValue();
    }
    return report;
}

QString endJson(const PathEnd& end) {
    return QStringLiteral(R"({"side":"%1","x":%2,"y":%3})")
        .arg(maze::nameOf(end.side), QString::number(end.cell.x()), QString::number(end.cell.y()));
}

/// The paths go in as text, because as JSON objects those of the largest maze would take a gigabyte.
QString jsonWithPaths(const QJsonObject& report, const std::vector<Path>& paths) {
    constexpr std::array kinds{u"solution", u"open", u"loop"};
    constexpr QStringView opening = uR"("paths":[)";
    const QString rest = QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n';
    const qsizetype place = paths.empty() ? 0 : rest.indexOf(opening) + opening.size();
    QString text = rest.first(place);
    for (const Path& path : paths) {
        text += QStringLiteral(R"({"from":%1,"kind":"%2","length":%3,"to":%4},)")
                    .arg(endJson(path.first), QStringView(kinds[static_cast<std::size_t>(path.kind)]),
                         QString::number(path.length), endJson(path.last));
    }
    text.chop(1);
    text += rest.sliced(place);
    return text;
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

QString reportJson(const PathMap& map) {
    return jsonWithPaths(mazeJson(map), map.paths());
}

QString reportText(const Query& query, const SearchResult& result, const std::optional<PathMap>& found) {
    QString text;
    if (found) {
        text = rowsOf(found->maze()).join('\n') + "\n\n" + summaryLines(*found).join('\n') + "\n\n";
    }
    text += result.summary(query) + '\n';
    return result.tally.empty() ? text : text + tallyTitle(query, result) + '\n' + barsText(evenBins(result.tally));
}

QString reportJson(const Query& query, const SearchResult& result, const std::optional<PathMap>& found) {
    const QJsonObject report{
        {"version", jsonVersion},
        {"tried", static_cast<qint64>(result.tried)},
        {"fitting", static_cast<qint64>(result.fitting)},
        {"number", result.found ? QJsonValue(static_cast<qint64>(result.found->number)) : QJsonValue()},
        {"maze", found ? QJsonValue(mazeJson(*found)) : QJsonValue()},
        {"property", nameOf(query.property)},
        {"distribution", tallyJson(result.tally)}};
    return jsonWithPaths(report, found ? found->paths() : std::vector<Path>());
}

} // namespace tenprint::analysis
