#pragma once

#include "core/recording/recorder.h"

namespace tenprint::ide {

/// All that decides a GIF, apart from the run.
struct GifRequest {
    debug::Position from;
    debug::Position to;
    recording::GifOptions options;
};

/// Work for a BackgroundJob, which records on its own copy of the run.
inline auto recordingWork(const debug::History& history, const GifRequest& request) {
    return [run = std::make_shared<debug::History>(history.copy()), request](Progress& progress) {
        run->seek(request.from);
        return recording::record(*run, debug::limitsAt(request.to), request.options, progress);
    };
}

} // namespace tenprint::ide
