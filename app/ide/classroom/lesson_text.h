#pragma once

#include <QTextBrowser>

namespace tenprint::ide {

/// Shows Markdown that anyone may have written: no HTML, no pictures, and no links that open anything.
class LessonText : public QTextBrowser {
    Q_OBJECT

public:
    LessonText();

    void display(const QString& markdown);

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyleBlocks();

    QString markdown_;
};

} // namespace tenprint::ide
