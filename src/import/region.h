#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "lukao/site/prop.h"

struct GEOSGeom_t;
struct GEOSPrepGeom_t;

namespace lukao {

/// Any part of the plan, in any number of pieces and with any holes. It is a value, and cheap to copy.
/// GEOS does the work, and a failure inside it is thrown as std::runtime_error.
class Region {
public:
    Region();
    /// The inside of an outline, which may run either way round or cross itself.
    explicit Region(std::span<const Vec2> outline);
    /// A strip with square ends, centred on a line.
    static Region along(const Polyline& line, double width_m);
    /// From an outline and then its holes.
    static Region with_holes(std::span<const Ring> rings);
    /// What lines enclose, where they join end to end. An outline inside another is a hole.
    static Region enclosed_by(std::span<const std::vector<Vec2>> lines);
    static Region union_of(std::span<const Region> parts);

    Region within(const Region& other) const;
    /// Much quicker than the general case.
    Region within(const Box& box) const;
    Region without(const Region& other) const;
    /// Shrunk, if the margin is negative. Corners become round.
    Region grown(double margin_m) const;
    /// With the fewest corners that keep the outline within a tolerance.
    Region simplified(double tolerance_m) const;

    bool contains(Vec2 point) const;
    bool meets(const Region& other) const;
    double area_m2() const;
    /// It must not be empty.
    Box extent() const;
    /// The region lies to the left of each.
    std::vector<Ring> outlines() const;
    /// The same, in groups: each piece's outer one, and then its holes.
    std::vector<std::vector<Ring>> pieces() const;
    /// Each anticlockwise. They have no corners but the outlines'.
    std::vector<std::array<Vec2, 3>> triangles() const;

private:
    explicit Region(GEOSGeom_t* owned);
    const GEOSPrepGeom_t* prepared() const;

    std::shared_ptr<GEOSGeom_t> shape_;
    mutable std::shared_ptr<const GEOSPrepGeom_t>
        prepared_;  ///< An index of `shape_`, made when first needed.
};

}  // namespace lukao
