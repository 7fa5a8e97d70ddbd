#include "app/ide/workbench/double_clicks.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>

namespace tenprint::ide {

namespace {

constexpr auto quickClicksProperty = "takesQuickClicks";

bool takesQuickClicks(const QAbstractButton& button) {
    for (const QWidget* each = &button; each != nullptr; each = each->parentWidget()) {
        if (each->property(quickClicksProperty).toBool() || qobject_cast<const QFileDialog*>(each) != nullptr) {
            return true;
        }
    }
    return button.autoRepeat();
}

class SecondClickFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonDblClick) {
            return false;
        }
        const auto* button = qobject_cast<QAbstractButton*>(watched);
        return button != nullptr && !takesQuickClicks(*button);
    }
};

} // namespace

void countDoubleClicksOnce(QObject& owner) {
    QCoreApplication::instance()->installEventFilter(new SecondClickFilter(&owner));
}

void takeQuickClicks(QWidget& widget) {
    widget.setProperty(quickClicksProperty, true);
}

} // namespace tenprint::ide
