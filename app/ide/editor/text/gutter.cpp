#include "app/ide/editor/text/gutter.h"

#include "app/ide/editor/text/source_view.h"
#include "app/ide/editor/text/text_changes.h"
#include "app/ide/theme/colors.h"
#include "core/screen/blend.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tenprint::ide {
namespace {

enum Margin { SymbolMargin, NumberMargin, HeatMargin, FoldMargin, MarginCount };
enum Marker { BreakpointMarker, SpecialBreakpointMarker, CurrentMarker, ErrorMarker };

constexpr int firstHeatStyle = 40;
constexpr int heatLevels = 5;

/// Each marker has a shape of its own, drawn on a square of 16 units.
QImage markerImage(Marker marker, int size, const QPalette& palette) {
    QImage image(size, size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 16.0, size / 16.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe0, 0x35, 0x35));
    switch (marker) {
    case BreakpointMarker: painter.drawEllipse(QPointF(8, 8), 5.5, 5.5); break;
    case SpecialBreakpointMarker: painter.drawPolygon(QPolygonF({{8, 1}, {15, 8}, {8, 15}, {1, 8}})); break;
    case CurrentMarker:
        painter.setPen(QPen(QColor(0x4a, 0x3a, 0x00), 0.9));
        painter.setBrush(QColor(0xff, 0xcf, 0x24));
        painter.drawPolygon(QPolygonF({{2, 6}, {8, 6}, {8, 3}, {14, 8}, {8, 13}, {8, 10}, {2, 10}}));
        break;
    case ErrorMarker:
        painter.setPen(QPen(color(Ink::Error, palette), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(4, 4, 12, 12);
        painter.drawLine(12, 4, 4, 12);
        break;
    }
    return image;
}

/// At most five characters: 99999, 100k, 25M.
QString shortCount(quint64 count) {
    if (count < 100'000) {
        return QString::number(count);
    }
    const QString prefixes = "kMGTPE";
    int prefix = 0;
    for (count /= 1000; count >= 10'000; count /= 1000) {
        ++prefix;
    }
    return QString::number(count) + prefixes[prefix];
}

} // namespace

Gutter::Gutter(SourceView& view) : QObject(&view), view_(view) {
    view.setMarginType(SymbolMargin, QsciScintilla::SymbolMargin);
    view.setMarginMarkerMask(SymbolMargin, (1 << (ErrorMarker + 1)) - 1);
    view.setMarginType(NumberMargin, QsciScintilla::NumberMargin);
    view.setMarginMarkerMask(NumberMargin, 0);
    view.setMarginType(HeatMargin, QsciScintilla::TextMarginRightJustified);
    for (const int margin : {SymbolMargin, NumberMargin, HeatMargin}) {
        view.setMarginSensitivity(margin, true);
        view.send(QsciScintilla::SCI_SETMARGINCURSORN, margin, QsciScintilla::SC_CURSORARROW);
    }
    if (view.language().has(Ability::Blocks)) {
        view.setFolding(QsciScintilla::BoxedFoldStyle, FoldMargin);
    }

    // One change, such as an Undo, can come as several edits, and only the text after the last of them counts.
    afterEdit_.setSingleShot(true);
    connect(&afterEdit_, &QTimer::timeout, this, &Gutter::followEdits);
    connect(&view, &QsciScintilla::textChanged, this, [this] {
        afterEdit_.start(0);
        marksDisturbed_.fill(true);
    });
    connect(&view, &QsciScintilla::marginClicked, this, [this](int, int index) { Q_EMIT clicked(index + 1); });
    connect(&view, &SourceView::restyled, this, &Gutter::applyTheme);
    view.viewport()->installEventFilter(this);
    applyTheme();
}

bool Gutter::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The second click would take away the breakpoint that the first has set.
    return event->type() == QEvent::MouseButtonDblClick && holds(static_cast<QMouseEvent*>(event)->pos().x());
}

const std::vector<Breakpoint>& Gutter::breakpoints() {
    if (afterEdit_.isActive()) {
        followEdits();
    }
    return breakpoints_;
}

std::optional<Breakpoint> Gutter::breakpointOn(int line) {
    const auto found = std::ranges::find(breakpoints(), line, &Breakpoint::line);
    return found == breakpoints_.end() ? std::nullopt : std::optional(*found);
}

void Gutter::addBreakpoint(int id, int line) {
    breakpoints();
    breakpoints_.push_back({.id = id, .line = line});
    drawBreakpoints();
    Q_EMIT breakpointsChanged();
}

void Gutter::removeBreakpoint(int id) {
    breakpoints();
    if (std::erase_if(breakpoints_, [id](const Breakpoint& breakpoint) { return breakpoint.id == id; }) > 0) {
        drawBreakpoints();
        Q_EMIT breakpointsChanged();
    }
}

void Gutter::setBreakpointSpecial(int id, bool special) {
    breakpoints();
    if (const auto found = std::ranges::find(breakpoints_, id, &Breakpoint::id); found != breakpoints_.end()) {
        found->special = special;
        drawBreakpoints();
    }
}

