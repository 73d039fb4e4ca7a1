#pragma once

#include <optional>

#include "lukao/vehicle/car_spec.h"

namespace lukao {

/// The figures that makers quote, measured by driving the car on level ground.
struct Performance {
    std::optional<double> accel_0_100_s;  ///< None if the car does not reach 100 km/h in five minutes.
    double brake_100_0_m = 0.0;
    double turn_radius_m = 0.0;  ///< Traced by the middle of the outer front tyre.
};

Performance measure_performance(const CarSpec& spec);

}  // namespace lukao
