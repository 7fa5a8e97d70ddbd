#include "tests/window/monkey/monkey.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/editor/documents/examples.h"
#include "core/workbook/lessons.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

namespace tenprint::tests {

namespace {

const QStringList linkSchemes{"file", "http", "https", "mailto"};
const QStringList typedWords{"1", "20", "-3", "0,5", "A", "count", "Ann Lee", "<b>%1&", "5 A=A+1", "A=1", "line 10"};

/// The same for the same thing in a dialog that is opened again.
QString nameOf(const QObject& thing) {
    const QObject* owner = thing.parent();
    while (owner != nullptr && !QByteArray(owner->metaObject()->className()).startsWith("tenprint")) {
        owner = owner->parent();
    }
    const auto classOf = [](const QObject* object) {
        return object == nullptr ? QString() : QString(object->metaObject()->className()).section(':', -1);
    };
    const bool hasLabel = thing.inherits("QAction") || thing.inherits("QAbstractButton");
    const QString label = hasLabel ? thing.property("text").toString() : thing.property("accessibleName").toString();
    return QStringList{classOf(owner), classOf(&thing), thing.objectName().isEmpty() ? label : thing.objectName()}.join(
        ' ');
}

/// With those of their menus, which may be filled only as they open.
QList<QAction*> usableAmong(const QList<QAction*>& actions) {
    QList<QAction*> usable;
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator() || action->objectName() == "quit") {
            continue;
        }
        if (QMenu* menu = action->menu()) {
            Q_EMIT menu->aboutToShow();
            usable << usableAmong(menu->actions());
        } else {
            usable << action;
        }
    }
    return usable;
}

QList<QWidget*> widgetsIn(const QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->size().isEmpty() || widget->window() != &window ||
               widget->inherits("QMenuBar") || widget->inherits("QScrollBar");
    });
    return widgets;
}

QList<QWidget*> controlsIn(const QWidget& window) {
    static constexpr std::array kinds{"QAbstractButton", "QAbstractItemView", "QComboBox", "QTabBar",
                                      "QLineEdit",       "QPlainTextEdit",    "QTextEdit", "QsciScintilla"};
    QList<QWidget*> controls = widgetsIn(window);
    controls.removeIf([](const QWidget* widget) {
        return !widget->isEnabled() ||
               std::ranges::none_of(kinds, [&](const char* kind) { return widget->inherits(kind); });
    });
    return controls;
}

void clickAt(const QWidget& widget, QPoint point) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), point));
}

void askForContextMenu(QWidget& widget, QPoint point) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
    QApplication::sendEvent(&widget, &event);
}

} // namespace

Monkey::Monkey(Driver& driver, quint32 seed) : driver_(driver), random_(seed) {
    driver.leaveDialogsAlone();
    for (const QString& scheme : linkSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    }
}

Monkey::~Monkey() {
    std::ranges::for_each(linkSchemes, QDesktopServices::unsetUrlHandler);
}

template <typename Thing>
Thing* Monkey::pickLittleUsed(const QList<Thing*>& things) {
    const qsizetype first = below(things.size());
    Thing* chosen = things[first];
    const bool isCurious = below(4) > 0;
    for (Thing* thing : things.mid(first) + things.first(first)) {
        if (const int used = uses_[nameOf(*thing)]; isCurious && used < uses_.value(nameOf(*chosen))) {
            chosen = thing;
        }
    }
    ++uses_[nameOf(*chosen)];
    if (qEnvironmentVariableIsSet("TENPRINT_MONKEY")) {
        qInfo() << remaining_ << nameOf(*chosen);
    }
    return chosen;
}

void Monkey::play(int actions) {
    for (remaining_ = actions; remaining_ > 0;) {
        act();
    }
}

void Monkey::act() {
    // If this action opens a dialog and waits for it, the timer takes over.
    QTimer inside;
    connect(&inside, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
            act();
        }
    });
    inside.start(5);
    --remaining_;
    if (QWidget* popup = QApplication::activePopupWidget()) {
        const QPointer<QWidget> closed = popup;
        popup->close();
        chooseFrom(closed != nullptr && remaining_ > 0 ? closed->actions() : QList<QAction*>());
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        useDialog(*dialog);
    } else {
        useWindow();
    }
    if (QApplication::activeModalWidget() == nullptr) {
        // Mostly it waits a little for marks, a quiz or a cause, or it would never see them.
        QThreadPool::globalInstance()->waitForDone(below(4) * 100);
        QTest::qWait(1);
    }
}

void Monkey::useWindow() {
    QWidget& window = windowToUse();
    const int choice = below(20);
    QList<QWidget*> unused = controlsIn(window);
    unused.removeIf([this](const QWidget* control) { return uses_.value(nameOf(*control)) > 0; });
    if (!unused.isEmpty() && below(4) > 0) {
        useControl(*pickLittleUsed(unused));
    } else if (&window != &driver_.window()) {
        choice < 2 ? static_cast<void>(window.close()) : useWidgetOf(window);
    } else if (choice < 2) {
        driver_.workbench().attempt([this] { openSomething(); });
    } else if (choice < 4) {
        driver_.workbench().runs().play();
    } else if (choice < 10) {
        chooseFrom(driver_.window().menuBar()->actions() + driver_.window().actions());
    } else {
        useWidgetOf(window);
    }
}