void Gutter::setMark(RunPointer mark, const std::optional<SourceSpan>& span) {
    const auto index = static_cast<std::size_t>(mark);
    const bool wasDisturbed = std::exchange(marksDisturbed_.at(index), false);
    if (std::exchange(marks_.at(index), span) == span && !wasDisturbed) {
        return;
    }
    const bool isError = mark == RunPointer::Error;
    const Indicator indicator = isError ? Indicator::RunError : Indicator::CurrentStatement;
    const Marker marker = isError ? ErrorMarker : CurrentMarker;
    view_.clearIndicator(indicator);
    view_.send(QsciScintilla::SCI_MARKERDELETEALL, marker);
    if (span) {
        view_.addIndicator(indicator, *span);
        view_.send(QsciScintilla::SCI_MARKERADD, span->line - 1, marker);
    }
}

void Gutter::setHeat(const QMap<int, quint64>& counts, quint64 hottest) {
    if (counts == heat_ && hottest == hottest_) {
        return;
    }
    heat_ = counts;
    hottest_ = hottest;
    view_.clearMarginText();
    for (const auto [line, count] : counts.asKeyValueRange()) {
        if (count > 0 && line >= 1 && line <= view_.lines()) {
            const int level = std::lround((heatLevels - 1) * std::log(count) / std::log(std::max<quint64>(hottest, 2)));
            view_.setMarginText(line - 1, shortCount(count), firstHeatStyle + level);
        }
    }
    fitWidths();
}

bool Gutter::holds(int x) const {
    for (int margin = 0; margin < MarginCount; ++margin) {
        x -= view_.marginWidth(margin);
    }
    return x < 0;
}

void Gutter::applyTheme() {
    const QPalette& palette = view_.palette();
    const QColor paper = palette.color(QPalette::AlternateBase);
    view_.setMarginsBackgroundColor(paper);
    view_.setMarginsForegroundColor(color(Ink::Comment, palette));
    view_.setFoldMarginColors(paper, paper);
    for (const int marker : {QsciScintilla::SC_MARKNUM_FOLDER, QsciScintilla::SC_MARKNUM_FOLDEROPEN}) {
        view_.SendScintilla(QsciScintilla::SCI_MARKERSETFORE, marker, paper);
        view_.SendScintilla(QsciScintilla::SCI_MARKERSETBACK, marker, color(Ink::Comment, palette));
    }
    const qreal ratio = view_.devicePixelRatioF();
    view_.send(QsciScintilla::SCI_RGBAIMAGESETSCALE, qRound(100 * ratio));
    for (const Marker marker : {BreakpointMarker, SpecialBreakpointMarker, CurrentMarker, ErrorMarker}) {
        QImage image = markerImage(marker, qRound(view_.textHeight(0) * ratio), palette);
        image.setDevicePixelRatio(ratio);
        view_.markerDefine(image, marker);
    }
    const QColor hot = isDark(palette) ? QColor(0xa8, 0x44, 0x0c) : QColor(0xff, 0x9d, 0x52);
    for (int level = 0; level < heatLevels; ++level) {
        view_.SendScintilla(QsciScintilla::SCI_STYLESETBACK, firstHeatStyle + level,
                            screen::blend(paper, hot, static_cast<float>(level + 1) / heatLevels));
    }
    fitWidths();
}

void Gutter::fitWidths() {
    const auto fit = [this](Margin margin, bool shown, qsizetype digits) {
        const QByteArray widest(digits, '9');
        const auto width = view_.SendScintilla(QsciScintilla::SCI_TEXTWIDTH,
                                               static_cast<uintptr_t>(QsciScintilla::STYLE_LINENUMBER), widest.data());
        view_.setMarginWidth(margin, shown ? static_cast<int>(width) + 6 : 0);
    };
    view_.setMarginWidth(SymbolMargin, view_.textHeight(0) + 2);
    fit(NumberMargin, !view_.language().has(Ability::NumberedLines),
        QString::number(std::max(view_.lines(), 10)).size());
    fit(HeatMargin, hottest_ > 0, 5);
}

void Gutter::followEdits() {
    afterEdit_.stop();
    fitWidths();
    if (breakpoints_.empty()) {
        return;
    }
    const LineMap map(textOfBreakpoints_, view_.source());
    std::vector<Breakpoint> moved;
    for (Breakpoint breakpoint : breakpoints_) {
        const auto line = map.follow(breakpoint.line);
        if (line && std::ranges::count(moved, *line, &Breakpoint::line) == 0) {
            breakpoint.line = *line;
            moved.push_back(breakpoint);
        }
    }
    const bool changed = moved != breakpoints_;
    breakpoints_ = moved;
    drawBreakpoints();
    if (changed) {
        Q_EMIT breakpointsChanged();
    }
}

void Gutter::drawBreakpoints() {
    std::ranges::sort(breakpoints_, {}, &Breakpoint::line);
    textOfBreakpoints_ = view_.source();
    view_.markerDeleteAll(BreakpointMarker);
    view_.markerDeleteAll(SpecialBreakpointMarker);
    for (const Breakpoint& breakpoint : breakpoints_) {
        view_.markerAdd(breakpoint.line - 1, breakpoint.special ? SpecialBreakpointMarker : BreakpointMarker);
    }
}

} // namespace tenprint::ide
