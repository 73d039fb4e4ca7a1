#include "lukao/room/road_plans.h"

#include <algorithm>
#include <cmath>

#include "lukao/site/street_paint.h"

namespace lukao {
namespace {

/// Around the car at a fault: enough for the junction ahead, and the way that it came.
constexpr Box fault_window{{-28.0, -22.0}, {28.0, 30.0}};
constexpr double drive_margin_m = 25.0;
constexpr double largest_painted_plan_m = 200.0;

/// The site's own kerbs and paint. The paint is laid out only if a plan needs it, and then only once.
class Streets {
public:
    explicit Streets(const Site& site) : site_(site) {}

    void draw_as_map(SheetPlan& plan) const {
        plan.add_paving(site_.street_kerbs, 4.0);
    }

    void draw_in_full(SheetPlan& plan) {
        if (!paint_) {
            paint_ = paint_streets(site_.network);
        }
        plan.add_paving(site_.street_kerbs, 0.0);
        for (const std::vector<Mark>* colour : {&paint_->white, &paint_->yellow}) {
            for (const auto& [quad, height_m] : *colour) {
                if (plan.shows(quad[0], glm::distance(quad[0], quad[2]))) {
                    plan.add_paint(quad);
                }
            }
        }
    }

private:
    const Site& site_;
    std::optional<StreetPaint> paint_;
};

/// The keyframe that a fault's evidence is of. A fault is followed to its worst, so that may be a while from
/// when it was charged.
std::size_t moment_of(const Fault& fault, std::span<const Keyframe> drive) {
    constexpr double metres_per_second_apart = 0.01;
    const auto misfit_m = [&](const Keyframe& frame) {
        return glm::distance(frame.car.pose.position, fault.evidence.car.position) +
               metres_per_second_apart * std::abs(frame.time_s - fault.time_s);
    };
    return static_cast<std::size_t>(std::ranges::min_element(drive, {}, misfit_m) - drive.begin());
}

/// From when the car came into the plan until it left.
std::span<const Keyframe> frames_shown(std::span<const Keyframe> drive, std::size_t moment,
                                       const SheetPlan& plan) {
    std::size_t from = moment;
    while (from > 0 && plan.shows(drive[from - 1].car.pose.position)) {
        --from;
    }
    std::size_t to = moment + 1;
    while (to < drive.size() && plan.shows(drive[to].car.pose.position)) {
        ++to;
    }
    return drive.subspan(from, to - from);
}

void add_users(const Glimpse& glimpse, double time_s, SheetPlan& plan) {
    for (RoadUser user : glimpse.users) {
        user.pose.position += direction(user.pose.yaw_rad) * (user.speed_mps * (time_s - glimpse.time_s));
        if (plan.shows(user.pose.position)) {
            plan.add_user(user);
        }
    }
}

nlohmann::json fault_plan(const Content& content, const FinishedAttempt& attempt, std::size_t index,
                          std::span<const Keyframe> drive, const Glimpse& glimpse, Streets& streets) {
    const Fault& fault = attempt.marks.faults[index];
    const Pose& car = fault.evidence.car;
    SheetPlan plan({car.position, car.yaw_rad - pi / 2.0}, fault_window);
    const std::size_t moment = moment_of(fault, drive);
    const std::span<const Keyframe> frames = frames_shown(drive, moment, plan);
    streets.draw_in_full(plan);
    plan.add_path(frames, 0.5);
    add_users(glimpse, drive[moment].time_s, plan);
    plan.add_fault(index, fault.evidence, content.car(attempt.licence_class).shape);

    ItemVisit shown{.from_s = frames.front().time_s, .to_s = frames.back().time_s, .completed = true};
    if (!fault.item) {
        return plan.finish("road", {"道路行驶", "On the road"}, shown);
    }
    shown.completed = std::ranges::any_of(attempt.marks.visits, [&](const ItemVisit& visit) {
        return visit.item == fault.item && visit.completed;
    });
    const ItemKind kind = content.site.road_items[*fault.item].kind;
    return plan.finish(name_of(kind), title_of(kind), shown);
}

nlohmann::json drive_plan(const Content& content, const FinishedAttempt& attempt,
                          std::span<const Keyframe> drive, Streets& streets) {
    Box extent;
    for (const Keyframe& frame : drive) {
        extent.include(frame.car.pose.position);
    }
    const Vec2 size_m = extent.high - extent.low;
    const bool painted = std::max(size_m.x, size_m.y) < largest_painted_plan_m;
    SheetPlan plan({}, extent.grown(drive_margin_m));
    if (painted) {
        streets.draw_in_full(plan);
    } else {
        streets.draw_as_map(plan);
    }
    plan.add_path(drive, painted ? 1.0 : 5.0);
    const Marks& marks = attempt.marks;
    for (std::size_t index = 0; index < marks.faults.size(); ++index) {
        plan.add_fault(index, marks.faults[index].evidence, content.car(attempt.licence_class).shape);
    }
    return plan.finish("course", {"全程", "Whole drive"},
                       {.to_s = marks.duration_s, .completed = marks.verdict == Verdict::passed});
}

}  // namespace

SheetPlans road_plans(const Content& content, const FinishedAttempt& attempt, std::span<const Keyframe> drive,
                      std::span<const FaultScene> scenes) {
    Streets streets(content.site);
    SheetPlans sheet;
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        sheet.plans.push_back(fault_plan(content, attempt, index, drive, scenes[index].around, streets));
        sheet.of_faults.push_back(index);
    }
    sheet.plans.push_back(drive_plan(content, attempt, drive, streets));
    return sheet;
}

}  // namespace lukao
