#include "lukao/site/item.h"

#include <algorithm>
#include <cmath>

#include "lukao/site/hill_profile.h"
#include "lukao/site/site.h"

namespace lukao {
namespace {

Quad box_quad(Vec2 low, Vec2 high) {
    return place(Frame(), {low, high});
}

/// Paint on the left of the way from `from` to `to`.
Quad stripe(Vec2 from, Vec2 to, double width_m = paint_width_m) {
    const Vec2 out = left_of(glm::normalize(to - from)) * width_m;
    return {from, to, to + out, from + out};
}

void add_line(Item& item, LineKind kind, Text name, Vec2 from, Vec2 to) {
    item.lines.push_back({kind, std::move(name), {stripe(from, to)}});
}

/// Names an edge as the driver sees it, given its side in the item's own coordinates.
Text edge_name(const Item& item, bool left) {
    return left != item.frame.mirrored() ? Text{"左侧边线", "left edge line"}
                                         : Text{"右侧边线", "right edge line"};
}

/// Paves a straight lane along +x with its right edge on y = 0, and puts the entry and the exit at its ends.
void pave_lane(Item& item, double from_x, double to_x) {
    const double width = item.size.lane_width_m;
    item.paving.push_back(box_quad({from_x, -verge_m}, {to_x, width + verge_m}));
    item.entry = {{from_x, width / 2.0}, 0.0};
    item.exit = {{to_x, width / 2.0}, 0.0};
}

/// A bay's three closed sides, and the lane's edge line on either side of its mouth.
void lay_out_recess(Item& item, const std::array<Text, 3>& sides, const Text& edge, double from_x,
                    double to_x) {
    const Box bay = item.bay();
    add_line(item, LineKind::bay, sides[0], bay.low, {bay.low.x, 0.0});
    add_line(item, LineKind::bay, sides[1], {bay.high.x + paint_width_m, bay.low.y},
             {bay.low.x - paint_width_m, bay.low.y});
    add_line(item, LineKind::bay, sides[2], bay.high, {bay.high.x, bay.low.y});
    item.lines.push_back(
        {LineKind::edge, edge, {stripe({bay.low.x, 0.0}, {from_x, 0.0}), stripe({to_x, 0.0}, bay.high)}});
    item.paving.push_back(box_quad(bay.low - verge_m, {bay.high.x + verge_m, 0.0}));
}

void lay_out_bay(Item& item) {
    constexpr double lined_run_out_m = 2.0;
    constexpr double paved_run_out_m = 4.0;
    const double lane = item.size.lane_width_m;
    const double control = item.control_line_x();
    const double end = control + lined_run_out_m;

    const Text side{"库位边线", "bay's side line"};
    lay_out_recess(item, {side, {"库位底线", "bay's back line"}, side},
                   {"车库一侧边线", "edge line beside the bay"}, -end, end);
    add_line(item, LineKind::edge, {"车库对面边线", "edge line opposite the bay"}, {-end, lane}, {end, lane});
    const Text control_name{"控制线", "control line"};
    add_line(item, LineKind::control, control_name, {-control, 0.0}, {-control, lane});
    add_line(item, LineKind::control, control_name, {control, lane}, {control, 0.0});
    pave_lane(item, -control - paved_run_out_m, control + paved_run_out_m);
}

void lay_out_parallel(Item& item) {
    const double half = item.size.bay_length_m / 2.0;
    const double lane = item.size.lane_width_m;
    const double from_x = -half - 3.0;
    const double to_x = half + 6.0;

    lay_out_recess(item,
                   {Text{"库位后边线", "bay's rear line"}, Text{"库位内侧边线", "bay's inner line"},
                    Text{"库位前边线", "bay's front line"}},
                   edge_name(item, false), from_x, to_x);
    add_line(item, LineKind::edge, edge_name(item, true), {from_x, lane}, {to_x, lane});

    constexpr int dashes = 8;
    const double dash = 2.0 * half / (2 * dashes - 1);
    Line mouth{LineKind::bay_mouth, {"库位虚线", "bay's dashed line"}, {}};
    for (int index = 0; index < dashes; ++index) {
        const double x = -half + 2 * index * dash;
        mouth.paint.push_back(stripe({x, 0.0}, {x + dash, 0.0}));
    }
    item.lines.push_back(std::move(mouth));
    pave_lane(item, from_x, to_x);
}

/// The band between two radii, as quads whose first side lies on the first radius.
void add_band(std::vector<Quad>& quads, const Bend& bend, double first_radius, double second_radius,
              int pieces) {
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 from = direction(bend.from_rad + bend.sweep_rad * piece / pieces);
        const Vec2 to = direction(bend.from_rad + bend.sweep_rad * (piece + 1) / pieces);
        quads.push_back({bend.centre + from * first_radius, bend.centre + to * first_radius,
                         bend.centre + to * second_radius, bend.centre + from * second_radius});
    }
}

void lay_out_s_curve(Item& item) {
    // Chords of 2.5° lie within 2 mm of the true arc.
    constexpr int paint_pieces = 54;
    constexpr int paving_pieces = 27;
    const double outer = item.size.radius_m;
    const double inner = outer - item.size.lane_width_m;
    const auto [first, second] = item.bends();

    Line left{LineKind::edge, edge_name(item, true), {}};
    add_band(left.paint, first, inner, inner - paint_width_m, paint_pieces);
    add_band(left.paint, second, outer, outer + paint_width_m, paint_pieces);
    Line right{LineKind::edge, edge_name(item, false), {}};
    add_band(right.paint, first, outer, outer + paint_width_m, paint_pieces);
    add_band(right.paint, second, inner, inner - paint_width_m, paint_pieces);
    item.lines = {std::move(left), std::move(right)};

    add_band(item.paving, first, inner - verge_m, outer + verge_m, paving_pieces);
    add_band(item.paving, second, inner - verge_m, outer + verge_m, paving_pieces);
    item.entry = {{0.0, 0.0}, pi / 2.0};
    item.exit = {second.centre - Vec2{second.radius_m, 0.0}, pi / 2.0};
}

void lay_out_right_angle(Item& item) {
    const double lane = item.size.lane_width_m;
    const double leg = item.size.leg_length_m;
    item.lines.push_back({LineKind::edge,
                          {"内侧边线", "inner edge line"},
                          {stripe({0.0, -leg}, {0.0, 0.0}), stripe({0.0, 0.0}, {-leg, 0.0})}});
    item.lines.push_back(
        {LineKind::edge,
         {"外侧边线", "outer edge line"},
         {stripe({lane, lane + paint_width_m}, {lane, -leg}), stripe({-leg, lane}, {lane, lane})}});
    item.paving = {box_quad({-verge_m, -leg}, Vec2{lane + verge_m}),
                   box_quad({-leg, -verge_m}, {0.0, lane + verge_m})};
    item.entry = {{lane / 2.0, -leg}, pi / 2.0};
    item.exit = {{-leg, lane / 2.0}, pi};
}

void lay_out_hill(Item& item) {
    constexpr double level_lead_m = 3.0;
    constexpr double control_gap_m = 0.5;
    const HillProfile hill(item.size);
    const double lane = item.size.lane_width_m;
    const double from_x = hill.foot_x - level_lead_m;
    const double to_x = hill.end_x + level_lead_m;
    const double pole = pole_line_width_m / 2.0;
    const double control = pole + control_gap_m;

    add_line(item, LineKind::edge, edge_name(item, false), {to_x, 0.0}, {from_x, 0.0});
    add_line(item, LineKind::edge, edge_name(item, true), {from_x, lane}, {to_x, lane});
    item.lines.push_back(
        {LineKind::pole, {"桩杆线", "pole line"}, {stripe({pole, 0.0}, {pole, lane}, pole_line_width_m)}});
    item.lines.push_back(
        {LineKind::control,
         {"控制线", "control line"},
         {stripe({-control, 0.0}, {-control, lane}), stripe({control, lane}, {control, 0.0})}});
    pave_lane(item, from_x, to_x);
}

void add_waiting_line(Item& item) {
    const Frame entry(item.entry);
    const double half = road_width_m / 2.0;
    add_line(item, LineKind::waiting, {"等候线", "waiting line"},
             entry.to_world(Vec2{-waiting_line_m, -half}), entry.to_world(Vec2{-waiting_line_m, half}));
}

}  // namespace

