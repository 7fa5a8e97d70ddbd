#include "app/ide/editor/source_view.h"

#include "app/ide/editor/document.h"
#include "app/ide/editor/text_changes.h"
#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"
#include "core/basic/editing.h"
#include "core/files/line_endings.h"
#include "core/maze/maze_language.h"

#include <QEvent>

#include <algorithm>

namespace tenprint::ide {
namespace {

int styleOf(TokenKind kind) {
    return static_cast<int>(kind) + 1;
}

/// Each half of a surrogate pair counts for half of the four bytes.
int utf8Length(QChar character) {
    if (character.unicode() < 0x80) {
        return 1;
    }
    return character.unicode() < 0x800 || character.isSurrogate() ? 2 : 3;
}

bool isContinuationByte(char byte) {
    return (byte & 0xc0) == 0x80;
}

} // namespace

SourceView::SourceView(LanguageId language, const QString& text, QWidget* parent)
    : QsciScintilla(parent), language_(language) {
    setUtf8(true);
    setEolMode(EolUnix);
    setFrameShape(QFrame::NoFrame);
    setWrapMode(WrapWord);
    setWrapIndentMode(language == LanguageId::Maze ? WrapIndentIndented : WrapIndentFixed);
    setWrapVisualFlags(WrapFlagNone, WrapFlagNone, 5);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setExtraAscent(1);
    setExtraDescent(1);
    setCaretWidth(2);
    setCaretLineVisible(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setIndentationGuides(language == LanguageId::Maze);
    send(SCI_SETMARGINLEFT, 0, 4);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);

    const QByteArray bytes = files::withLineFeeds(text).toUtf8();
    SendScintilla(SCI_APPENDTEXT, static_cast<uintptr_t>(bytes.size()), bytes.constData());
    send(SCI_EMPTYUNDOBUFFER);
    send(SCI_SETSAVEPOINT);

    connect(this, &QsciScintilla::textChanged, this, [this] {
        source_.reset();
        tokens_.reset();
        isLowerCaseListing_.reset();
    });
    connect(this, &QsciScintillaBase::SCN_STYLENEEDED, this, &SourceView::colorText);
    connect(this, &QsciScintillaBase::SCN_ZOOM, this, &SourceView::restyled);
    applyTheme();
}

int SourceView::send(unsigned int message, long first, long second) const {
    return static_cast<int>(SendScintilla(message, static_cast<unsigned long>(first), second));
}

const QString& SourceView::source() const {
    if (!source_) {
        // QsciScintilla::text() would stop at a zero byte, which a comment may hold.
        const auto* bytes = static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER));
        source_ = QString::fromUtf8(bytes, length());
    }
    return *source_;
}

const std::vector<Token>& SourceView::tokens() const {
    if (!tokens_) {
        tokens_ = languageOf(language_).tokenize(source());
    }
    return *tokens_;
}

QString SourceView::lineText(int line) const {
    if (line < 1 || line > lines()) {
        return {};
    }
    const int start = send(SCI_POSITIONFROMLINE, line - 1);
    const int end = send(SCI_GETLINEENDPOSITION, line - 1);
    return QString::fromUtf8(bytes(start, end).constData(), end - start);
}

QString SourceView::lineLabel(int line) const {
    if (language_ != LanguageId::Basic) {
        return QString::number(line);
    }
    const QString content = lineText(line).trimmed();
    const std::vector<Token> found = languageOf(language_).tokenize(content);
    if (found.empty() || found.front().kind != TokenKind::LineNumber) {
        return {};
    }
    return content.mid(found.front().start, found.front().length).trimmed();
}

bool SourceView::isLowerCaseListing() const {
    if (!isLowerCaseListing_) {
        isLowerCaseListing_ = language_ == LanguageId::Basic && listing::usesLowerCase(source());
    }
    return *isLowerCaseListing_;
}

bool SourceView::isInCode() const {
    const SourceSpan start = placeOf(send(SCI_GETSELECTIONSTART));
    // No keyword of BASIC has a Z in it, so the letter takes the kind of its surroundings.
    const QString probe = lineText(start.line).left(start.column - 1) + 'Z';
    const std::vector<Token> found = languageOf(language_).tokenize(probe);
    if (found.empty() || found.back().start + found.back().length != probe.size()) {
        return true;
    }
    const TokenKind kind = found.back().kind;
    return kind != TokenKind::String && kind != TokenKind::KeyName && kind != TokenKind::Comment;
}

