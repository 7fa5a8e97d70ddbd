#include "app/ide/hardware/sound.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/hardware/address_panel.h"
#include "app/ide/hardware/speaker.h"
#include "app/ide/workbench/workbench.h"
#include "emulator/hardware/board.h"

#include <QAction>
#include <QCheckBox>
#include <QSettings>
#include <QTimer>

#include <algorithm>

namespace tenprint::ide {
namespace {

const auto mutedKey = "sound/muted";
/// The device is kept open through the rests in a tune.
constexpr std::chrono::seconds longestRest{2};

} // namespace

Sound::Sound(Workbench& workbench)
    : QObject(&workbench.runs()),
      runs_(workbench.runs()),
      mute_(workbench.addCommand("mute", tr("Mut&e Sound"), Qt::CTRL | Qt::SHIFT | Qt::Key_U, [] {})),
      silence_(new QTimer(this)) {
    mute_->setCheckable(true);
    mute_->setChecked(QSettings().value(mutedKey).toBool());
    auto* box = new QCheckBox(tr("Mute"));
    box->setObjectName("muteBox");
    box->setToolTip(tr("Keep programs silent. Tenprint remembers this."));
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(mute_->isChecked());
    workbench.place(Place::AboveScreen, box);
    connect(&runs_, &RunController::runReplaced, box,
            [this, box] { box->setVisible(boardOf(runs_.machine()) != nullptr); });
    connect(box, &QCheckBox::toggled, mute_, &QAction::setChecked);
    connect(mute_, &QAction::toggled, box, [this, box](bool muted) {
        box->setChecked(muted);
        QSettings().setValue(mutedKey, muted);
        fallSilent();
    });

    silence_->setSingleShot(true);
    silence_->setInterval(longestRest);
    connect(silence_, &QTimer::timeout, this, [this] { speaker_.reset(); });
    connect(&runs_, &RunController::changed, this, &Sound::listen);
    connect(&runs_, &RunController::runReplaced, this, [this] { synthesizer_.reset(); });
}

Sound::~Sound() = default;

void Sound::listen() {
    using State = RunController::State;
    const hardware::Board* board = boardOf(runs_.machine());
    const bool isAtTruePace = runs_.state() == State::Playing && runs_.settings().speed() == debug::Speed{};
    // At the prompt, time passes at the true pace or not at all.
    const bool isAtPrompt = runs_.state() == State::Finished || runs_.state() == State::NoRun;
    if (board == nullptr || mute_->isChecked() || !(isAtTruePace || isAtPrompt)) {
        synthesizer_.reset();
        return;
    }
    const hardware::BoardState& state = board->state();
    if (!synthesizer_) {
        synthesizer_.emplace(state, Speaker::sampleRate);
        return;
    }
    const std::vector<std::int16_t> samples = synthesizer_->follow(state);
    if (std::ranges::any_of(samples, [](std::int16_t sample) { return sample != 0; })) {
        silence_->start();
        // This is amid a frame of the run, which must not go on until all have seen it.
        QMetaObject::invokeMethod(&runs_, &RunController::keepAwake, Qt::QueuedConnection);
        if (!speaker_) {
            speaker_ = std::make_unique<Speaker>();
        }
    }
    if (speaker_ && !samples.empty()) {
        speaker_->play(samples);
        Q_EMIT played(samples.size());
    }
}

void Sound::fallSilent() {
    silence_->stop();
    speaker_.reset();
}

} // namespace tenprint::ide