ItemSize standard_size(ItemKind kind, double car_length_m) {
    switch (kind) {
        case ItemKind::bay:
            return {.lane_width_m = 6.7,
                    .bay_length_m = car_length_m + 0.7,
                    .bay_width_m = 2.3,
                    .control_line_m = 6.7};
        case ItemKind::parallel:
            return {.lane_width_m = 3.4, .bay_length_m = 1.5 * car_length_m + 1.0, .bay_width_m = 2.5};
        case ItemKind::s_curve:
            return {.lane_width_m = 3.5, .radius_m = 7.5};
        case ItemKind::right_angle:
            return {.lane_width_m = 3.6, .leg_length_m = 6.8};
        case ItemKind::hill:
            return {.lane_width_m = 3.2, .ramp_length_m = 22.5, .gradient = 0.10};
        default:
            return {};
    }
}

bool Item::covers(Vec2 local) const {
    return extent.contains(local) &&
           std::ranges::any_of(paving, [&](const Quad& piece) { return contains(piece, local); });
}

Box Item::bay() const {
    const Vec2 span = kind == ItemKind::bay ? Vec2{size.bay_width_m, size.bay_length_m}
                                            : Vec2{size.bay_length_m, size.bay_width_m};
    return {{-span.x / 2.0, -span.y}, {span.x / 2.0, 0.0}};
}

double Item::control_line_x() const {
    return size.bay_width_m / 2.0 + size.control_line_m;
}

std::array<Bend, 2> Item::bends() const {
    constexpr double sweep = to_radians(135.0);
    const double middle = size.radius_m - size.lane_width_m / 2.0;
    const Vec2 first{-middle, 0.0};
    return {Bend{first, middle, 0.0, sweep},
            Bend{first + direction(sweep) * (2.0 * middle), middle, sweep - pi, -sweep}};
}

const Line& Item::line(LineKind wanted) const {
    return *std::ranges::find(lines, wanted, &Line::kind);
}

Item make_item(std::string id, ItemKind kind, const ItemSize& size, const Frame& frame) {
    constexpr std::array lay_out{lay_out_bay, lay_out_parallel, lay_out_s_curve, lay_out_right_angle,
                                 lay_out_hill};
    Item item{std::move(id), kind, size, frame};
    lay_out[static_cast<std::size_t>(kind)](item);
    add_waiting_line(item);
    for (const Quad& piece : item.paving) {
        for (const Vec2 corner : piece) {
            item.extent.include(corner);
        }
    }
    return item;
}

}  // namespace lukao
