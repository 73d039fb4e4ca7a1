#include "lukao/bot/guide/cue.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace lukao {
namespace {

double turns_of(const CarSpec& car, Winding winding) {
    constexpr std::array turns{0.0, 0.125, 0.25, 0.5, 0.75, 1.0, 1.25};
    return winding == Winding::lock ? car.turns_to_lock
                                    : std::min(turns[static_cast<std::size_t>(winding)], car.turns_to_lock);
}

}  // namespace

double travel_of(const CarSpec& car, const Wheel& wheel) {
    return wheel.side * turns_of(car, wheel.winding) / car.turns_to_lock;
}

double turn_radius_m(const CarSpec& car, Winding winding) {
    return car.axle_turn_radius_m() / travel_of(car, {winding, 1});
}

Winding winding_near(const CarSpec& car, double turns) {
    Winding nearest = Winding::lock;
    for (auto index = static_cast<int>(Winding::lock) - 1; index > 0; --index) {
        const auto winding = static_cast<Winding>(index);
        if (std::abs(turns_of(car, winding) - turns) < std::abs(turns_of(car, nearest) - turns)) {
            nearest = winding;
        }
    }
    return nearest;
}

Cue steering_cue(const Wheel& from, const Wheel& to) {
    return {to.side == from.side && to.winding < from.winding ? Deed::unwind : Deed::steer, to};
}

std::string phrase_of(const Cue& cue) {
    const std::string_view winding = name_of(cue.wheel.winding);
    switch (cue.deed) {
        case Deed::steer:
            return cue.wheel.side == 0 ? std::string(winding)
                                       : fmt::format("{}-{}", winding, cue.wheel.side > 0 ? "left" : "right");
        case Deed::unwind:
            return fmt::format("unwind-to-{}", winding);
        case Deed::watch:
            return fmt::format("watch-{}", name_of(cue.marker));
        default:
            return std::string(name_of(cue.deed));
    }
}

}  // namespace lukao
