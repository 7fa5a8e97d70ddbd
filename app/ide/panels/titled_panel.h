#pragma once

#include <QWidget>

class QHBoxLayout;

namespace tenprint::ide {

/// A title row, with room for a few controls, above a panel's content.
class TitledPanel : public QWidget {
    Q_OBJECT

public:
    TitledPanel(const QString& title, QWidget* content);

    void addControl(QWidget* control);

private:
    QHBoxLayout* titleRow_;
};

} // namespace tenprint::ide
