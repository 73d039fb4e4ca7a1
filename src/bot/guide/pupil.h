#pragma once

#include <deque>

#include "lukao/bot/footwork.h"
#include "lukao/bot/guide/cue.h"
#include "lukao/math/random.h"

namespace lukao {

/// How a person obeys. The defaults are one who is attentive and exact.
struct Habits {
    double reaction_s = 0.5;
    double unevenness_s = 0.0;  ///< Each reaction is up to this much quicker or slower.
    double winding_turns_per_s = 1.35;
    double misjudged_turns = 0.0;  ///< The wheel ends up to this far out, except at full lock.
    double speed_mps = 0.7;
    std::uint64_t seed = 1;
};

/// A driver who sees nothing outside the car, and does only what the cues say. It gives the demonstrations.
class Pupil {
public:
    /// The car's spec must outlive it.
    Pupil(const CarSpec& spec, const CarState& car, const Habits& habits = {});

    void hear(const Cue& cue);
    /// The controls for the next tick.
    Controls drive(const CarState& car);

private:
    void obey(const Cue& cue);

    const CarSpec* spec_;
    Habits habits_;
    Random random_;
    double time_s_ = 0.0;
    std::deque<std::pair<double, Cue>> heard_;  ///< Each with when it will be obeyed.
    Intent intent_;
    double steering_ = 0.0;
    Indicator indicator_ = Indicator::off;
};

}  // namespace lukao
