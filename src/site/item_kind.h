#pragma once

#include <cstdint>

#include "lukao/data/names.h"
#include "lukao/data/text.h"

namespace lukao {

/// Subject 2 is taken in the yard, and Subject 3 on the road.
enum class Subject : std::uint8_t { yard, road };
template <>
inline constexpr auto enum_names<Subject> = names("yard", "road");

enum class ItemKind : std::uint8_t {
    bay,
    parallel,
    s_curve,
    right_angle,
    hill,
    walk_round,
    night_lights,
    moving_off,
    straight,
    gear_changes,
    lane_change,
    junction_straight,
    junction_left,
    junction_right,
    crossing,
    school_zone,
    bus_stop,
    meeting,
    overtaking,
    u_turn,
    pull_over,
};
template <>
inline constexpr auto enum_names<ItemKind> =
    names("bay", "parallel", "s-curve", "right-angle", "hill", "walk-round", "night-lights", "moving-off",
          "straight", "gear-changes", "lane-change", "junction-straight", "junction-left", "junction-right",
          "crossing", "school-zone", "bus-stop", "meeting", "overtaking", "u-turn", "pull-over");

Subject subject_of(ItemKind kind);

/// Its name in the standard, and on its sign.
Text title_of(ItemKind kind);

}  // namespace lukao
