#pragma once

#include <functional>
#include <optional>

#include "lukao/bot/guide/hands.h"
#include "lukao/bot/guide/landmark.h"
#include "lukao/bot/guide/line_finder.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

/// The next thing to do, and how to know when.
struct Upcoming {
    Cue cue;
    double distance_m = 0.0;  ///< To where the hands or the foot must begin.
    std::optional<Landmark> landmark;
};

/// Talks a learner through one attempt at one item. Each cue is given early by the time that this learner
/// takes to obey it.
class Guide {
public:
    /// The item and the car must outlive it. `hands` may be those of an earlier attempt.
    Guide(const Item& item, const CarSpec& car, std::vector<Pass> recipe, const Hands& hands);

    /// Takes the car before each tick, and gives what to say, if anything.
    std::optional<Cue> watch(const CarState& car, const SightLines& sight);

    /// What is waiting to be done.
    std::optional<Cue> pending() const;
    std::optional<Upcoming> upcoming(const SightLines& sight) const;
    /// False if a line will be touched soon, even by a learner who obeys from here on.
    bool will_clear() const;

    const Item& item() const {
        return *item_;
    }

    const Hands& hands() const {
        return hands_;
    }

    /// 1 if the car should be going forwards, and -1 if backwards.
    int direction() const {
        return passes_[pass_].direction;
    }

private:
    /// A place on the way ahead.
    struct Point {
        Stint stint;
        Pose pose;
        double distance_m = 0.0;
    };

    LineFinder finder() const;
    /// Drives on as a learner who obeys would, for as long as `visit` says so.
    void look_ahead(const std::function<bool(const Point&)>& visit) const;
    void find_next_point();
    void follow_passes();
    void begin_pass(std::size_t pass);
    void begin_stint(const Stint& stint);
    std::optional<Cue> cue_for_point();
    std::optional<Cue> reminder(const SightLines& sight);
    std::optional<Cue> chore_on_the_way() const;
    Indicator wanted_indicator() const;
    bool at_rest() const;
    /// Until the next point's cue is due, at the present speed.
    double time_in_hand_s() const;

    const Item* item_;
    const CarSpec* spec_;
    std::vector<Pass> passes_;
    Hands hands_;
    CarState car_;

    bool begun_ = false;
    std::size_t pass_ = 0;
    Stint stint_;
    Cue steering_{Deed::steer};  ///< The cue that began the stint.
    std::optional<Point> point_;
    bool warned_of_point_ = false;
    bool told_to_stop_ = false;
    bool has_stopped_ = false;
    double wrong_way_m_ = 0.0;

    std::optional<Cue> said_;
    double since_said_s_ = 1.0;
};

}  // namespace lukao
