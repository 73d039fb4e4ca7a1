#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lukao/data/names.h"
#include "lukao/data/text.h"
#include "lukao/math/pose.h"

namespace lukao {

/// The part of a car that a fault is about.
enum class CarPart : std::uint8_t {
    none,
    rear_right_wheel,
    front_right_wheel,
    front_left_wheel,
    rear_left_wheel,
    rear_right_corner,
    front_right_corner,
    front_left_corner,
    rear_left_corner,
    right_side,
    front_bumper,
    left_side,
    rear_bumper,
};
template <>
inline constexpr auto enum_names<CarPart> =
    names("", "rear-right-wheel", "front-right-wheel", "front-left-wheel", "rear-left-wheel",
          "rear-right-corner", "front-right-corner", "front-left-corner", "rear-left-corner", "right-side",
          "front-bumper", "left-side", "rear-bumper");

/// What the examiner measured.
struct Evidence {
    Pose car;         ///< Where the car was, in the world.
    Vec2 point{0.0};  ///< Where to look, in the world: the place of contact, or else the car.
    CarPart part = CarPart::none;
    Text line;               ///< Empty if no line is involved.
    bool over_line = false;  ///< Whether the amount is past the line, rather than away from it.
    std::optional<double> amount;
    std::optional<double> limit;
    std::string unit;  ///< Of the amount and the limit: "m", "s", "km/h" and so on.

    bool operator==(const Evidence&) const = default;
};

/// One deduction. It holds its own wording, so that it still reads true after the rule file changes.
struct Fault {
    std::string rule;
    std::string clause;
    int points = 0;  ///< 100 fails the attempt outright.
    Text title;
    double time_s = 0.0;              ///< Since the attempt began.
    std::optional<std::size_t> item;  ///< Index into Site::items; none between items.
    Evidence evidence;

    bool operator==(const Fault&) const = default;
};

/// The evidence as one sentence, such as "Rear-left wheel, 4 cm over the left edge line". May be empty.
Text describe(const Evidence& evidence);

/// When the car was in an item.
struct ItemVisit {
    std::size_t item = 0;  ///< Index into Site::items.
    double from_s = 0.0;
    double to_s = 0.0;
    bool completed = false;

    bool operator==(const ItemVisit&) const = default;
};

enum class Verdict : std::uint8_t { undecided, passed, failed };
template <>
inline constexpr auto enum_names<Verdict> = names("undecided", "passed", "failed");

/// An attempt, so far or in the end.
struct Marks {
    Verdict verdict = Verdict::undecided;
    int score = 100;
    std::vector<Fault> faults;
    std::vector<ItemVisit> visits;
    double distance_m = 0.0;
    double duration_s = 0.0;

    bool operator==(const Marks&) const = default;
};

}  // namespace lukao
