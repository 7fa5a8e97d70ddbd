#include "app/ide/recording/gif_preview.h"

#include <QPainter>

namespace tenprint::ide {

GifPreview::GifPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview of the GIF"));
    setMinimumSize(384, 272);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GifPreview::showStill(const QImage& image) {
    movie_.reset();
    image_ = image;
    update();
}

void GifPreview::play(const QByteArray& gif) {
    movie_.reset();
    buffer_.close();
    buffer_.setData(gif);
    buffer_.open(QIODevice::ReadOnly);
    movie_ = std::make_unique<QMovie>(&buffer_, "gif");
    connect(movie_.get(), &QMovie::frameChanged, this, [this] {
        image_ = movie_->currentImage();
        update();
    });
    movie_->start();
}

void GifPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    QRect place({}, image_.size().scaled(size().boundedTo(image_.size()), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image_);
}

} // namespace tenprint::ide
