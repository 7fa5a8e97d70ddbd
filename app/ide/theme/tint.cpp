#include "app/ide/theme/tint.h"

#include <QApplication>
#include <QWidget>

namespace tenprint::ide {
namespace {

constexpr auto inkProperty = "tenprintInk";
constexpr auto washProperty = "tenprintWash";

void applyTints(QWidget& label) {
    QPalette colors;
    if (const QVariant ink = label.property(inkProperty); ink.isValid()) {
        colors.setColor(QPalette::WindowText, color(ink.value<Ink>(), QApplication::palette()));
    }
    if (const QVariant wash = label.property(washProperty); wash.isValid()) {
        colors.setColor(QPalette::Window, color(wash.value<Wash>(), QApplication::palette()));
    }
    label.setPalette(colors);
}

} // namespace

void tintText(QWidget& label, std::optional<Ink> ink) {
    label.setProperty(inkProperty, ink ? QVariant::fromValue(*ink) : QVariant());
    applyTints(label);
}

void tintBackground(QWidget& label, std::optional<Wash> wash) {
    label.setProperty(washProperty, wash ? QVariant::fromValue(*wash) : QVariant());
    label.setAutoFillBackground(wash.has_value());
    applyTints(label);
}

void renewTints(QWidget& widget) {
    if (widget.property(inkProperty).isValid() || widget.property(washProperty).isValid()) {
        applyTints(widget);
    }
}

} // namespace tenprint::ide
