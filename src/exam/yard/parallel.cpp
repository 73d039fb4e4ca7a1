#include <algorithm>

#include "lukao/exam/yard/line_contact.h"
#include "lukao/exam/yard/manoeuvre.h"

namespace lukao {
namespace {

/// Past the bay, back into it in one movement, and out again forwards.
class ParallelManoeuvre final : public Manoeuvre {
public:
    Progress update(const Moment& moment, Readings& readings) override {
        clock_.update(moment, readings);
        const bool backwards = moment.motion.leg() < 0;
        if (stage_ == Stage::passing && backwards) {
            stage_ = Stage::reversing;
        }
        if (stage_ == Stage::reversing) {
            follow_reversing(moment, readings);
            return Progress::under_way;
        }
        if (stage_ == Stage::passing) {
            return Progress::under_way;
        }
        return backwards ? Progress::off_route : follow_leaving(moment, readings);
    }

private:
    enum class Stage : std::uint8_t { passing, reversing, pulling_out, in_lane };

    void follow_reversing(const Moment& moment, Readings& readings) {
        readings.flag(Reading::in_leg, outside_bay(moment, moment.now.pose).has_value());
        // Only what the car does next tells its last stop from a pause on the way in.
        const bool pulling_out = moment.motion.leg() > 0;
        if (!pulling_out && !moment.last) {
            return;
        }
        if (const auto outside =
                outside_bay(moment, pulling_out ? moment.motion.leg_start() : moment.now.pose)) {
            readings.set(Reading::outside_bay_m, outside->amount_m, outside->spot);
        }
        stage_ = Stage::pulling_out;
    }

    Progress follow_leaving(const Moment& moment, Readings& readings) {
        constexpr double clear_of_bay_m = 1.0;
        const Footprint& car = moment.car;
        const auto on_lane = [](Vec2 point) {
            return point.y > 0.0;
        };
        signalled_ = signalled_ || moment.now.indicator == moment.leftward();
        if (stage_ == Stage::pulling_out && std::ranges::any_of(car.wheels, on_lane)) {
            stage_ = Stage::in_lane;
            if (moment.now.indicator) {
                readings.flag(Reading::signal_missed, !signalled_);
            }
        }
        readings.flag(Reading::in_leg, !std::ranges::all_of(car.body, on_lane));

        const bool past_bay = rear_axle(car).x > moment.item.bay().high.x + clear_of_bay_m;
        const bool out = std::ranges::all_of(car.wheels, on_lane);
        return out && (past_bay || moment.last) ? Progress::done : Progress::under_way;
    }

    ParkingClock clock_;
    Stage stage_ = Stage::passing;
    bool signalled_ = false;
};

}  // namespace

std::unique_ptr<Manoeuvre> follow_parallel() {
    return std::make_unique<ParallelManoeuvre>();
}

}  // namespace lukao
