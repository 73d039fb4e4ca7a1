#pragma once

#include "lukao/vehicle/step.h"
#include "support/built_in.h"

namespace lukao {

/// A plane that rises towards the east and the north.
class Slope final : public Surroundings {
public:
    explicit Slope(Vec2 gradient) : gradient_(gradient) {}

    double height_m(Vec2 point, double /*near_m*/) const override {
        return glm::dot(gradient_, point);
    }

private:
    Vec2 gradient_;
};

/// A car at the origin, facing east, whose controls a test holds for a while at a time.
struct Rig {
    explicit Rig(CarSpec car_spec, Vec2 gradient = Vec2{0.0}, Readiness readiness = Readiness::running)
        : spec(std::move(car_spec)),
          ground(gradient),
          car(parked_car(spec, {}, readiness, ground)),
          controls(car.controls) {}

    void hold(double seconds) {
        for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
            car = step(spec, car, controls, ground);
        }
    }

    /// With the clutch down and the parking brake off.
    void select(Gear gear) {
        controls.clutch = full_pedal;
        controls.lever = gear;
        controls.parking_brake = false;
        hold(tick_s);
    }

    CarSpec spec;
    Slope ground;
    CarState car;
    Controls controls;
};

inline constexpr Vec2 test_hill{0.1, 0.0};

}  // namespace lukao
