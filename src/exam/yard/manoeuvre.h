#pragma once

#include <memory>

#include "lukao/exam/yard/moment.h"

namespace lukao {

enum class Progress : std::uint8_t { under_way, done, off_route };

/// Follows a car through the stages of one item, and takes the readings that depend on the stage. What is a
/// fault, and what it costs, is left to the rules.
class Manoeuvre {
public:
    virtual ~Manoeuvre() = default;

    /// Called every tick from the one in which the front wheels enter the item.
    virtual Progress update(const Moment& moment, Readings& readings) = 0;
};

std::unique_ptr<Manoeuvre> follow_bay();
std::unique_ptr<Manoeuvre> follow_parallel();
/// The S-curve and the right angle: in at one end and out at the other.
std::unique_ptr<Manoeuvre> follow_passage();
std::unique_ptr<Manoeuvre> follow_hill();

/// The clock of a parking item, which starts when reverse is engaged, or failing a gear sensor, first used.
class ParkingClock {
public:
    void update(const Moment& moment, Readings& readings) {
        const bool in_reverse = moment.now.car && moment.now.car->gear == Gear::reverse;
        if (!started_s_ && (in_reverse || moment.motion.leg() < 0)) {
            started_s_ = moment.now.time_s;
        }
        if (started_s_) {
            readings.set(Reading::item_time_s, moment.now.time_s - *started_s_);
        }
    }

private:
    std::optional<double> started_s_;
};

}  // namespace lukao