void Monkey::openSomething() {
    if (below(4) == 0) {
        driver_.press("welcomePage");
        return;
    }
    if (below(3) == 0) {
        driver_.workbench().editors().openProgram(pick(ide::examples()).program);
        return;
    }
    const QString lesson = pick(pick(workbook::builtInCourses()).lessons);
    ide::EditorTabs& editors = driver_.workbench().editors();
    editors.open(lesson);
    // What follows a passed lesson is out of reach of random keys.
    if (below(3) == 0 && editors.currentDocument() != ide::noDocument) {
        editors.replaceText(editors.currentDocument(), workbook::readLesson(lesson).original.solution.front().text);
    }
}

void Monkey::chooseFrom(const QList<QAction*>& actions) {
    if (const QList<QAction*> usable = usableAmong(actions); !usable.isEmpty()) {
        pickLittleUsed(usable)->trigger();
    }
}

void Monkey::useDialog(QDialog& dialog) {
    auto* question = qobject_cast<QInputDialog*>(&dialog);
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        answer(*files);
    } else if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
        pickLittleUsed(box->buttons())->click();
    } else if (remaining_ <= 0 || dialog.inherits("QPrintDialog") || below(12) == 0) {
        dialog.reject();
    } else if (question != nullptr) {
        question->setTextValue(pick(typedWords));
        question->accept();
    } else {
        useWidgetOf(dialog);
    }
}

void Monkey::answer(QFileDialog& dialog) {
    const QStringList choices = belongings_.choicesFor(dialog);
    if (choices.isEmpty() || remaining_ <= 0 || below(10) == 0) {
        dialog.reject();
    } else {
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(pick(choices));
        static_cast<QDialog&>(dialog).accept();
    }
}

void Monkey::useWidgetOf(QWidget& window) {
    const bool wantsControl = below(4) > 0;
    const QList<QWidget*> widgets = wantsControl ? controlsIn(window) : widgetsIn(window);
    const auto* tool = qobject_cast<QMainWindow*>(&window);
    if (tool != nullptr && tool != &driver_.window() && below(4) == 0) {
        chooseFrom(tool->menuBar()->actions());
    } else if (widgets.isEmpty()) {
        poke(window);
    } else if (wantsControl) {
        useControl(*pickLittleUsed(widgets));
    } else {
        poke(*pick(widgets));
    }
}

void Monkey::useControl(QWidget& control) {
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        button->click();
    } else if (auto* list = qobject_cast<QAbstractItemView*>(&control)) {
        useList(*list);
    } else if (auto* tabs = qobject_cast<QTabBar*>(&control)) {
        clickAt(control, tabs->tabRect(below(tabs->count() + 1)).center());
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        box->setFocus();
        QTest::keyClick(box, pick(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Home, Qt::Key_End}));
    } else {
        const QPointer<QWidget> field = &control;
        field->setFocus();
        for (const char key : pick(typedWords).toLatin1() + (below(2) == 0 ? "\r" : "")) {
            if (field != nullptr) {
                QTest::keyClick(field, key);
            }
        }
    }
}

void Monkey::useList(QAbstractItemView& list) {
    const QAbstractItemModel* model = list.model();
    if (model == nullptr || model->rowCount() == 0) {
        return;
    }
    const int row = below(model->rowCount());
    const QModelIndex index = model->index(row, below(std::max(model->columnCount(), 1)));
    list.scrollTo(index);
    const QPointer<QWidget> view = list.viewport();
    const QPoint point = list.visualRect(index).center();
    clickAt(*view, point);
    if (const int more = below(4); view != nullptr && view->isVisible() && more < 2) {
        more == 0 ? askForContextMenu(*view, point) : QTest::keyClick(&list, Qt::Key_Return);
    }
}

void Monkey::poke(QWidget& widget) {
    const QPoint point{below(widget.width()), below(widget.height())};
    if (below(4) == 0) {
        askForContextMenu(widget, point);
    } else if (below(2) == 0) {
        clickAt(widget, point);
    } else {
        widget.setFocus();
        constexpr std::array keys{Qt::Key_A,        Qt::Key_1,      Qt::Key_0,         Qt::Key_Space,
                                  Qt::Key_QuoteDbl, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete,
                                  Qt::Key_Down,     Qt::Key_Right,  Qt::Key_Escape};
        QTest::keyClick(widget.window()->windowHandle(), pick(keys));
    }
}

QWidget& Monkey::windowToUse() {
    QList<QWidget*> others = QApplication::topLevelWidgets();
    others.removeIf([this](const QWidget* window) {
        return !window->isVisible() || window->windowType() == Qt::ToolTip || window == &driver_.window();
    });
    std::ranges::sort(others, {}, [](const QWidget* window) { return QByteArray(window->metaObject()->className()); });
    return others.isEmpty() || below(3) == 0 ? driver_.window() : *pick(others);
}

} // namespace tenprint::tests
