#include "lukao/exam/yard/line_contact.h"

#include <algorithm>

namespace lukao {
namespace {

/// The paint and the verge behind it: everything on the wrong side of the line.
Quad beyond(const Quad& paint) {
    return {paint[0], paint[1], paint[1] + glm::normalize(paint[2] - paint[1]) * verge_m,
            paint[0] + glm::normalize(paint[3] - paint[0]) * verge_m};
}

/// Either a corner of the body is over the line, or the end of the line pokes into a side.
std::pair<Vec2, CarPart> body_contact(const Quad& body, const Quad& paint) {
    for (std::size_t corner = 0; corner < body.size(); ++corner) {
        if (contains(beyond(paint), body[corner])) {
            return {body[corner], corner_part(corner)};
        }
    }
    const Vec2 middle = middle_of(body);
    const Vec2 point =
        glm::distance(paint[0], middle) < glm::distance(paint[1], middle) ? paint[0] : paint[1];
    std::array<double, 4> gaps{};
    for (std::size_t side = 0; side < body.size(); ++side) {
        const Segment edge{body[side], body[(side + 1) % body.size()]};
        gaps[side] = glm::distance(point, point_at(edge, nearest_fraction(edge, point)));
    }
    const auto nearest_side = std::ranges::min_element(gaps) - gaps.begin();
    return {point, static_cast<CarPart>(static_cast<int>(CarPart::right_side) + nearest_side)};
}

void measure_against(const Quad& paint, const Line& line, LineCheck::Shape shape, const Moment& moment,
                     Measurement& deepest) {
    const Footprint& car = moment.car;
    if (shape == LineCheck::Shape::body) {
        const double depth_m =
            overlap_depth(car.body, paint) > 0.0 ? overlap_depth(car.body, beyond(paint)) : 0.0;
        if (depth_m > deepest.amount_m) {
            const auto [point, part] = body_contact(car.body, paint);
            deepest = {depth_m, moment.spot(moment.now.pose, point, part, &line.name, true)};
        }
        return;
    }
    // A wheel that is right across the paint is still over the line.
    const Quad wrong_side = beyond(paint);
    for (std::size_t wheel = 0; wheel < car.tyres.size(); ++wheel) {
        const double depth_m = overlap_depth(car.tyres[wheel], wrong_side);
        if (depth_m > deepest.amount_m) {
            deepest = {depth_m,
                       moment.spot(moment.now.pose, car.wheels[wheel], wheel_part(wheel), &line.name, true)};
        }
    }
}

/// Of the lines around a bay, the one nearest to a point.
const Text* nearest_bay_line(const Item& item, Vec2 point) {
    static const Text unpainted_mouth{"库口", "bay's mouth"};
    if (point.y > 0.0) {
        return item.kind == ItemKind::parallel ? &item.line(LineKind::bay_mouth).name : &unpainted_mouth;
    }
    const auto gap_m = [&](const Line& line) {
        const Segment edge{line.paint[0][0], line.paint[0][1]};
        const double distance_m = glm::distance(point, point_at(edge, nearest_fraction(edge, point)));
        return std::pair(line.kind != LineKind::bay, distance_m);
    };
    return &std::ranges::min_element(item.lines, {}, gap_m)->name;
}

}  // namespace

std::optional<Measurement> line_contact(const LineCheck& check, const Moment& moment) {
    const Box reach = bounds(moment.car.body).grown(verge_m);
    Measurement deepest;
    for (const Line& line : moment.item.lines) {
        if (std::ranges::count(check.lines, line.kind) == 0) {
            continue;
        }
        for (const Quad& paint : line.paint) {
            if (reach.meets(bounds(paint))) {
                measure_against(paint, line, check.shape, moment, deepest);
            }
        }
    }
    return deepest.amount_m > check.tolerance_m ? std::optional(deepest) : std::nullopt;
}

std::optional<Measurement> outside_bay(const Moment& moment, const Pose& pose) {
    const Box bay = moment.item.bay();
    const Quad body = moment.car_at(pose).body;
    std::optional<Measurement> furthest;
    for (std::size_t corner = 0; corner < body.size(); ++corner) {
        const Vec2 point = body[corner];
        const double out_m = glm::distance(point, glm::clamp(point, bay.low, bay.high));
        if (out_m > (furthest ? furthest->amount_m : 0.0)) {
            const Text* line = nearest_bay_line(moment.item, point);
            furthest = {out_m, moment.spot(pose, point, corner_part(corner), line, true)};
        }
    }
    return furthest;
}

}  // namespace lukao
