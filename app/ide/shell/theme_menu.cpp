#include "app/ide/shell/theme_menu.h"

#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"
#include "app/ide/workbench/workbench.h"

#include <QAction>
#include <QApplication>
#include <QSettings>

namespace tenprint::ide {
namespace {

constexpr auto darkKey = "theme/dark";
constexpr auto projectorKey = "theme/projector";

} // namespace

void installThemes(Workbench& workbench) {
    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& keys, bool on) {
        QAction* action = workbench.addCommand(name, text, keys, [] {});
        action->setCheckable(true);
        action->setChecked(on);
        return action;
    };
    const QSettings settings;
    // Until the user chooses, it follows the desktop.
    const QAction* dark = addSwitch("darkTheme", QApplication::translate("Themes", "&Dark Theme"), {},
                                    settings.value(darkKey, isDark(QApplication::palette())).toBool());
    const QAction* projector = addSwitch("projectorMode", QApplication::translate("Themes", "&Projector Mode"),
                                         Qt::CTRL | Qt::SHIFT | Qt::Key_P, settings.value(projectorKey).toBool());

    const auto apply = [dark, projector] { applyTheme({dark->isChecked(), projector->isChecked()}); };
    for (const auto& [action, key] : {std::pair{dark, darkKey}, {projector, projectorKey}}) {
        QObject::connect(action, &QAction::toggled, &workbench, [apply, setting = key](bool on) {
            QSettings().setValue(setting, on);
            apply();
        });
    }
    apply();
}

} // namespace tenprint::ide