std::optional<Word> SourceView::wordAt(int position) const {
    const int offset = offsetOf(position);
    const std::vector<Token>& all = tokens();
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < all.size() && all[index].start <= offset; ++index) {
        const int end = all[index].start + all[index].length;
        if (all[index].kind == TokenKind::Operator ? offset < end && !best : offset <= end) {
            best = index;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    const Token word = wholeWord(*best, offset);
    const SourceSpan place = placeOf(position);
    return Word{{{}, place.line, place.column - (offset - word.start), word.length},
                source().mid(word.start, word.length),
                word.kind};
}

Token SourceView::wholeWord(std::size_t index, int offset) const {
    const std::vector<Token>& all = tokens();
    const Token& token = all[index];
    // REM is colored as part of its remark.
    if (const QLatin1String rem("REM"); token.kind == TokenKind::Comment && offset < token.start + rem.size() &&
                                        QStringView(source()).mid(token.start).startsWith(rem, Qt::CaseInsensitive)) {
        return {token.start, static_cast<int>(rem.size()), TokenKind::Keyword};
    }
    // MAZE.FROM is three tokens.
    const QStringList vocabulary = languageOf(language_).vocabulary();
    for (std::size_t last = std::max<std::size_t>(index, 2); last < std::min(index + 3, all.size()); ++last) {
        const int start = all[last - 2].start;
        const int length = all[last].start + all[last].length - start;
        const QString joined = source().mid(start, length);
        if (joined.contains('.') && vocabulary.contains(joined, Qt::CaseInsensitive)) {
            return {start, length, TokenKind::Function};
        }
    }
    return token;
}

int SourceView::positionOf(int line, int column) const {
    if (line > lines()) {
        return length();
    }
    return send(SCI_POSITIONFROMLINE, std::max(line, 1) - 1) +
           lineText(line).left(std::max(column, 1) - 1).toUtf8().size();
}

SourceSpan SourceView::placeOf(int position) const {
    const int index = send(SCI_LINEFROMPOSITION, position);
    const int start = send(SCI_POSITIONFROMLINE, index);
    const int column = QString::fromUtf8(bytes(start, position).constData(), position - start).size();
    return {{}, index + 1, column + 1, 0};
}

int SourceView::offsetOf(int position) const {
    return source().size() == length() ? position : QString::fromUtf8(source().toUtf8().left(position)).size();
}

QPoint SourceView::pointBelow(int position) const {
    return {send(SCI_POINTXFROMPOSITION, 0, position), send(SCI_POINTYFROMPOSITION, 0, position) + textHeight(0)};
}

bool SourceView::hasRoomFor(qsizetype moreBytes) const {
    // Each line may be saved with CR LF.
    if (moreBytes <= 0 || length() + lines() + moreBytes <= maxDocumentBytes) {
        return true;
    }
    Q_EMIT tooLong();
    return false;
}

void SourceView::replaceRange(int start, int end, const QString& text) {
    const QByteArray replacement = text.toUtf8();
    send(SCI_SETTARGETRANGE, start, end);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(replacement.size()), replacement.constData());
}

void SourceView::replaceAll(const QString& text) {
    const QString oldText = source();
    const QString newText = files::withLineFeeds(text);
    if (newText == oldText) {
        return;
    }
    // Only the stretch that differs is replaced, so that folds and the view stay as they are.
    const QByteArray before = oldText.toUtf8();
    const QByteArray after = newText.toUtf8();
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (head > 0 && head < before.size() && isContinuationByte(before.at(head))) {
        --head;
    }
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                     before.rbegin();
    while (tail > 0 && isContinuationByte(before[before.size() - tail])) {
        --tail;
    }

    const SourceSpan place = cursorPlace();
    const int fromLineEnd = lineText(place.line).size() + 1 - place.column;
    const int firstShown = firstVisibleLine();
    beginUndoAction();
    replaceRange(head, before.size() - tail, QString::fromUtf8(after.sliced(head, after.size() - head - tail)));
    endUndoAction();
    const int line = LineMap(oldText, newText).follow(place.line).value_or(std::min(place.line, lines()));
    send(SCI_SETEMPTYSELECTION, positionOf(line, place.column == 1 ? 1 : lineText(line).size() + 1 - fromLineEnd));
    setFirstVisibleLine(firstShown);
}

void SourceView::moveCursorTo(const SourceSpan& span) {
    reveal(span);
    send(SCI_SETEMPTYSELECTION, positionOf(span.line, span.column));
    send(SCI_CHOOSECARETX);
}

void SourceView::reveal(const SourceSpan& span) {
    const int index = std::clamp(span.line, 1, lines()) - 1;
    if (send(SCI_GETLINEVISIBLE, index) == 0) {
        send(SCI_ENSUREVISIBLE, index);
    }
    const int start = positionOf(span.line, span.column);
    const int end = positionOf(span.line, span.column + span.length);
    if (pointBelow(start).y() < textHeight(0) || pointBelow(end).y() > viewport()->height()) {
        send(SCI_ENSUREVISIBLEENFORCEPOLICY, index);
        send(SCI_SCROLLRANGE, end, start);
    }
}

void SourceView::clearIndicator(Indicator indicator) {
    send(SCI_SETINDICATORCURRENT, static_cast<int>(indicator));
    send(SCI_INDICATORCLEARRANGE, 0, length());
}

void SourceView::addIndicator(Indicator indicator, const SourceSpan& span) const {
    const int lineLength = lineText(span.line).size();
    const int column = std::min(span.column, lineLength);
    addIndicator(indicator, positionOf(span.line, column), positionOf(span.line, column + std::max(span.length, 1)));
}

