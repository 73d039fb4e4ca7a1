#include <algorithm>
#include <cmath>

#include "lukao/exam/yard/manoeuvre.h"
#include "lukao/site/hill_profile.h"

namespace lukao {
namespace {

Vec2 front_bumper(const Footprint& car) {
    return (car.body[front_left] + car.body[front_right]) / 2.0;
}

/// Up to the pole line, a measured stop, and away over the top.
class HillManoeuvre final : public Manoeuvre {
public:
    Progress update(const Moment& moment, Readings& readings) override {
        if (stage_ == Stage::climbing) {
            follow_climb(moment, readings);
        } else if (stage_ == Stage::waiting) {
            follow_wait(moment, readings);
        } else {
            readings.flag(Reading::in_leg, true);
        }
        const bool over = front_axle(moment.car).x > HillProfile(moment.item.size).end_x;
        return stage_ == Stage::away && (over || moment.last) ? Progress::done : Progress::under_way;
    }

private:
    enum class Stage : std::uint8_t { climbing, waiting, away };

    struct Stop {
        Pose pose;
        double since_s = 0.0;
        double travel_m = 0.0;
    };

    /// The stop that counts is the first long one near the line. If the car drives on without one, its last
    /// brief pause counts; if it never paused, it is measured where it is, well past the line.
    void follow_climb(const Moment& moment, Readings& readings) {
        const Observation& now = moment.now;
        const double bumper_x = front_bumper(moment.car).x;
        const double within_m = moment.thresholds.hill_stop_within_m;
        const std::optional<double> standing_s = moment.motion.standing_s();
        readings.flag(Reading::in_leg,
                      bumper_x < -within_m && bumper_x > HillProfile(moment.item.size).foot_x);

        bool settled = false;
        if (standing_s && bumper_x >= -within_m) {
            stop_ = {now.pose, now.time_s - *standing_s, moment.motion.travel_m()};
            braked_ = now.parking_brake.value_or(false);
            settled = braked_ || *standing_s >= moment.thresholds.hill_stop_s;
        }
        if (settled || bumper_x > within_m || (moment.last && bumper_x > 0.0)) {
            stop_ = stop_.value_or(Stop{now.pose, now.time_s, moment.motion.travel_m()});
            measure(moment, stop_->pose, readings);
            stage_ = Stage::waiting;
        }
    }

    void follow_wait(const Moment& moment, Readings& readings) {
        const Observation& now = moment.now;
        braked_ = braked_ || now.parking_brake.value_or(false);
        readings.set(Reading::item_time_s, now.time_s - stop_->since_s);
        if (moment.motion.travel_m() - stop_->travel_m < moment.thresholds.moved_off_m) {
            return;
        }
        stage_ = Stage::away;
        if (now.parking_brake) {
            readings.flag(Reading::parking_brake_missed, !braked_);
        }
        if (now.indicator) {
            readings.flag(Reading::signal_missed, *now.indicator != moment.leftward());
        }
    }

    static void measure(const Moment& moment, const Pose& pose, Readings& readings) {
        const Item& item = moment.item;
        const Footprint car = moment.car_at(pose);
        const Vec2 bumper = front_bumper(car);
        const Text& pole_line = item.line(LineKind::pole).name;
        readings.set(Reading::bumper_offset_m, std::max(0.0, std::abs(bumper.x) - pole_line_width_m / 2.0),
                     moment.spot(pose, bumper, CarPart::front_bumper, &pole_line, bumper.x > 0.0));

        // The whole side must be near the line, so the end that is further away is measured.
        const auto [front, rear] =
            item.frame.mirrored() ? std::pair(front_left, rear_left) : std::pair(front_right, rear_right);
        const Corner corner = car.body[front].y > car.body[rear].y ? front : rear;
        const Text& edge = item.line(LineKind::edge).name;
        readings.set(Reading::side_gap_m, car.body[corner].y,
                     moment.spot(pose, car.body[corner], corner_part(corner), &edge, false));
    }

    Stage stage_ = Stage::climbing;
    std::optional<Stop> stop_;
    bool braked_ = false;
};

}  // namespace

std::unique_ptr<Manoeuvre> follow_hill() {
    return std::make_unique<HillManoeuvre>();
}

}  // namespace lukao
