#pragma once

class QObject;
class QWidget;

namespace tenprint::ide {

/// For as long as `owner` lives, a double click on any button is one click. Children double-click everything.
void countDoubleClicksOnce(QObject& owner);
/// Exempts a button that is pressed again and again, or all the buttons within a widget.
void takeQuickClicks(QWidget& widget);

} // namespace tenprint::ide
