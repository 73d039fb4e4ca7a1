#include "lukao/vehicle/controls.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

double in_steps(double travel, double lowest, int steps) {
    return std::isnan(travel) ? 0.0 : std::round(std::clamp(travel, lowest, 1.0) * steps);
}

}  // namespace

std::int16_t quantise_steering(double travel) {
    return static_cast<std::int16_t>(in_steps(travel, -1.0, full_lock));
}

std::uint8_t quantise_pedal(double travel) {
    return static_cast<std::uint8_t>(in_steps(travel, 0.0, full_pedal));
}

double steering_travel(std::int16_t steering) {
    return std::clamp(static_cast<double>(steering) / full_lock, -1.0, 1.0);
}

double pedal_travel(std::uint8_t pedal) {
    return static_cast<double>(pedal) / full_pedal;
}

int gear_direction(Gear gear) {
    if (gear == Gear::neutral || gear == Gear::park) {
        return 0;
    }
    return gear == Gear::reverse ? -1 : 1;
}

int gear_number(Gear gear) {
    return gear < Gear::first ? 0 : 1 + static_cast<int>(gear) - static_cast<int>(Gear::first);
}

}  // namespace lukao
