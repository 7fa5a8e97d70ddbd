#pragma once

#include "emulator/hardware/clock.h"

#include <array>

namespace tenprint::hardware {

/// A 6526: two ports, two timers and a time-of-day clock. It stands still between calls, and each call first brings
/// it up to `now`. What is wired to the ports is the board's business.
class Cia {
public:
    enum Register : std::uint8_t {
        PortA,
        PortB,
        DirectionA,
        DirectionB,
        TimerALow,
        TimerAHigh,
        TimerBLow,
        TimerBHigh,
        Tenths,
        Seconds,
        Minutes,
        Hours,
        Serial,
        InterruptControl,
        ControlA,
        ControlB,
    };

    std::uint8_t read(unsigned index, Cycle now);
    void write(unsigned index, std::uint8_t value, Cycle now);
    void catchUp(Cycle now);

    /// The levels that the chip puts on a port's pins. Inputs float high.
    std::uint8_t pins(Register port) const { return ports_[port] | ~ports_[port + DirectionA]; }
    bool interrupting() const { return (flags_ & 0x80) != 0; }
    /// When interrupting() next becomes true, if nothing is read or written until then.
    Cycle nextInterrupt() const { return interrupting() || mask_ == 0 ? never : predictInterrupt(); }
    /// The cycles between its interrupts, if timer A alone makes them, again and again, and if one such period from the
    /// last call ends at `next`. Otherwise 0.
    Cycle interruptPeriod(Cycle next) const;
    /// Lets a whole number of those periods pass, and forgets their interrupts.
    void passPeriods(Cycle cycles) {
        if (timeRuns_ || (timers_[1].control & started) != 0 || serialEdges_ != 0) [[unlikely]] {
            catchUp(cycle_ + cycles);
            acknowledge();
        } else {
            cycle_ += cycles;
        }
    }
    /// Forgets the interrupts up to the last call.
    void acknowledge() { flags_ = 0; }

private:
    static constexpr std::uint8_t started = 0x01; ///< In a timer's control register.

    struct Timer {
        std::uint16_t counter = 0xFFFF;
        std::uint16_t latch = 0xFFFF;
        std::uint8_t control = 0;
        std::uint8_t delay = 0; ///< Cycles until it counts, after being started or loaded.

        /// Returns the number of underflows.
        std::uint64_t count(std::uint64_t pulses);
        /// The pulses until the nth underflow from now, counting from 1.
        std::uint64_t pulsesUntil(std::uint64_t underflow) const;
    };

    /// Whether it counts timer A's underflows.
    bool cascaded(const Timer& timer) const;
    bool countsCycles(const Timer& timer) const;
    void setControl(Timer& timer, std::uint8_t value) const;
    Cycle predictInterrupt() const;
    void raise(std::uint8_t flags);
    void catchUpTimeOfDay(Cycle now);
    Cycle nextAlarm() const;
    std::uint8_t readTimeOfDay(unsigned index);
    void writeTimeOfDay(unsigned index, std::uint8_t value);

    Cycle cycle_ = 0;
    std::uint32_t timeOfDay_ = 36'000; ///< Tenths of a second since midnight, like the two below.
    std::uint32_t alarm_ = 0;
    std::uint32_t heldTime_ = 0; ///< Reading the hours holds the time until the tenths are read.
    std::array<Timer, 2> timers_{};
    std::array<std::uint8_t, 4> ports_{};
    std::uint8_t serial_ = 0;
    std::uint8_t flags_ = 0;
    std::uint8_t mask_ = 0;
    bool timeRuns_ = false;
    bool timeHeld_ = false;
    std::uint8_t mainsPulses_ = 0; ///< Since the last tenth.
    std::uint8_t serialEdges_ = 0; ///< Underflows of timer A until the byte being sent is out.
    std::array<std::uint8_t, 5> unused_{};
};

} // namespace tenprint::hardware
