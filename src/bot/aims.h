#pragma once

#include <optional>

namespace lukao {

/// What the bot aims for in each item. The defaults are a clean drive.
struct Aims {
    // In the yard.
    double turn_radius_share = 1.075;  ///< Of the least, so that there is steering in hand for corrections.
    double bay_far_gap_m = 2.4;        ///< From the middle of the car to the edge line opposite the bay.
    double bay_past_line_m = 0.45;     ///< Front wheels beyond a control line.
    double bay_off_centre_m = 0.0;
    double bay_rear_gap_m = 0.35;
    double parallel_entry_gap_m = 0.4;   ///< Body to the right edge line, on coming in.
    double parallel_off_centre_m = 0.0;  ///< Towards the lane.
    double parallel_straight_m = 0.0;    ///< Driven straight ahead before steering out.
    double parallel_rear_gap_m = 0.6;
    double parallel_run_back_m = 0.6;   ///< Reversed straight before steering in.
    double parallel_diagonal_m = 0.0;   ///< Driven straight between the two locks.
    double s_curve_off_centre_m = 0.0;  ///< To the right.
    /// If given, each bend is taken at this radius, with a straight between them, and not along the middle.
    std::optional<double> s_curve_radius_m;
    double s_curve_early_m = 0.0;          ///< How far before the entry the first such turn begins.
    double right_angle_side_gap_m = 0.25;  ///< Body to the outer line, on coming in.
    double right_angle_early_m = 0.0;      ///< How much too soon it turns in.
    double hill_overshoot_m = 0.0;         ///< Bumper past the pole line's centre.
    double hill_gap_m = 0.18;
    bool park_in_bay = true;

    // On the road.
    double signal_lead_s = 3.3;
    double following_s = 1.6;  ///< Behind the vehicle ahead, besides the gap kept at rest.
    double resting_gap_m = 5.0;
    double return_gap_m = 9.0;  ///< Ahead of an overtaken car, before steering back in.
    double kerb_gap_m = 0.17;
    int top_gear = 4;
};

}  // namespace lukao
