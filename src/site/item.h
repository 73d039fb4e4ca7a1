#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lukao/data/names.h"
#include "lukao/data/text.h"
#include "lukao/math/shapes.h"
#include "lukao/site/item_kind.h"

namespace lukao {

enum class LineKind : std::uint8_t { edge, bay, bay_mouth, control, pole, waiting };
template <>
inline constexpr auto enum_names<LineKind> = names("edge", "bay", "bay-mouth", "control", "pole", "waiting");

inline constexpr double paint_width_m = 0.15;
inline constexpr double pole_line_width_m = 0.30;
/// Paving beyond a line, so that a wheel is well over it before it meets the kerb.
inline constexpr double verge_m = 1.2;

/// One painted line. The same quads are drawn and judged.
struct Line {
    LineKind kind = LineKind::edge;
    Text name;
    /// In each quad, corners 0 and 1 lie on the inner edge, to which dimensions run; 2 and 3 on the outer.
    std::vector<Quad> paint;
};

/// An item's dimensions, to the paint's inner edge. Each kind uses only some.
struct ItemSize {
    double lane_width_m = 0.0;
    double bay_length_m = 0.0;    ///< Bay, parallel.
    double bay_width_m = 0.0;     ///< Bay, parallel.
    double control_line_m = 0.0;  ///< Bay: from the bay's side to each control line.
    double radius_m = 0.0;        ///< S-curve: the outer one.
    double leg_length_m = 0.0;    ///< Right angle: along each inner edge.
    double ramp_length_m = 0.0;   ///< Hill.
    double gradient = 0.0;        ///< Hill: rise over run.
};

/// The dimensions of GA 1029-2022 for a car of this length.
ItemSize standard_size(ItemKind kind, double car_length_m);

/// An arc of a lane's centre line. Angles are of the radius, and a positive sweep turns left.
struct Bend {
    Vec2 centre{0.0};
    double radius_m = 0.0;
    double from_rad = 0.0;
    double sweep_rad = 0.0;
};

/// One exercise on the ground. All but `frame` is in the item's own coordinates (docs/formats.md).
struct Item {
    std::string id;
    ItemKind kind = ItemKind::bay;
    ItemSize size;
    Frame frame;

    std::vector<Line> lines;
    std::vector<Quad> paving;
    Pose entry;  ///< The middle of the lane where the paving starts, facing in.
    Pose exit;   ///< The middle of the lane where it ends, facing out.
    Box extent;  ///< Of the paving.

    bool covers(Vec2 local) const;
    /// The inside of the bay, for the two parking items.
    Box bay() const;
    /// For the reversing bay: the control lines' inner edges lie at plus and minus this.
    double control_line_x() const;
    /// For the S-curve.
    std::array<Bend, 2> bends() const;
    /// The first line of a kind that the item has.
    const Line& line(LineKind wanted) const;
};

/// Lays out an item's paint and paving. `frame` places it in the site.
Item make_item(std::string id, ItemKind kind, const ItemSize& size, const Frame& frame);

}  // namespace lukao
