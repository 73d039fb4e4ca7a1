#include "lukao/room/sheet_plan.h"

#include <cmath>

#include "lukao/exam/fault_json.h"

namespace lukao {
namespace {

/// The part of a polygon where `sign` times the coordinate is at most `sign` times `edge`.
std::vector<Vec2> cut_at(const std::vector<Vec2>& polygon, int axis, double sign, double edge) {
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        const double from_out = sign * (from[axis] - edge);
        const double to_out = sign * (to[axis] - edge);
        if (from_out <= 0.0) {
            kept.push_back(from);
        }
        if ((from_out <= 0.0) != (to_out <= 0.0)) {
            kept.push_back(from + (to - from) * (from_out / (from_out - to_out)));
        }
    }
    return kept;
}

Ring thinned(const Ring& ring, double step_m) {
    Ring kept;
    for (const Vec2 corner : ring) {
        if (kept.empty() || glm::distance(kept.back(), corner) >= step_m) {
            kept.push_back(corner);
        }
    }
    return kept;
}

}  // namespace

double to_thousandths(double value) {
    return std::round(value * 1000.0) / 1000.0;
}

void SheetPlan::add_paving(std::span<const Vec2> polygon) {
    add_polygon(within_window(polygon), paving_);
}

void SheetPlan::add_paving(std::span<const Ring> rings, double step_m) {
    // One outline visits every ring, and returns to its start after each by the way that it came.
    std::vector<Vec2> outline;
    for (const Ring& ring : rings) {
        const std::vector<Vec2> corners = within_window(thinned(ring, step_m));
        if (corners.size() >= 3) {
            outline.insert(outline.end(), corners.begin(), corners.end());
            outline.push_back(corners.front());
            outline.push_back(Vec2(outline.front()));
        }
    }
    add_polygon(outline, paving_);
}

void SheetPlan::add_paint(std::span<const Vec2> polygon) {
    add_polygon(within_window(polygon), paint_);
}

std::vector<Vec2> SheetPlan::within_window(std::span<const Vec2> world) const {
    std::vector<Vec2> polygon = to_local(world);
    for (int axis = 0; window_ && axis < 2; ++axis) {
        polygon = cut_at(cut_at(polygon, axis, -1.0, window_->low[axis]), axis, 1.0, window_->high[axis]);
    }
    return polygon;
}

void SheetPlan::add_polygon(std::span<const Vec2> local, nlohmann::json& layer) {
    if (local.size() >= 3) {
        layer.push_back(flattened(local));
    }
}

void SheetPlan::add_path(std::span<const Keyframe> drive, double step_m) {
    std::vector<Vec2> stretch;
    std::optional<bool> reversing;
    for (std::size_t index = 1; index < drive.size(); ++index) {
        const Pose& from = drive[index - 1].car.pose;
        const double ahead_m = Frame(from).to_local(drive[index].car.pose.position).x;
        if (ahead_m == 0.0) {
            continue;
        }
        // Rounding can make a crawling car seem to step back, so the speed's sign comes first.
        const double speed_mps = drive[index].car.speed_mps + drive[index - 1].car.speed_mps;
        const bool backwards = speed_mps == 0.0 ? reversing.value_or(ahead_m < 0.0) : speed_mps < 0.0;
        if (reversing && backwards != *reversing) {
            end_stretch(stretch, from.position, *reversing);
        }
        reversing = backwards;
        if (stretch.empty() || glm::distance(stretch.back(), from.position) >= step_m) {
            stretch.push_back(from.position);
        }
    }
    if (reversing) {
        end_stretch(stretch, drive.back().car.pose.position, *reversing);
    }
}

void SheetPlan::end_stretch(std::vector<Vec2>& stretch, Vec2 last, bool reversing) {
    stretch.push_back(last);
    path_.push_back({{"reverse", reversing}, {"points", flattened(to_local(stretch))}});
    stretch.clear();
}

void SheetPlan::add_fault(std::size_t index, const Evidence& evidence, const CarShape& shape) {
    faults_.push_back({{"fault", index},
                       {"point", flattened(to_local({&evidence.point, 1}))},
                       {"car", flattened(to_local(body_outline(shape, evidence.car)))}});
}

void SheetPlan::add_user(const RoadUser& user) {
    users_.push_back({{"kind", name_of(user.kind)}, {"points", flattened(to_local(user.outline()))}});
}

bool SheetPlan::shows(Vec2 point, double margin_m) const {
    return !window_ || window_->grown(margin_m).contains(frame_.to_local(point));
}

nlohmann::json SheetPlan::finish(std::string_view kind, const Text& title, const ItemVisit& visit) const {
    return {{"kind", kind},
            {"title", as_json(title)},
            {"completed", visit.completed},
            {"from_s", to_thousandths(visit.from_s)},
            {"to_s", to_thousandths(visit.to_s)},
            {"bounds", nlohmann::json::array({bounds_.low.x, bounds_.low.y, bounds_.high.x, bounds_.high.y})},
            {"paving", paving_},
            {"paint", paint_},
            {"path", path_},
            {"faults", faults_},
            {"users", users_}};
}

std::vector<Vec2> SheetPlan::to_local(std::span<const Vec2> world) const {
    std::vector<Vec2> local;
    local.reserve(world.size());
    for (const Vec2 point : world) {
        local.push_back(frame_.to_local(point));
    }
    return local;
}

nlohmann::json SheetPlan::flattened(std::span<const Vec2> local) {
    nlohmann::json flat = nlohmann::json::array();
    for (const Vec2 point : local) {
        const Vec2 rounded{to_thousandths(point.x), to_thousandths(point.y)};
        bounds_.include(rounded);
        flat.push_back(rounded.x);
        flat.push_back(rounded.y);
    }
    return flat;
}

}  // namespace lukao
