#pragma once

#include "lukao/exam/motion.h"
#include "lukao/vehicle/car_spec.h"

namespace lukao {

/// Takes the readings that come from the controls, the engine and the gearbox.
class Cabin {
public:
    explicit Cabin(const CarSpec& spec) : spec_(&spec) {}

    /// Takes none from an observation that has only the pose.
    void update(const Observation& now, const Motion& motion, Readings& readings);

private:
    void follow_lever(const CarState& car, const ManualGearbox& gearbox, Readings& readings);
    void follow_gears(const CarState& car, const ManualGearbox& gearbox, const Motion& motion,
                      Readings& readings);

    const CarSpec* spec_;
    bool engine_was_running_ = false;
    Gear last_lever_ = Gear::neutral;
    Gear moving_off_gear_ = Gear::neutral;
    int missed_gears_ = 0;
    int last_gear_ = 0;  ///< The forward gear last driven in; 0 after a stop in neutral.
    double first_gear_m_ = 0.0;
    double high_gear_s_ = 0.0;
    double reversed_m_ = 0.0;
};

}  // namespace lukao
