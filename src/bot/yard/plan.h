#pragma once

#include <span>
#include <vector>

#include "lukao/bot/aims.h"
#include "lukao/bot/track.h"
#include "lukao/site/site.h"
#include "lukao/vehicle/car_spec.h"

namespace lukao {

/// The way from `start` through some consecutive items of a course, and a little beyond the last.
std::vector<Leg> plan_drive(const Site& site, const Course& course, std::span<const std::size_t> items,
                            const CarSpec& car, const Pose& start, const Aims& aims);

}  // namespace lukao
