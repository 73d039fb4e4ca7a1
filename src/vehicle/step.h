#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_s = 1.0 / ticks_per_second;

/// What a car drives on and into. The defaults are an endless level plain.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Where one road passes over another, that of the one nearer to `near_m`.
    virtual double height_m(Vec2 /*point*/, double /*near_m*/) const {
        return 0.0;
    }

    /// The road's, as a share of a dry one's.
    virtual double grip() const {
        return 1.0;
    }

    /// What, if anything, stops a move. A move out of an overlap should be let through, so that no car is
    /// trapped.
    virtual Contact obstruction(const Footprint& /*from*/, const Footprint& /*to*/,
                                double /*height_m*/) const {
        return Contact::none;
    }
};

/// Advances a car by one tick. The same arguments give the same bits on every platform.
CarState step(const CarSpec& spec, const CarState& state, const Controls& controls,
              const Surroundings& surroundings);

enum class Readiness : unsigned char {
    empty,    ///< As `cold`, with the driver standing at the door.
    cold,     ///< Engine off and belt unfastened, as a candidate finds the car.
    running,  ///< Engine idling and belt fastened.
};

/// A car at rest, in park or neutral, with the parking brake on, on the road that is nearest to `near_m`.
CarState parked_car(const CarSpec& spec, const Pose& pose, Readiness readiness,
                    const Surroundings& surroundings, double near_m = 0.0);

}  // namespace lukao
