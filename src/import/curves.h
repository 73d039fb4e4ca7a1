#pragma once

#include <limits>
#include <span>
#include <vector>

#include "lukao/math/polyline.h"

namespace lukao {

/// A line through these points, leaving out any within 20 cm of the one before.
Polyline line_through(std::span<const Vec2> points);

/// A line through `corners`, each rounded with this radius, or with the largest that has room. A bend cuts
/// its corner by at most `most_cut_m`, unless it would then be too tight to drive.
Polyline rounded(std::span<const Vec2> corners, double radius_m,
                 double most_cut_m = std::numeric_limits<double>::infinity());

/// A smooth way from one pose to another. A turn is one arc, with straights at least `lead_m` long before
/// and after it where there is room.
Polyline path_between(const Pose& from, const Pose& to, double lead_m);

/// A half circle between two lanes that run opposite ways, beginning `lead_m` beyond both their ends.
Polyline u_turn_between(const Pose& from, const Pose& to, double lead_m);

/// A line's corners, each moved to the left.
std::vector<Vec2> shifted(const Polyline& line, double left_m);

/// The part of a line between two distances along it, which must differ.
Polyline part_of(const Polyline& line, Interval along_m);

/// The widest angle between any two headings along a stretch.
double bend_rad(const Polyline& line, Interval along_m);

Box box_round(std::span<const Vec2> points);

inline Pose start_of(const Polyline& line, double left_m = 0.0) {
    return line.pose_at(0.0, left_m);
}

inline Pose end_of(const Polyline& line, double left_m = 0.0) {
    return line.pose_at(line.length_m(), left_m);
}

}  // namespace lukao
