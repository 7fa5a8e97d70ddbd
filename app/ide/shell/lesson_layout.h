#pragma once

#include "app/ide/classroom/lesson_tabs.h"

#include <QTimer>

class QSplitter;

namespace tenprint::ide {

class ExtraPanels;
class PanelArea;

/// Gives the lesson in front the panels that it uses, and an editor as wide as its program. Without a lesson the window
/// is as the user had it, and only those sizes come back in the next session.
class LessonLayout : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QSplitter* page;       ///< The lesson, once there has been one, and then `columns`.
        QSplitter* columns;    ///< `editorRows` and `panels`.
        QSplitter* editorRows; ///< The editor and `extras`.
        PanelArea* panels;
        ExtraPanels* extras;
    };

    /// It belongs to the page.
    LessonLayout(LessonTabs& lessons, const Parts& parts);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rememberSizes(QSplitter* splitter);
    void follow();
    void followLanguage(const Language& language);
    void noteHowItWasLeft();
    void arrangeFor(const OpenLesson& open);
    void arrangeAsUsual();
    void showPanels(const QStringList& names) const;
    void fit();
    /// Returns the width that the editor has got.
    int divideWidth(int editorWidth) const;

    LessonTabs& lessons_;
    Parts parts_;
    DocumentId shown_ = noDocument;
    /// As each lesson was left, and under `noDocument` the window without one.
    QMap<DocumentId, QStringList> panelsOf_;
    QMap<QSplitter*, QByteArray> usualSizes_;
    bool isForLevels_ = false;
    bool otherShowsColors_ = false;
    double typeScale_ = 1;
    QTimer fitSoon_;
};

} // namespace tenprint::ide