void SourceView::addIndicator(Indicator indicator, int start, int end) const {
    send(SCI_SETINDICATORCURRENT, static_cast<int>(indicator));
    send(SCI_INDICATORFILLRANGE, start, end - start);
}

void SourceView::changeEvent(QEvent* event) {
    // QsciScintilla's own handler repaints a view that is enabled again in the colors of the theme that it began with.
    QsciScintillaBase::changeEvent(event); // NOLINT(bugprone-parent-virtual-call)
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyTheme();
    }
}

void SourceView::applyTheme() {
    const QPalette& colors = palette();
    const QFont type = codeFont();
    SendScintilla(SCI_STYLESETFONT, static_cast<uintptr_t>(STYLE_DEFAULT), type.family().toUtf8().constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT, qRound(type.pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER}));
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, colors.color(QPalette::Active, QPalette::Text));
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colors.color(QPalette::Active, QPalette::Base));
    send(SCI_STYLECLEARALL);
    for (const auto& [kind, ink] : {std::pair{TokenKind::Keyword, Ink::Keyword},
                                    {TokenKind::Function, Ink::Function},
                                    {TokenKind::Number, Ink::Number},
                                    {TokenKind::LineNumber, Ink::LineNumber},
                                    {TokenKind::String, Ink::String},
                                    {TokenKind::KeyName, Ink::KeyName},
                                    {TokenKind::Comment, Ink::Comment}}) {
        SendScintilla(SCI_STYLESETFORE, styleOf(kind), ide::color(ink, colors));
    }
    send(SCI_STYLESETBOLD, styleOf(TokenKind::Keyword), 1);
    SendScintilla(SCI_STYLESETFORE, STYLE_INDENTGUIDE, colors.color(QPalette::Mid));
    setCaretForegroundColor(colors.color(QPalette::Active, QPalette::Text));
    setCaretLineBackgroundColor(colors.color(QPalette::AlternateBase));
    // A translucent selection also shows on top of the run's marks and of what was found.
    QColor selection = colors.color(QPalette::Link);
    selection.setAlpha(80);
    setSelectionBackgroundColor(selection);
    resetSelectionForegroundColor();
    applyIndicatorColors();
    Q_EMIT restyled();
}

void SourceView::applyIndicatorColors() {
    const auto define = [this](Indicator indicator, int shape, const QColor& tint) {
        const int number = static_cast<int>(indicator);
        send(SCI_INDICSETSTYLE, number, shape);
        SendScintilla(SCI_INDICSETFORE, number, tint);
        send(SCI_INDICSETUNDER, number, shape == INDIC_FULLBOX ? 1 : 0);
        send(SCI_INDICSETALPHA, number, 255);
        send(SCI_INDICSETOUTLINEALPHA, number, 255);
    };
    define(Indicator::Match, INDIC_FULLBOX, ide::color(Wash::Match, palette()));
    define(Indicator::CurrentStatement, INDIC_FULLBOX, ide::color(Wash::Current, palette()));
    define(Indicator::RunError, INDIC_FULLBOX, ide::color(Wash::Error, palette()));
    define(Indicator::Note, INDIC_DOTS, ide::color(Ink::Note, palette()));
    define(Indicator::Warning, INDIC_DASH, ide::color(Ink::Warning, palette()));
    define(Indicator::Error, INDIC_SQUIGGLE, ide::color(Ink::Error, palette()));
}

void SourceView::colorText() {
    // An edit can change how every other line is read, by tipping the balance of BASIC's two conventions for letter
    // case. Scintilla redraws only the bytes whose style differs.
    const QString& content = source();
    QByteArray characterStyles(content.size(), 0);
    for (const Token& token : tokens()) {
        const auto start = std::min<qsizetype>(token.start, content.size());
        std::fill_n(characterStyles.begin() + start, std::min<qsizetype>(token.length, content.size() - start),
                    static_cast<char>(styleOf(token.kind)));
    }
    QByteArray styles = characterStyles;
    if (content.size() != length()) {
        styles.clear();
        for (qsizetype index = 0; index < content.size(); ++index) {
            styles.append(utf8Length(content[index]), characterStyles.at(index));
        }
        styles = styles.leftJustified(length(), 0, true);
    }
    send(SCI_STARTSTYLING, 0);
    SendScintilla(SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()), styles.constData());
    if (language_ == LanguageId::Maze) {
        findFolds();
    }
}

void SourceView::findFolds() const {
    int index = 0;
    for (const maze::BlockLine& line : maze::blockStructure(source())) {
        const int depth = std::min(line.depth, SC_FOLDLEVELNUMBERMASK - SC_FOLDLEVELBASE);
        send(SCI_SETFOLDLEVEL, index++, (SC_FOLDLEVELBASE + depth) | (line.opens ? SC_FOLDLEVELHEADERFLAG : 0));
    }
}

} // namespace tenprint::ide
