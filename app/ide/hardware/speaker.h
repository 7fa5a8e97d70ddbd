#pragma once

#include <cstdint>
#include <memory>
#include <span>

class QAudioSink;
class QIODevice;

namespace tenprint::ide {

/// The default sound device, open for as long as this exists. Without one it does nothing.
class Speaker {
public:
    static constexpr int sampleRate = 48'000;

    Speaker();
    ~Speaker();

    /// Never waits: what does not fit into the device's buffer is dropped.
    void play(std::span<const std::int16_t> monoSamples);

private:
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
};

} // namespace tenprint::ide
