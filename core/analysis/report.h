#pragma once

#include "core/analysis/paths.h"
#include "core/analysis/search.h"

#include <QStringList>

namespace tenprint::analysis {

/// The measures, the solutions and the histogram of lengths, for the command line.
QString reportText(const PathMap& map);
/// The same as one line of JSON, with every path and the maze itself. docs/laboratory.md lists the fields.
QString reportJson(const PathMap& map);

/// `found` is the maze of the result, if it has one.
QString reportText(const Query& query, const SearchResult& result, const std::optional<PathMap>& found);
QString reportJson(const Query& query, const SearchResult& result, const std::optional<PathMap>& found);

/// A translated line each for the size and the measures.
QStringList summaryLines(const PathMap& map);
/// The translated title of the histogram of a search.
QString tallyTitle(const Query& query, const SearchResult& result);

} // namespace tenprint::analysis
