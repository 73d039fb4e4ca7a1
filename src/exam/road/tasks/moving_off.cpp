#include "lukao/exam/road/task.h"

namespace lukao {
namespace {

/// From the kerb into the traffic.
class MovingOff final : public Task {
public:
    explicit MovingOff(const Briefing& briefing)
        : prompt_(briefing.instruct()),
          length_m_(briefing.item.along_m.to - briefing.item.along_m.from),
          from_m_(briefing.moment.motion.travel_m()) {}

    bool update(const RoadMoment& moment) override {
        constexpr double under_way_m = 0.3;
        prompt_.update(moment);
        const double travel_m = moment.motion.travel_m() - from_m_;
        if (!under_way_ && travel_m > under_way_m) {
            under_way_ = true;
            judge_readiness(moment);
        }
        if (!under_way_) {
            dithered_s_ = prompt_.since_s(moment) > 0.0 && free_to_go(moment)
                              ? dithered_s_ + moment.motion.elapsed_s()
                              : 0.0;
            moment.readings.set(Reading::dithered_s, dithered_s_);
        }
        return moment.at.in_junction || travel_m >= length_m_;
    }

private:
    static bool free_to_go(const RoadMoment& moment) {
        constexpr double ahead_within_m = 10.0;
        return !moment.company.any([&](const Seen& other) {
            const Neighbour& place = other.place;
            const bool near_lane = place.side_gap_m < moment.line().width_m;
            const bool coming = !place.ahead && place.speed_mps > 0.0;
            return near_lane && !place.oncoming && (coming || place.along_gap_m < ahead_within_m);
        });
    }

    static void judge_readiness(const RoadMoment& moment) {
        Attention& attention = moment.attention;
        attention.preparation(Indicator::left).report(moment.readings);
        attention.spend_signal();
        const bool mirrors = attention.looked_since(Look::inside_mirror, 0.0) &&
                             attention.looked_since(Look::right_mirror, 0.0);
        moment.readings.flag(Reading::mirrors_missed, !mirrors);
        moment.readings.flag(Reading::instruments_missed, !attention.looked_since(Look::instruments, 0.0));
    }

    Prompt prompt_;
    double length_m_;
    double from_m_;
    double dithered_s_ = 0.0;
    bool under_way_ = false;
};

}  // namespace

std::unique_ptr<Task> begin_moving_off(const Briefing& briefing) {
    return std::make_unique<MovingOff>(briefing);
}

}  // namespace lukao
