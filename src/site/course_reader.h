#pragma once

#include "lukao/site/site_reader.h"

namespace lukao {

/// As a course's class: it becomes two courses on the same items, first for C1 and then for C2.
inline constexpr std::string_view both_classes = "C1+C2";

/// `at` and `yaw_deg`.
Pose read_pose(const Fields& fields);

/// Adds a course to the site, with its items, roads, signs and poles.
void read_course(const Fields& fields, const CarLengths& car_lengths_m, Site& site);

}  // namespace lukao
