#pragma once

#include "lukao/bot/road/outlook.h"

namespace lukao {

/// Decides when the bot wants another lane: for an instruction, for the next turn, or to get round someone.
class LaneChoice {
public:
    /// The side to move to; off to stay.
    Indicator wanted_side(const Outlook& outlook);
    /// The car has moved over by one lane.
    void moved(const Outlook& outlook, Indicator side);

private:
    Indicator for_overtaking(const Outlook& outlook);
    Indicator round_obstacle(const Outlook& outlook);

    const RoadItem* obeyed_ = nullptr;  ///< The latest lane change or overtaking that is done.
    bool met_slow_car_ = false;
    double held_up_s_ = 0.0;
};

/// Whether the lane on one side is clear enough to move into, and the line may be crossed. With
/// `Indicator::off`, whether nobody is coming up in the car's own lane.
bool may_move(const Outlook& outlook, Indicator side, double over_m);

/// Which way the nearest lane lies that leads into the next street; off if this one does.
Indicator side_for_turn(const Outlook& outlook);

}  // namespace lukao
