#pragma once

#include "tests/window/driver.h"
#include "tests/window/monkey/belongings.h"

#include <QMap>
#include <QRandomGenerator>

class QAbstractItemView;

namespace tenprint::tests {

/// Clicks and types at random, but likes best what it has used least. It acts from a timer, so that it goes on inside
/// modal dialogs and menus.
class Monkey : public QObject {
    Q_OBJECT

public:
    Monkey(Driver& driver, quint32 seed);
    ~Monkey() override;

    void play(int actions);
    /// For each command and control that it has seen, how often it has used it.
    const QMap<QString, int>& uses() const { return uses_; }

private Q_SLOTS:
    /// No browser or file manager opens.
    void ignoreLink(const QUrl& /*link*/) {}

private:
    void act();
    void useWindow();
    void openSomething();
    void chooseFrom(const QList<QAction*>& actions);
    void useDialog(QDialog& dialog);
    void answer(QFileDialog& dialog);
    void useWidgetOf(QWidget& window);
    void useControl(QWidget& control);
    void useList(QAbstractItemView& list);
    void poke(QWidget& widget);
    QWidget& windowToUse();

    int below(qsizetype bound) { return random_.bounded(static_cast<int>(bound)); }
    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[below(std::ssize(items))];
    }
    template <typename Thing>
    Thing* pickLittleUsed(const QList<Thing*>& things);

    Driver& driver_;
    QRandomGenerator random_;
    const Belongings belongings_;
    QMap<QString, int> uses_;
    int remaining_ = 0;
};

} // namespace tenprint::tests
