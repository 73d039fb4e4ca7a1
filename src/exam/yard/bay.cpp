#include <cmath>

#include "lukao/exam/yard/line_contact.h"
#include "lukao/exam/yard/manoeuvre.h"

namespace lukao {
namespace {

/// Past one control line, back into the bay, out past the other, in again, and out past the first.
class BayManoeuvre final : public Manoeuvre {
public:
    Progress update(const Moment& moment, Readings& readings) override {
        clock_.update(moment, readings);
        if (reversing_) {
            follow_reverse_leg(moment, readings);
            return Progress::under_way;
        }
        if (moment.motion.leg() < 0) {
            return begin_reverse_leg(moment, readings);
        }
        if (times_parked_ == 0) {
            return Progress::under_way;
        }
        const bool past_line = short_of_line(moment, moment.now.pose).amount_m <= 0.0;
        readings.flag(Reading::in_leg, !past_line);
        return past_line && times_parked_ == 2 ? Progress::done : Progress::under_way;
    }

private:
    Progress begin_reverse_leg(const Moment& moment, Readings& readings) {
        if (times_parked_ == 2) {
            return Progress::off_route;
        }
        const Pose& start = moment.motion.leg_start();
        if (times_parked_ == 0) {
            // The item is symmetrical, so the first line is whichever the car faces.
            side_ = std::abs(moment.item.frame.to_local(start).yaw_rad) < pi / 2.0 ? 1.0 : -1.0;
        }
        const Measurement shortfall = short_of_line(moment, start);
        readings.set(Reading::short_of_control_line_m, shortfall.amount_m, shortfall.spot);
        reversing_ = true;
        been_inside_ = false;
        return Progress::under_way;
    }

    void follow_reverse_leg(const Moment& moment, Readings& readings) {
        been_inside_ = been_inside_ || !outside_bay(moment, moment.now.pose);
        readings.flag(Reading::in_leg, !been_inside_);
        const bool pulling_out = moment.motion.leg() > 0;
        if (!pulling_out && !moment.last) {
            return;
        }
        const auto outside = outside_bay(moment, pulling_out ? moment.motion.leg_start() : moment.now.pose);
        if (outside && !been_inside_) {
            readings.set(Reading::outside_bay_m, outside->amount_m, outside->spot);
        }
        reversing_ = false;
        side_ = -side_;
        ++times_parked_;
    }

    /// For the front wheel that is further from being over the control line; negative once both are.
    Measurement short_of_line(const Moment& moment, const Pose& pose) const {
        const std::array<Vec2, 4> wheels = moment.car_at(pose).wheels;
        const Corner wheel =
            side_ * wheels[front_left].x < side_ * wheels[front_right].x ? front_left : front_right;
        const Text& line = moment.item.line(LineKind::control).name;
        return {moment.item.control_line_x() - side_ * wheels[wheel].x,
                moment.spot(pose, wheels[wheel], wheel_part(wheel), &line, false)};
    }

    ParkingClock clock_;
    double side_ = 1.0;  ///< The sign of x at the control line to be passed next.
    int times_parked_ = 0;
    bool reversing_ = false;
    bool been_inside_ = false;
};

}  // namespace

std::unique_ptr<Manoeuvre> follow_bay() {
    return std::make_unique<BayManoeuvre>();
}

}  // namespace lukao
