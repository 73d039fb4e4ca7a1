#pragma once

#include <algorithm>
#include <vector>

#include "lukao/protocol/messages.h"
#include "lukao/protocol/traffic_entity.h"

namespace lukao {

/// What the driver could see during one batch of inputs, and the newest state of all who could stop the car.
struct Sight {
    wire::View view;
    std::vector<sync::EntityState> cars;  ///< Those of the first of `view.shown`, in that order.
    std::vector<Mover> traffic;
};

/// How long before the present someone was drawn, as a view gives it.
inline int ticks_behind(sync::SimTime shown, sync::SimTime now) {
    return static_cast<int>(std::clamp<Tick>(tick_at(now) - tick_at(shown), 0, wire::history_ticks));
}

}  // namespace lukao
