#include "lukao/exam/road/task.h"

namespace lukao {
namespace {

/// From the door, once round the car, a look behind, and in.
class WalkRound final : public Task {
public:
    explicit WalkRound(const Briefing& briefing) : prompt_(briefing.instruct()) {}

    bool update(const RoadMoment& moment) override {
        const Controls& controls = moment.controls();
        prompt_.update(moment);
        moment.readings.set(Reading::item_time_s, std::max(0.0, prompt_.since_s(moment)));

        const bool seated = controls.whereabouts == Whereabouts::seated;
        if (!seated) {
            follow_walk(controls.whereabouts);
        }
        if ((controls.door_open || seated) && !opened_) {
            opened_ = true;
            const Attention& attention = moment.attention;
            const bool looked =
                attention.looked_lately(Look::left_shoulder) || attention.looked_lately(Look::right_shoulder);
            moment.readings.flag(Reading::door_look_missed, !looked);
        }
        if (seated) {
            moment.readings.flag(Reading::walk_missed, quarters_ < places);
        }
        return seated && !controls.door_open;
    }

private:
    static constexpr int places = 4;

    void follow_walk(Whereabouts now) {
        const int step = (static_cast<int>(now) - static_cast<int>(place_) + places) % places;
        if (step == 1) {
            ++quarters_;
        } else if (step == places - 1) {
            --quarters_;
        }
        place_ = now;
    }

    Prompt prompt_;
    Whereabouts place_ = Whereabouts::at_door;
    int quarters_ = 0;  ///< Walked anticlockwise, less clockwise.
    bool opened_ = false;
};

}  // namespace

std::unique_ptr<Task> begin_walk_round(const Briefing& briefing) {
    return std::make_unique<WalkRound>(briefing);
}

}  // namespace lukao
