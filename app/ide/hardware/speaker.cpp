#include "app/ide/hardware/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace tenprint::ide {
namespace {

constexpr qint64 bufferMicroseconds = 200'000;
/// Samples come once a frame, and not on the dot. This much silence ahead of them bridges the gaps.
constexpr qint64 headStartMicroseconds = 60'000;

} // namespace

Speaker::Speaker() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    stream_ = sink_->start();
}

Speaker::~Speaker() {
    // Otherwise the sink would first play what it still holds.
    if (stream_ != nullptr) {
        sink_->reset();
    }
}

void Speaker::play(std::span<const std::int16_t> monoSamples) {
    if (stream_ == nullptr || sink_->state() == QAudio::StoppedState) {
        return;
    }
    QByteArray bytes(reinterpret_cast<const char*>(monoSamples.data()), monoSamples.size_bytes());
    if (sink_->state() == QAudio::IdleState) {
        bytes.prepend(sink_->format().bytesForDuration(headStartMicroseconds), '\0');
    }
    stream_->write(bytes.left(sink_->bytesFree() / sizeof(std::int16_t) * sizeof(std::int16_t)));
}

} // namespace tenprint::ide
