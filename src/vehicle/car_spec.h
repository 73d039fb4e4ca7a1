#pragma once

#include <string>
#include <variant>
#include <vector>

#include "lukao/data/fields.h"
#include "lukao/data/licence_class.h"
#include "lukao/data/text.h"
#include "lukao/vehicle/car_shape.h"

namespace lukao {

struct TorquePoint {
    double rpm = 0.0;
    double torque_nm = 0.0;
};

struct EngineSpec {
    std::vector<TorquePoint> torque_curve;  ///< At full throttle, by rising rpm. Fuel is cut past its end.
    double idle_rpm = 0.0;
    double stall_rpm = 0.0;
    double idle_torque_nm = 0.0;  ///< The most that the idle governor adds with no throttle.
    double drag_torque_nm = 0.0;  ///< Engine braking at the top of the curve; it falls with the revs.
    double inertia_kgm2 = 0.0;    ///< With the flywheel and clutch.
};

struct ManualGearbox {
    std::vector<double> ratios;  ///< First to fifth.
    double reverse_ratio = 0.0;
    double clutch_torque_nm = 0.0;  ///< With the pedal released.
    double bite_point = 0.0;        ///< Pedal travel, 0 to 1, below which the clutch starts to pull.
};

/// A continuously variable transmission behind a torque converter.
struct CvtGearbox {
    double low_ratio = 0.0;
    double high_ratio = 0.0;
    double reverse_low_ratio = 0.0;
    double reverse_high_ratio = 0.0;
    double full_throttle_rpm = 0.0;    ///< The revs that the ratio is chosen to hold.
    double converter_stall_rpm = 0.0;  ///< Revs at peak torque with the car held still.
    double converter_multiplication = 0.0;
};

/// Everything fixed about a kind of car: a file under content/cars.
struct CarSpec {
    std::string id;
    Text name;
    CarShape shape;

    double mass_kg = 0.0;
    double air_drag_kg_per_m = 0.0;
    double rolling_resistance = 0.0;
    double tyre_grip = 0.0;
    double driven_weight_share = 0.0;
    double brake_force_n = 0.0;
    double parking_brake_force_n = 0.0;

    double turn_radius_m = 0.0;  ///< Traced by the outer front wheel at full lock.
    double turns_to_lock = 0.0;  ///< Of the steering wheel, from the centre.

    EngineSpec engine;
    std::variant<ManualGearbox, CvtGearbox> gearbox;
    double final_drive = 0.0;
    double efficiency = 0.0;
    double wheel_inertia_kgm2 = 0.0;  ///< All wheels and axles.
    double shaft_inertia_kgm2 = 0.0;

    LicenceClass licence_class() const;
    /// The least radius traced by the middle of the rear axle.
    double axle_turn_radius_m() const;
    /// The mean angle of the front wheels, positive to the left, for steering travel from -1 to 1.
    double road_wheel_angle_rad(double steering_travel) const;
};

/// Reads a car file's document. Problems are left in `fields`.
CarSpec read_car(const Fields& fields);

}  // namespace lukao
