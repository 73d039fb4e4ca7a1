#include <cmath>

#include "lukao/exam/yard/manoeuvre.h"

namespace lukao {
namespace {

class PassageManoeuvre final : public Manoeuvre {
public:
    Progress update(const Moment& moment, Readings& readings) override {
        constexpr double entering_within_m = 5.5;
        const Item& item = moment.item;
        const Vec2 front = front_axle(moment.car);
        entered_ = entered_ || glm::distance(front, item.entry.position) < entering_within_m;
        if (!entered_ || moment.motion.leg() < 0) {
            return Progress::off_route;
        }
        follow_signal(moment, readings);

        // A record may begin with the car standing just inside the item, which is no stop.
        has_moved_ = has_moved_ || !moment.motion.standing_s();
        const bool front_out = past_exit(item, front);
        readings.flag(Reading::in_leg, has_moved_ && !front_out);
        if (!past_exit(item, rear_axle(moment.car)) && !(moment.last && front_out)) {
            return Progress::under_way;
        }
        if (moment.now.indicator) {
            readings.flag(Reading::signal_left_on, *moment.now.indicator != Indicator::off);
        }
        return Progress::done;
    }

private:
    static bool past_exit(const Item& item, Vec2 point) {
        const Vec2 from_exit = Frame(item.exit).to_local(point);
        return from_exit.x > 0.0 && std::abs(from_exit.y) < item.size.lane_width_m;
    }

    void follow_signal(const Moment& moment, Readings& readings) {
        const double yaw_rad = moment.item.frame.to_local(moment.now.pose).yaw_rad;
        const double turned_deg = to_degrees(wrap_angle(yaw_rad - moment.item.entry.yaw_rad));
        if (turning_ || turned_deg < moment.thresholds.turn_begins_deg) {
            return;
        }
        turning_ = true;
        if (moment.now.indicator) {
            readings.flag(Reading::signal_missed, *moment.now.indicator != moment.leftward());
        }
    }

    bool entered_ = false;
    bool has_moved_ = false;
    bool turning_ = false;
};

}  // namespace

std::unique_ptr<Manoeuvre> follow_passage() {
    return std::make_unique<PassageManoeuvre>();
}

}  // namespace lukao
