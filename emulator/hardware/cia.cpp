#include "emulator/hardware/cia.h"

#include <algorithm>

namespace tenprint::hardware {
namespace {

namespace control {
constexpr std::uint8_t oneShot = 0x08;
constexpr std::uint8_t forceLoad = 0x10;
constexpr std::uint8_t countsPin = 0x20;
constexpr std::uint8_t sendsSerial = 0x40;  // A only
constexpr std::uint8_t countsTimerA = 0x40; // B only
constexpr std::uint8_t fiftyHertz = 0x80;   // A only
constexpr std::uint8_t setsAlarm = 0x80;    // B only
} // namespace control

namespace source {
constexpr std::uint8_t timerA = 0x01;
constexpr std::uint8_t timerB = 0x02;
constexpr std::uint8_t alarm = 0x04;
constexpr std::uint8_t serial = 0x08;
} // namespace source

constexpr std::uint64_t mainsFrequency = 50;
constexpr std::uint32_t tenthsPerHour = 36'000;
constexpr std::uint32_t tenthsPerDay = 24 * tenthsPerHour;

struct TimeField {
    std::uint32_t tenths;
    std::uint32_t range;
};
constexpr std::array<TimeField, 4> timeFields{{{1, 10}, {10, 60}, {600, 60}, {tenthsPerHour, 24}}};

std::uint8_t toBcd(unsigned value) {
    return value / 10 << 4 | value % 10;
}

unsigned fromBcd(unsigned value) {
    return (value >> 4) * 10 + (value & 0x0F);
}

std::uint64_t mainsPulsesAt(Cycle cycle) {
    return cycle * mainsFrequency / cyclesPerSecond;
}

unsigned pulsesPerTenth(std::uint8_t controlA) {
    return (controlA & control::fiftyHertz) != 0 ? 5 : 6;
}

/// From 1 to a whole day.
std::uint32_t tenthsBetween(std::uint32_t from, std::uint32_t to) {
    return (to + tenthsPerDay - from - 1) % tenthsPerDay + 1;
}

} // namespace

bool Cia::cascaded(const Timer& timer) const {
    return &timer == &timers_[1] && (timer.control & control::countsTimerA) != 0;
}

bool Cia::countsCycles(const Timer& timer) const {
    return (timer.control & control::countsPin) == 0 && !cascaded(timer);
}

inline std::uint64_t Cia::Timer::count(std::uint64_t pulses) {
    if ((control & started) == 0) {
        return 0;
    }
    const std::uint64_t waited = std::min<std::uint64_t>(delay, pulses);
    delay -= waited;
    pulses -= waited;
    if (pulses <= counter) {
        counter -= pulses;
        return 0;
    }
    pulses -= counter + 1;
    if ((control & control::oneShot) != 0) {
        control &= ~started;
        counter = latch;
        return 1;
    }
    const std::uint64_t period = latch + 1;
    const std::uint64_t further = pulses < period ? 0 : pulses / period;
    counter = latch - (pulses - further * period);
    return 1 + further;
}

// Starting, stopping and loading take a few cycles to reach the counter.
void Cia::setControl(Timer& timer, std::uint8_t value) const {
    const bool wasStarted = (timer.control & started) != 0;
    if (wasStarted && (value & started) == 0 && countsCycles(timer)) {
        timer.counter -= std::min<std::uint16_t>(timer.counter, 2);
    }
    timer.control = value & ~control::forceLoad;
    if ((value & control::forceLoad) != 0) {
        timer.counter = timer.latch;
        timer.delay = 3;
    } else if (!wasStarted) {
        timer.delay = 2;
    }
    if (!countsCycles(timer)) {
        timer.delay = 0;
    }
}

std::uint64_t Cia::Timer::pulsesUntil(std::uint64_t underflow) const {
    if ((control & started) == 0 || underflow == never || (underflow > 1 && (control & control::oneShot) != 0)) {
        return never;
    }
    return delay + counter + 1 + (underflow - 1) * (latch + 1);
}

void Cia::raise(std::uint8_t flags) {
    flags_ |= flags;
    if ((flags_ & mask_) != 0) {
        flags_ |= 0x80;
    }
}

void Cia::catchUp(Cycle now) {
    if (now <= cycle_) {
        return;
    }
    auto& [a, b] = timers_;
    const Cycle elapsed = now - cycle_;
    const std::uint64_t underflowsA = a.count(countsCycles(a) ? elapsed : 0);
    std::uint8_t sources = underflowsA != 0 ? source::timerA : 0;
    if ((b.control & started) != 0 && b.count(cascaded(b) ? underflowsA : countsCycles(b) ? elapsed : 0) != 0) {
        sources |= source::timerB;
    }
    if (serialEdges_ != 0) {
        serialEdges_ -= std::min<std::uint64_t>(serialEdges_, underflowsA);
        sources |= serialEdges_ == 0 ? source::serial : 0;
    }
    raise(sources);
    if (timeRuns_) {
        catchUpTimeOfDay(now);
    }
    cycle_ = now;
}

void Cia::catchUpTimeOfDay(Cycle now) {
    const std::uint64_t pulses = mainsPulses_ + mainsPulsesAt(now) - mainsPulsesAt(cycle_);
    const std::uint64_t tenths = pulses / pulsesPerTenth(timers_[0].control);
    mainsPulses_ = pulses % pulsesPerTenth(timers_[0].control);
    if (tenths >= tenthsBetween(timeOfDay_, alarm_)) {
        raise(source::alarm);
    }
    timeOfDay_ = (timeOfDay_ + tenths) % tenthsPerDay;
}

Cycle Cia::nextAlarm() const {
    const std::uint64_t pulses = std::uint64_t{tenthsBetween(timeOfDay_, alarm_)} * pulsesPerTenth(timers_[0].control);
    const std::uint64_t pulse = mainsPulsesAt(cycle_) + pulses - mainsPulses_;
    return std::max(cycle_ + 1, (pulse * cyclesPerSecond + mainsFrequency - 1) / mainsFrequency);
}

Cycle Cia::predictInterrupt() const {
    const Timer& b = timers_[1];
    const auto underflowOfA = [this](std::uint64_t nth) {
        return countsCycles(timers_[0]) ? timers_[0].pulsesUntil(nth) : never;
    };
    Cycle wait = (mask_ & source::timerA) != 0 ? underflowOfA(1) : never;
    if (mask_ == source::timerA && wait != never) [[likely]] {
        return cycle_ + wait;
    }
    if ((mask_ & source::timerB) != 0) {
        if (cascaded(b)) {
            wait = std::min(wait, underflowOfA(b.pulsesUntil(1)));
        } else if (countsCycles(b)) {
            wait = std::min(wait, b.pulsesUntil(1));
        }
    }
    if ((mask_ & source::serial) != 0 && serialEdges_ != 0) {
        wait = std::min(wait, underflowOfA(serialEdges_));
    }
    if ((mask_ & source::alarm) != 0 && timeRuns_) {
        wait = std::min(wait, nextAlarm() - cycle_);
    }
    return wait == never ? never : cycle_ + wait;
}

Cycle Cia::interruptPeriod(Cycle next) const {
    const Timer& a = timers_[0];
    const bool repeats = mask_ == source::timerA && countsCycles(a) && a.delay == 0 && a.pulsesUntil(2) != never;
    return repeats && next - cycle_ == a.latch + 1U ? next - cycle_ : 0;
}

std::uint8_t Cia::read(unsigned index, Cycle now) {
    catchUp(now);
    switch (index) {
    case PortA:
    case PortB: return pins(static_cast<Register>(index));
    case DirectionA:
    case DirectionB: return ports_[index];
    case TimerALow:
    case TimerAHigh:
    case TimerBLow:
    case TimerBHigh: {
        // A timer that counts cycles is never seen at 0: it shows its first value twice instead.
        const Timer& timer = timers_[(index - TimerALow) / 2];
        const bool reloading = timer.counter == 0 && (timer.control & started) != 0 && countsCycles(timer);
        return (reloading ? timer.latch : timer.counter) >> (index % 2 * 8);
    }
    case Serial: return serial_;
    case InterruptControl: {
        const std::uint8_t flags = flags_;
        flags_ = 0;
        return flags;
    }
    case ControlA:
    case ControlB: return timers_[index - ControlA].control;
    default: return readTimeOfDay(index);
    }
}

void Cia::write(unsigned index, std::uint8_t value, Cycle now) {
    catchUp(now);
    if (index <= DirectionB) {
        ports_[index] = value;
    } else if (index <= TimerBHigh) {
        Timer& timer = timers_[(index - TimerALow) / 2];
        const bool high = index % 2 != 0;
        timer.latch = high ? (timer.latch & 0x00FF) | value << 8 : (timer.latch & 0xFF00) | value;
        if (high && (timer.control & started) == 0) {
            timer.counter = timer.latch;
        }
    } else if (index <= Hours) {
        writeTimeOfDay(index, value);
    } else if (index == Serial) {
        serial_ = value;
        serialEdges_ = (timers_[0].control & control::sendsSerial) != 0 ? 16 : 0;
    } else if (index == InterruptControl) {
        mask_ = ((value & 0x80) != 0 ? mask_ | value : mask_ & ~value) & 0x1F;
        raise(0);
    } else {
        setControl(timers_[index - ControlA], value);
    }
}

std::uint8_t Cia::readTimeOfDay(unsigned index) {
    if (!timeHeld_) {
        heldTime_ = timeOfDay_;
    }
    timeHeld_ = index == Hours || (timeHeld_ && index != Tenths);
    const TimeField field = timeFields[index - Tenths];
    const unsigned value = heldTime_ / field.tenths % field.range;
    return index == Hours ? toBcd((value + 11) % 12 + 1) | (value >= 12 ? 0x80 : 0) : toBcd(value);
}

void Cia::writeTimeOfDay(unsigned index, std::uint8_t value) {
    const bool toAlarm = (timers_[1].control & control::setsAlarm) != 0;
    const TimeField field = timeFields[index - Tenths];
    unsigned number = fromBcd(value & (index == Tenths ? 0x0F : 0x7F)) % field.range;
    if (index == Hours) {
        // The chip flips the afternoon flag when its clock is set to 12.
        const unsigned hour = fromBcd(value & 0x1F);
        number = hour % 12 + (((value & 0x80) != 0) != (hour == 12 && !toAlarm) ? 12 : 0);
    }
    std::uint32_t& time = toAlarm ? alarm_ : timeOfDay_;
    time += (number - time / field.tenths % field.range) * field.tenths;
    if (!toAlarm && (index == Hours || index == Tenths)) {
        timeRuns_ = index == Tenths;
        mainsPulses_ = 0;
    }
}

} // namespace tenprint::hardware
