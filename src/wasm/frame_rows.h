#pragma once

#include <span>
#include <vector>

#include "lukao/client/client.h"

// What changes in every frame, as a row of numbers for each thing, since JSON is too slow for a full room.
// web/core/frame-rows.ts reads the rows.

namespace lukao::page {

/// A car exactly where it is, unsmoothed.
DrawnCar drawn_car(DriverId id, LicenceClass licence_class, const CarState& car);

/// The own car, the other learners' and then the traffic, which has its lamps on if it is `gloomy`.
std::vector<double> user_rows(const DrawnCar& own, std::span<const DrawnCar> others,
                              std::span<const DrawnUser> traffic, const Content& content, bool gloomy);
std::vector<double> user_rows(const Client& client, const Content& content);

/// The signals among the site's props, in their order, at a time of the room's.
std::vector<double> signal_rows(const Site& site, double world_s);

/// Adds x, y and z of the ground under each wheel, in the order of Corner.
void append_wheels(std::vector<float>& rows, const Site& site, const CarShape& shape, const Pose& pose);

}  // namespace lukao::page
