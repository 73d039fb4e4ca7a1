#pragma once

#include "lukao/vehicle/car_spec.h"
#include "lukao/vehicle/car_state.h"

namespace lukao {

/// The most torque that the clutch passes at a pedal travel (0 to 1) and a difference in shaft speeds.
double clutch_capacity_nm(const ManualGearbox& gearbox, double pedal, double slip_rpm);

/// The pedal travel at which the clutch passes `torque_nm`.
double clutch_pedal_for(const ManualGearbox& gearbox, double torque_nm, double slip_rpm);

/// The pedal travel that eases the car to `speed_mps` (unsigned; about 0.3 to 1.5) and keeps it there, in its
/// present gear and on its present slope, with no throttle. It stands in for the feel of the bite point, for
/// drivers who have no pedal. 0 for a car with no clutch.
double creeping_clutch_pedal(const CarSpec& spec, const CarState& state, double speed_mps);

}  // namespace lukao
