#include "lukao/site/road_symbols.h"

namespace lukao {
namespace {

constexpr double stroke_m = 0.16;

void add_stroke(std::vector<Quad>& symbol, const std::vector<Vec2>& points, double width_m = stroke_m) {
    for (std::size_t point = 0; point + 1 < points.size(); ++point) {
        // Each piece runs on a little, to fill the corner.
        const Vec2 on = glm::normalize(points[point + 1] - points[point]) * (width_m / 3.0);
        symbol.push_back(thicken({points[point] - on, points[point + 1] + on}, width_m));
    }
}

void add_head(std::vector<Quad>& symbol, Vec2 one_barb, Vec2 other_barb, Vec2 tip) {
    symbol.push_back({one_barb, other_barb, tip, tip});
}

void add_oval(std::vector<Quad>& symbol, Vec2 centre, Vec2 radii_m, double width_m) {
    constexpr int pieces = 10;
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(centre + direction(2.0 * pi * piece / pieces) * radii_m);
    }
    add_stroke(symbol, points, width_m);
}

}  // namespace

std::vector<Quad> arrow_symbol(const std::vector<Turn>& turns) {
    std::vector<Quad> symbol;
    add_stroke(symbol, {{-5.5, 0.0}, {-3.2, 0.0}});
    for (const Turn turn : turns) {
        if (turn == Turn::straight) {
            add_stroke(symbol, {{-3.2, 0.0}, {-1.6, 0.0}});
            add_head(symbol, {-1.6, 0.3}, {-1.6, -0.3}, {0.0, 0.0});
        } else if (turn == Turn::u_turn) {
            add_stroke(symbol, {{-4.1, 0.0}, {-3.7, 0.25}, {-3.7, 0.55}, {-4.1, 0.8}, {-4.5, 0.8}});
            add_head(symbol, {-4.5, 1.05}, {-4.5, 0.55}, {-5.5, 0.8});
        } else {
            const double side = turn == Turn::left ? 1.0 : -1.0;
            add_stroke(symbol, {{-3.2, 0.0}, {-2.4, 0.6 * side}});
            add_head(symbol, {-3.2, 0.6 * side}, {-1.5, 0.6 * side}, {-2.1, 1.05 * side});
        }
    }
    return symbol;
}

std::vector<Quad> diamond_symbol() {
    std::vector<Quad> symbol;
    add_stroke(symbol, {{0.0, 0.0}, {-1.5, 0.7}, {-3.0, 0.0}, {-1.5, -0.7}, {0.0, 0.0}});
    return symbol;
}

std::vector<Quad> give_way_symbol() {
    std::vector<Quad> symbol;
    add_stroke(symbol, {{0.0, 0.6}, {-3.0, 0.0}, {0.0, -0.6}, {0.0, 0.6}});
    return symbol;
}

std::vector<Quad> thirty_symbol() {
    std::vector<Quad> symbol;
    add_stroke(symbol, {{-0.4, 1.05}, {0.0, 0.8}, {0.0, 0.45}, {-0.5, 0.2}, {-1.1, 0.25}, {-1.5, 0.7}});
    add_stroke(symbol, {{-1.5, 0.7}, {-1.9, 0.25}, {-2.5, 0.2}, {-3.0, 0.45}, {-3.0, 0.8}, {-2.6, 1.05}});
    add_oval(symbol, {-1.5, -0.62}, {1.5, 0.44}, stroke_m);
    return symbol;
}

std::vector<Quad> bicycle_symbol() {
    constexpr double thin_m = 0.07;
    std::vector<Quad> symbol;
    add_oval(symbol, {-1.2, 0.45}, {0.45, 0.28}, thin_m);
    add_oval(symbol, {-1.2, -0.45}, {0.45, 0.28}, thin_m);
    add_stroke(symbol, {{-1.2, 0.45}, {-0.1, 0.25}, {-0.1, 0.1}}, thin_m);
    add_stroke(symbol, {{-0.5, 0.32}, {-1.2, -0.05}, {-1.2, -0.45}, {-0.5, -0.2}, {-0.5, 0.32}}, thin_m);
    return symbol;
}

}  // namespace lukao
