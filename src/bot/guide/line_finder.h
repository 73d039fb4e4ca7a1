#pragma once

#include "lukao/bot/guide/recipe.h"

namespace lukao {

/// What the wheel is doing at one place in a pass.
struct Stint {
    enum class Kind : std::uint8_t {
        straight,
        turning,    ///< Onto the straight, as the recipe says.
        adjusting,  ///< The same with half a turn more or less, since it would miss.
        opening,    ///< Towards the straight, from beside it.
        closing,    ///< Back to its heading.
        stopped,
    };

    std::size_t straight = 0;
    Kind kind = Kind::straight;
    Wheel wheel;

    bool in_turn() const {
        return kind == Kind::turning || kind == Kind::adjusting;
    }

    bool operator==(const Stint&) const = default;
};

/// Steers along a pass with few movements of the wheel, taking each to be instant. Every choice is made from
/// where the car is, not from where it should be, so a turn begun too soon is eased, and a car that is off
/// its line is brought back.
class LineFinder {
public:
    /// Both must outlive it.
    LineFinder(const Pass& pass, const CarSpec& car) : pass_(&pass), car_(&car) {}

    /// For a car at rest at the start of the pass.
    Stint first(const Pose& car) const;
    /// What should follow a stint at this pose: the same stint, unless it is time for a change.
    Stint after(const Stint& stint, const Pose& car) const;
    /// Negative before the end of a straight.
    double past_end_m(std::size_t straight, const Pose& car) const;

private:
    /// A car as a straight sees it, taken to face the way that it travels.
    struct Offset {
        double room_m = 0.0;
        double left_m = 0.0;
        double heading_rad = 0.0;
    };

    /// Two opposite arcs that take a car across to its line.
    struct Crossing {
        double landing_m = 0.0;  ///< To the left of the line, if the car only straightened.
        double opening_m = 0.0;
        double closing_m = 0.0;
    };

    Crossing crossing(const Offset& offset, Winding winding) const;
    Offset offset_from(std::size_t straight, const Pose& car) const;
    /// How far beyond the line a turn to its heading would end; negative if short of it.
    double overshoot_m(const Offset& offset, Winding winding) const;
    /// `way` is 1 for a bend to the left of the way that the car travels.
    Wheel wheel_for(Winding winding, double way) const;

    std::optional<Stint> next_turn(const Stint& stint, const Pose& car) const;
    Stint in_turn(const Stint& stint, const Offset& offset) const;
    Stint in_opening(const Stint& stint, const Offset& offset) const;
    Stint on_straight(std::size_t straight, const Offset& offset) const;
    std::optional<Stint> move_across(std::size_t straight, const Offset& offset) const;

    const Pass* pass_;
    const CarSpec* car_;
};

/// The pose after rolling a distance, negative in reverse, with the wheel held at a travel.
Pose rolled(const CarSpec& car, const Pose& from, double travel, double distance_m);

}  // namespace lukao
