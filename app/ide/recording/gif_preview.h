#pragma once

#include <QBuffer>
#include <QImage>
#include <QMovie>
#include <QWidget>

namespace tenprint::ide {

/// Plays a GIF, or shows a still picture, made smaller if it does not fit.
class GifPreview : public QWidget {
    Q_OBJECT

public:
    explicit GifPreview(QWidget* parent = nullptr);

    void showStill(const QImage& image);
    void play(const QByteArray& gif);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    QBuffer buffer_;
    std::unique_ptr<QMovie> movie_;
};

} // namespace tenprint::ide
