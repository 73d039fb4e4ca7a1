#include "lukao/bot/guide/gaps.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lukao {
namespace {

constexpr double widest_gap_m = 3.0;

Gap gap_between(const Quad& part, const Segment& edge) {
    if (const std::optional<Interval> inside = clip(edge, part)) {
        const Vec2 point = point_at(edge, (inside->from + inside->to) / 2.0);
        return {{point, point}};
    }
    Gap least{{}, std::numeric_limits<double>::infinity()};
    const auto consider = [&](Vec2 on_car, Vec2 on_line) {
        if (const double width_m = glm::distance(on_car, on_line); width_m < least.width_m) {
            least = {{on_car, on_line}, width_m};
        }
    };
    for (std::size_t corner = 0; corner < part.size(); ++corner) {
        const Segment side{part[corner], part[(corner + 1) % part.size()]};
        consider(side.from, point_at(edge, nearest_fraction(edge, side.from)));
        for (const Vec2 end : {edge.from, edge.to}) {
            consider(point_at(side, nearest_fraction(side, end)), end);
        }
    }
    return least;
}

std::optional<Gap>& side_of(Gaps& gaps, const Gap& gap, const CarShape& shape, const Frame& car) {
    const Vec2 on_line = car.to_local(gap.span.to);
    const Vec2 from_middle = on_line - Vec2{shape.length_m / 2.0 - shape.rear_overhang_m, 0.0};
    const Vec2 outwards = gap.width_m > 0.0 ? on_line - car.to_local(gap.span.from)
                                            : from_middle / Vec2{shape.length_m, shape.width_m};
    if (std::abs(outwards.y) >= std::abs(outwards.x)) {
        return outwards.y > 0.0 ? gaps.left : gaps.right;
    }
    return outwards.x > 0.0 ? gaps.ahead : gaps.behind;
}

/// The body counts against a bay's lines, and against the edge lines if `body_to_edges`.
Gaps gaps_to_lines(const Item& item, const CarShape& shape, const Pose& car, bool body_to_edges) {
    const Footprint print = footprint(shape, car);
    const Box reach = bounds(print.body).grown(widest_gap_m);
    const Frame frame(car);

    Gaps gaps;
    const auto measure = [&](const Quad& paint, bool from_body) {
        for (const Quad& part : from_body ? std::span(&print.body, 1) : std::span<const Quad>(print.tyres)) {
            const Gap gap = gap_between(part, {paint[0], paint[1]});
            std::optional<Gap>& least = side_of(gaps, gap, shape, frame);
            if (gap.width_m < (least ? least->width_m : widest_gap_m)) {
                least = gap;
            }
        }
    };
    for (const Line& line : item.lines) {
        for (const Quad& local : line.paint) {
            const Quad paint = to_world(item.frame, local);
            if ((line.kind == LineKind::edge || line.kind == LineKind::bay) && reach.meets(bounds(paint))) {
                measure(paint, body_to_edges || line.kind == LineKind::bay);
            }
        }
    }
    return gaps;
}

}  // namespace

Gaps measure_gaps(const Item& item, const CarShape& shape, const Pose& car) {
    // On the hill the body may overhang the line, but it is the body's gap that is scored.
    return gaps_to_lines(item, shape, car, item.kind == ItemKind::bay || item.kind == ItemKind::hill);
}

double clearance_m(const Item& item, const CarShape& shape, const Pose& car) {
    const Gaps gaps = gaps_to_lines(item, shape, car, item.kind == ItemKind::bay);
    double least_m = widest_gap_m;
    for (const std::optional<Gap>& gap : {gaps.left, gaps.right, gaps.ahead, gaps.behind}) {
        least_m = gap ? std::min(least_m, gap->width_m) : least_m;
    }
    return least_m;
}

}  // namespace lukao
