#pragma once

#include <QTextBrowser>

namespace tenprint::ide {

/// Shows the manual's Markdown in the theme's colors, with anchors on its headings and pictures that fit.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualBrowser(QWidget* parent = nullptr);

    void showLink(const QString& link);
    const QString& page() const { return page_; }
    bool canGoBack() const { return !earlier_.isEmpty(); }
    void goBack();

Q_SIGNALS:
    void moved();

protected:
    void changeEvent(QEvent* event) override;

private:
    void load(const QString& page);

    QString page_;
    QList<std::pair<QString, int>> earlier_; ///< Pages, and how far each was scrolled.
};

} // namespace tenprint::ide
