#include "app/ide/theme/theme.h"

#include "app/ide/theme/colors.h"
#include "app/ide/theme/tint.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>

namespace tenprint::ide {
namespace {

struct Tones {
    QRgb window = 0;
    QRgb base = 0;
    QRgb alternateBase = 0;
    QRgb button = 0;
    QRgb text = 0;
    QRgb faintText = 0;
    QRgb line = 0;
    QRgb highlight = 0;
};

Tones tonesOf(Theme theme) {
    if (theme.dark && theme.projector) {
        return {0x1c1c1c, 0x000000, 0x141414, 0x333333, 0xffffff, 0xb4b4b4, 0xc0c0c0, 0x2a62d4};
    }
    if (theme.dark) {
        return {0x2b2e35, 0x1c1e23, 0x25282e, 0x393d46, 0xe8eaee, 0x9299a5, 0x535965, 0x3569cf};
    }
    if (theme.projector) {
        return {0xf4f4f4, 0xffffff, 0xf1f1f1, 0xffffff, 0x000000, 0x5a5a5a, 0x404040, 0x0b3fb0};
    }
    return {0xf0f1f4, 0xffffff, 0xf5f6f9, 0xf7f8fa, 0x1b1e24, 0x717885, 0xbfc4cd, 0x2f63d0};
}

/// Fusion, with more room in tool tips, menus that scroll, check boxes and separators that show in the dark, and no red
/// button on every tab.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ToolTipLabelFrameWidth ? 5 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Menu_Scrollable: return 1;
        // They go by a button's role and not by its words, so Replace would get a reassuring green one.
        case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator &&
            item->text.isEmpty()) {
            constexpr int inset = 5;
            painter->fillRect(item->rect.left() + inset, item->rect.center().y(), item->rect.width() - 2 * inset, 1,
                              item->palette.mid());
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == PE_IndicatorTabClose) {
            drawCross(option, painter);
        } else if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && button != nullptr &&
                   isDark(option->palette)) {
            // Fusion's outline is a darker shade of the window's color.
            QStyleOptionButton outlined = *button;
            outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::WindowText));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

private:
    static void drawCross(const QStyleOption* option, QPainter* painter) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF box = QRectF(option->rect).adjusted(2, 2, -2, -2);
        if (option->state.testFlag(State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option->palette.mid());
            painter->drawRoundedRect(box, 3, 3);
        }
        const QRectF cross = box.adjusted(4.5, 4.5, -4.5, -4.5);
        painter->setPen(QPen(option->palette.windowText(), 1.3, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(cross.topLeft(), cross.bottomRight());
        painter->drawLine(cross.topRight(), cross.bottomLeft());
        painter->restore();
    }
};

/// The desktop's type, as it was before any theme changed it.
QFont desktopFont() {
    constexpr auto property = "tenprintDesktopFont";
    if (!qApp->property(property).isValid()) {
        qApp->setProperty(property, QApplication::font());
    }
    return qApp->property(property).value<QFont>();
}

qreal pointSizeOf(const QFont& font) {
    return font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF();
}

} // namespace

QPalette paletteOf(Theme theme) {
    const Tones tones = tonesOf(theme);
    QPalette palette(QColor(tones.button), QColor(tones.window));
    palette.setColor(QPalette::Base, tones.base);
    palette.setColor(QPalette::AlternateBase, tones.alternateBase);
    palette.setColor(QPalette::ToolTipBase, tones.base);
    palette.setColor(QPalette::ToolTipText, tones.text);
    palette.setColor(QPalette::PlaceholderText, tones.faintText);
    palette.setColor(QPalette::Mid, tones.line);
    palette.setColor(QPalette::Highlight, tones.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, tones.text);
        palette.setColor(QPalette::Disabled, role, tones.faintText);
    }
    palette.setColor(QPalette::Disabled, QPalette::Highlight, tones.faintText);
    // Fusion embosses disabled text with this, which smears it.
    palette.setColor(QPalette::Disabled, QPalette::Light, tones.window);
    palette.setColor(QPalette::Link, color(Ink::Note, palette));
    palette.setColor(QPalette::LinkVisited, color(Ink::Note, palette));
    return palette;
}

void applyTheme(Theme theme) {
    QFont font = desktopFont();
    // The platforms' own styles do not follow a palette.
    if (dynamic_cast<ThemeStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new ThemeStyle);
    }
    if (theme.projector) {
        font.setPointSizeF(pointSizeOf(font) * 1.4);
    }
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setFont(font);
    QToolTip::setPalette(paletteOf(theme));
    for (QWidget* widget : QApplication::allWidgets()) {
        renewTints(*widget);
        // A widget with a style sheet keeps the colors that it had when the sheet was set.
        if (const QString sheet = widget->styleSheet(); !sheet.isEmpty()) {
            widget->setStyleSheet({});
            widget->setStyleSheet(sheet);
        }
    }
}

QFont codeFont() {
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(":/fonts/TenprintMono-Bold.ttf");
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/fonts/TenprintMono.ttf"));
    }();
    QFont font(families);
    font.setPointSizeF(pointSizeOf(QApplication::font()) * 1.15);
    return font;
}

} // namespace tenprint::ide
