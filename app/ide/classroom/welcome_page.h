#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QListWidget;
class QPushButton;

namespace tenprint::ide {

class Workbench;

/// Leads to the lessons, the examples, a new program and the recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Lessons are not opened as files, since their folder is no place for the next file dialog to start in.
    WelcomePage(Workbench& workbench, std::function<void(const QString& path)> openLesson);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QString& text, std::function<void()> command);
    QListWidget* addList(const QString& name, const QString& title);
    void addHeading(QListWidget& list, const QString& text);
    void addItem(QListWidget& list, const QString& text, std::function<void()> command);
    void listLessons();
    void listExamples();
    void listRecentFiles();

    Workbench& workbench_;
    std::function<void(const QString& path)> openLesson_;
    QPushButton* proceed_;
    QBoxLayout* fresh_;
    QListWidget* lessons_;
    QListWidget* examples_;
    QListWidget* recent_;
    QString nextLesson_;
    std::vector<std::function<void()>> commands_;
};

} // namespace tenprint::ide
