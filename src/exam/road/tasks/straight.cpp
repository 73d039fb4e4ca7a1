#include <cmath>

#include "lukao/exam/road/task.h"

namespace lukao {
namespace {

/// A lead-in, then parallel to the lane to the end, with a glance at a mirror on the way.
class Straight final : public Task {
public:
    explicit Straight(const Briefing& briefing)
        : item_(briefing.item), prompt_(briefing.instruct()), from_s_(briefing.moment.now.time_s) {}

    bool update(const RoadMoment& moment) override {
        constexpr double lead_in_m = 20.0;
        prompt_.update(moment);
        if (past_end(moment, item_)) {
            const auto looked = [&](Look mirror) {
                return moment.attention.looked_since(mirror, from_s_);
            };
            const bool glanced =
                looked(Look::inside_mirror) || looked(Look::left_mirror) || looked(Look::right_mirror);
            moment.readings.flag(Reading::looks_missed, !glanced);
            moment.voice.say(moment.rules.prompts.item_over);
            return true;
        }

        // A driver may steer round whoever is in the way, and then hold a new line.
        const bool steering_round =
            moment.controls().indicator != Indicator::off &&
            moment.company.any([](const Seen& other) { return other.place.in_path(); });
        const bool judged =
            moment.at.street_m > item_.along_m.from + lead_in_m && prompt_.since_s(moment) > 0.0;
        excused_ = steering_round || (excused_ && moment.controls().indicator != Indicator::off);
        if (!judged || excused_) {
            line_.reset();
            return false;
        }
        line_ = line_.value_or(moment.at);
        const double left_m =
            moment.network.lanes[line_->lane].centre.locate(middle_of(moment.car.body)).left_m;
        moment.readings.set(Reading::drift_m, std::abs(left_m - line_->middle.left_m));
        return false;
    }

private:
    const RoadItem& item_;
    Prompt prompt_;
    double from_s_;
    bool excused_ = false;
    std::optional<RoutePosition> line_;  ///< Where the car was when it had to hold its line.
};

}  // namespace

std::unique_ptr<Task> begin_straight(const Briefing& briefing) {
    return std::make_unique<Straight>(briefing);
}

}  // namespace lukao
