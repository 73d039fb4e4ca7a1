#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lukao/data/names.h"
#include "lukao/data/text.h"
#include "lukao/site/network.h"

namespace lukao {

enum class PropKind : std::uint8_t {
    sign,
    pole,
    tree,
    lamp,
    building,
    road_sign,
    signal,
    walk_signal,
    shelter
};
template <>
inline constexpr auto enum_names<PropKind> =
    names("sign", "pole", "tree", "lamp", "building", "road-sign", "signal", "walk-signal", "shelter");

/// The signs of GB 5768.2 that a town uses.
enum class RoadSign : std::uint8_t {
    speed_limit,
    stop,
    give_way,
    crossing,
    school,
    bus_stop,
    u_turn,
    narrow_road
};
template <>
inline constexpr auto enum_names<RoadSign> =
    names("speed-limit", "stop", "give-way", "crossing", "school", "bus-stop", "u-turn", "narrow-road");

/// A closed outline. Its last corner is not its first again.
using Ring = std::vector<Vec2>;

/// Something that stands on the ground and stops a car.
struct Prop {
    PropKind kind = PropKind::tree;
    Pose pose;            ///< Its face looks along the yaw, and a lamp's arm points that way.
    double base_m = 0.0;  ///< The ground's height there; for a building, the lowest under it.
    /// Along the yaw, across it, and up. For whatever stands on a post or a trunk, x and y are that one's.
    Vec3 size_m{0.0};
    Text label;  ///< What a sign, a building or a shelter says.

    /// For a building that is not a box: its outer wall and then its courtyards, in world coordinates.
    std::vector<Ring> footprint;

    RoadSign sign = RoadSign::speed_limit;
    std::uint32_t limit_kmh = 0;

    // For signals.
    JunctionId junction = 0;
    std::size_t signal_group = 0;
    double arm_m = 0.0;  ///< The head hangs this far to the right of the post, looking along the yaw.
};

/// The ground that a prop covers, or the rectangle round its footprint.
Quad box_of(const Prop& prop);

/// The sides of outlines, with long ones cut up so that each piece is local and can follow the ground.
std::vector<Segment> sides_of(std::span<const Ring> rings);

}  // namespace lukao
