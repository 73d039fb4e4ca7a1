#include "lukao/bot/guide/landmark.h"

#include <array>
#include <cmath>

namespace lukao {
namespace {

/// A way of telling where the car is.
struct Alignment {
    Marker marker = Marker::none;
    Vec2 point{0.0};          ///< On the ground, in the car's coordinates.
    double reach_m = 0.0;     ///< How far past its end a line can be judged by eye.
    double least_sine = 0.0;  ///< Of the angle at which the car must cross the line.
};

/// How far ahead of a point the car crosses an edge, in the car's coordinates.
std::optional<double> crossing_m(const Alignment& alignment, const Segment& edge) {
    const double length_m = glm::distance(edge.from, edge.to);
    const Vec2 along = (edge.to - edge.from) / length_m;
    if (std::abs(along.y) < alignment.least_sine) {
        return std::nullopt;
    }
    const double along_m = (alignment.point.y - edge.from.y) / along.y;
    if (along_m < -alignment.reach_m || along_m > length_m + alignment.reach_m) {
        return std::nullopt;
    }
    return edge.from.x + along.x * along_m - alignment.point.x;
}

}  // namespace

std::optional<Landmark> find_landmark(const Item& item, const CarShape& shape, const SightLines& sight,
                                      const Pose& car, int direction) {
    constexpr double furthest_m = 0.8;
    // Those that coaches use most come first, and give way only to one that is clearly closer.
    constexpr double preference_m = 0.15;
    const std::array alignments{
        Alignment{Marker::mirror, sight.under_mirror, 1.2, 0.85},
        Alignment{Marker::shoulder, {sight.shoulder_m, 0.0}, 4.5, 0.95},
        Alignment{Marker::mirror_abreast, {sight.mirror_m, 0.0}, 3.0, 0.95},
        Alignment{Marker::rear_wheels, {0.0, 0.0}, 2.0, 0.95},
        Alignment{Marker::left_rear_wheel, {0.0, shape.track_m / 2.0}, 0.3, 0.4},
        Alignment{Marker::right_rear_wheel, {0.0, -shape.track_m / 2.0}, 0.3, 0.4},
        Alignment{Marker::bonnet_left, sight.over_bonnet_left, 0.01, 0.4},
        Alignment{Marker::bonnet_right, sight.over_bonnet_right, 0.01, 0.4},
    };
    const Frame frame(car);
    const auto seen = [&](Vec2 local) {
        return frame.to_local(item.frame.to_world(local));
    };

    std::optional<Landmark> best;
    double to_beat_m = furthest_m;
    for (const Alignment& alignment : alignments) {
        for (const Line& line : item.lines) {
            for (const Quad& paint : line.paint) {
                // A short piece is part of a curve or a dashed line, which the eye does not carry on.
                const Segment edge{seen(paint[0]), seen(paint[1])};
                const bool too_short = glm::distance(edge.from, edge.to) < alignment.reach_m / 2.0;
                const double ahead_m = crossing_m(alignment, edge).value_or(furthest_m);
                if (!too_short && std::abs(ahead_m) < to_beat_m) {
                    best = {alignment.marker, &line.name, -direction * ahead_m};
                    to_beat_m = std::abs(ahead_m) - preference_m;
                }
            }
        }
    }
    return best;
}

}  // namespace lukao
