#pragma once

#include <array>
#include <limits>
#include <optional>

#include "lukao/math/pose.h"

namespace lukao {

/// An axis-aligned rectangle, empty until it is given a point.
struct Box {
    Vec2 low{std::numeric_limits<double>::infinity()};
    Vec2 high{-std::numeric_limits<double>::infinity()};

    void include(Vec2 point);
    Box grown(double margin) const;
    bool contains(Vec2 point) const;
    bool meets(const Box& other) const;
};

struct Segment {
    Vec2 from{0.0};
    Vec2 to{0.0};
};

/// A convex quadrilateral, its corners in order either way round. Neighbouring corners may coincide.
using Quad = std::array<Vec2, 4>;

/// A box given in a frame's coordinates, as corners in the world.
Quad place(const Frame& frame, const Box& local);
/// A rectangle centred on a segment.
Quad thicken(const Segment& segment, double width);
Quad to_world(const Frame& frame, const Quad& local);
Box bounds(const Quad& quad);
Vec2 middle_of(const Quad& quad);
/// The same shape, its corners reversed if they ran clockwise.
Quad anticlockwise(const Quad& quad);

/// How far one shape must move to clear the other; 0 when they are apart or only touch.
double overlap_depth(const Quad& a, const Quad& b);

/// A stretch of a segment, as fractions of the way along it.
struct Interval {
    double from = 0.0;
    double to = 1.0;
};

/// The stretch of a segment that lies inside a quad, if any.
std::optional<Interval> clip(const Segment& segment, const Quad& quad);
bool contains(const Quad& quad, Vec2 point);
Vec2 point_at(const Segment& segment, double fraction);
/// How far along a segment, from 0 to 1, its nearest point to `point` lies.
double nearest_fraction(const Segment& segment, Vec2 point);

}  // namespace lukao
