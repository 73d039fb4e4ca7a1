#pragma once

#include <optional>

#include "lukao/bot/guide/cue.h"
#include "lukao/site/item.h"

namespace lukao {

/// What one driver sees from their seat: the ground that lies behind parts of the car, with x ahead of the
/// rear axle and y to the left.
struct SightLines {
    Vec2 under_mirror{0.0};  ///< The left mirror's lower edge.
    Vec2 over_bonnet_left{0.0};
    Vec2 over_bonnet_right{0.0};
    double mirror_m = 0.0;  ///< The door mirrors themselves.
    double shoulder_m = 0.0;
};

/// A coach's reference point: a part of the car meets a line.
struct Landmark {
    Marker marker = Marker::none;
    const Text* line = nullptr;  ///< The item's name for it.
    double past_m = 0.0;         ///< How far the car has gone since they met; negative if they have yet to.
};

/// The best way of recognising a pose that is reached in `direction` (-1 in reverse), if any is close.
std::optional<Landmark> find_landmark(const Item& item, const CarShape& shape, const SightLines& sight,
                                      const Pose& car, int direction);

}  // namespace lukao
