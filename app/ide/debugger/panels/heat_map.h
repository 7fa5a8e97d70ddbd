#pragma once

#include "app/ide/debugger/run/survey_feed.h"
#include "core/debug/line_heat.h"

class QAction;

namespace tenprint::ide {

class Workbench;

/// Shows in the editor's margin how often each line has run, while it is switched on.
class HeatMap : public QObject {
    Q_OBJECT

public:
    explicit HeatMap(Workbench& workbench);

private:
    void show();

    Workbench& workbench_;
    SurveyFeed<debug::LineHeat> feed_;
    QAction* action_;
    int shownIn_ = 0;
};

} // namespace tenprint::ide
