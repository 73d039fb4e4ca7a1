#include "lukao/room/yard_plans.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr double item_path_step_m = 0.25;
constexpr double course_path_step_m = 1.0;

void draw_item(const Item& item, SheetPlan& plan) {
    for (const Quad& quad : item.paving) {
        plan.add_paving(to_world(item.frame, quad));
    }
    for (const Line& line : item.lines) {
        for (const Quad& quad : line.paint) {
            plan.add_paint(to_world(item.frame, quad));
        }
    }
}

void draw_road(const Road& road, SheetPlan& plan) {
    if (road.centre.size() < 2) {
        return;
    }
    std::vector<Vec2> outline(2 * road.centre.size());
    for (std::size_t index = 0; index < road.centre.size(); ++index) {
        const Vec2 before = road.centre[index == 0 ? 0 : index - 1];
        const Vec2 after = road.centre[std::min(index + 1, road.centre.size() - 1)];
        const Vec2 half_width = left_of(direction(yaw_of(after - before))) * (road_width_m / 2.0);
        outline[index] = road.centre[index] - half_width;
        outline[outline.size() - 1 - index] = road.centre[index] + half_width;
    }
    plan.add_paving(outline);
}

std::span<const Keyframe> frames_during(std::span<const Keyframe> drive, const ItemVisit& visit) {
    const auto from = std::ranges::lower_bound(drive, visit.from_s, {}, &Keyframe::time_s);
    const auto to = std::ranges::lower_bound(drive, visit.to_s, {}, &Keyframe::time_s);
    return {from, to == drive.end() ? to : to + 1};
}

/// The index of the visit that a fault belongs to, or the one after the last if it belongs to none.
std::size_t plan_of(const Fault& fault, const std::vector<ItemVisit>& visits) {
    const auto visit =
        std::ranges::find_if(visits, [&](const ItemVisit& each) { return each.item == fault.item; });
    return static_cast<std::size_t>(visit - visits.begin());
}

}  // namespace

SheetPlans yard_plans(const Content& content, const Course& course, const FinishedAttempt& attempt,
                      std::span<const Keyframe> drive) {
    const Marks& marks = attempt.marks;
    const auto add_faults = [&](SheetPlan& drawing, std::size_t plan) {
        for (std::size_t index = 0; index < marks.faults.size(); ++index) {
            if (plan_of(marks.faults[index], marks.visits) == plan) {
                drawing.add_fault(index, marks.faults[index].evidence,
                                  content.car(attempt.licence_class).shape);
            }
        }
    };

    SheetPlans sheet;
    nlohmann::json& plans = sheet.plans;
    for (const ItemVisit& visit : marks.visits) {
        const Item& item = content.site.items[visit.item];
        SheetPlan drawing(item.frame.origin());
        draw_item(item, drawing);
        drawing.add_path(frames_during(drive, visit), item_path_step_m);
        add_faults(drawing, plans.size());
        plans.push_back(drawing.finish(name_of(item.kind), title_of(item.kind), visit));
    }

    for (const Fault& fault : marks.faults) {
        sheet.of_faults.push_back(plan_of(fault, marks.visits));
    }
    const bool fault_between_items = std::ranges::count(sheet.of_faults, plans.size()) > 0;
    if (attempt.mode == Mode::test || fault_between_items || plans.empty()) {
        SheetPlan drawing({});
        std::ptrdiff_t items = 0;
        for (const Stage& stage : course.stages) {
            const Item& item = content.site.items[stage.item];
            if (!attempt.item || item.kind == attempt.item) {
                draw_road(stage.approach, drawing);
                draw_item(item, drawing);
                ++items;
            }
        }
        drawing.add_path(drive, course_path_step_m);
        add_faults(drawing, plans.size());
        const bool completed = std::ranges::count(marks.visits, true, &ItemVisit::completed) == items;
        plans.push_back(drawing.finish("course", {"全程", "Whole drive"},
                                       {.to_s = marks.duration_s, .completed = completed}));
    }
    return sheet;
}

}  // namespace lukao
