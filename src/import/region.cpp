#include "lukao/import/region.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <stdexcept>

namespace lukao {
namespace {

constexpr int pieces_per_quarter_circle = 4;

struct GeosContext {
    GeosContext() {
        GEOSContext_setErrorMessageHandler_r(
            handle, [](const char* message, void* kept) { *static_cast<std::string*>(kept) = message; },
            &last_error);
    }

    GeosContext(const GeosContext&) = delete;
    GeosContext& operator=(const GeosContext&) = delete;

    ~GeosContext() {
        GEOS_finish_r(handle);
    }

    GEOSContextHandle_t handle = GEOS_init_r();
    std::string last_error;
};

GeosContext& geos_context() {
    thread_local GeosContext context;
    return context;
}

GEOSContextHandle_t geos() {
    return geos_context().handle;
}

GEOSCoordSequence* sequence_of(std::span<const Vec2> points) {
    return GEOSCoordSeq_copyFromBuffer_r(geos(), &points.front().x, static_cast<unsigned>(points.size()), 0,
                                         0);
}

GEOSGeometry* polygon_of(std::span<const Vec2> outline) {
    if (outline.size() < 3) {
        return GEOSGeom_createEmptyPolygon_r(geos());
    }
    Ring closed(outline.begin(), outline.end());
    closed.push_back(outline.front());
    return GEOSGeom_createPolygon_r(geos(), GEOSGeom_createLinearRing_r(geos(), sequence_of(closed)), nullptr,
                                    0);
}

/// Leaves out the lines and points that an operation can yield where shapes only touch.
void collect_polygons(const GEOSGeometry* shape, std::vector<const GEOSGeometry*>& polygons) {
    const int type = GEOSGeomTypeId_r(geos(), shape);
    if (type == GEOS_POLYGON && GEOSisEmpty_r(geos(), shape) == 0) {
        polygons.push_back(shape);
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int part = 0; part < GEOSGetNumGeometries_r(geos(), shape); ++part) {
            collect_polygons(GEOSGetGeometryN_r(geos(), shape, part), polygons);
        }
    }
}

std::vector<const GEOSGeometry*> polygons_in(const GEOSGeometry* shape) {
    std::vector<const GEOSGeometry*> polygons;
    collect_polygons(shape, polygons);
    return polygons;
}

GEOSGeometry* copy_together(const std::vector<const GEOSGeometry*>& polygons) {
    std::vector<GEOSGeometry*> copies;
    copies.reserve(polygons.size());
    for (const GEOSGeometry* polygon : polygons) {
        copies.push_back(GEOSGeom_clone_r(geos(), polygon));
    }
    return GEOSGeom_createCollection_r(geos(), GEOS_MULTIPOLYGON, copies.data(),
                                       static_cast<unsigned>(copies.size()));
}

using OwnedShape = std::shared_ptr<GEOSGeometry>;

OwnedShape own(GEOSGeometry* shape) {
    if (shape == nullptr) {
        throw std::runtime_error("a polygon operation failed: " + geos_context().last_error);
    }
    return {shape, [](GEOSGeometry* finished) {
                GEOSGeom_destroy_r(geos(), finished);
            }};
}

Ring ring_of(const GEOSGeometry* boundary, bool anticlockwise) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), boundary);
    unsigned size = 0;
    char is_anticlockwise = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &size);
    GEOSCoordSeq_isCCW_r(geos(), sequence, &is_anticlockwise);
    Ring ring(size);
    GEOSCoordSeq_copyToBuffer_r(geos(), sequence, &ring.front().x, 0, 0);
    ring.pop_back();
    if ((is_anticlockwise != 0) != anticlockwise) {
        std::ranges::reverse(ring);
    }
    return ring;
}

}  // namespace

Region::Region(GEOSGeom_t* owned) : shape_(own(owned)) {
    const int type = GEOSGeomTypeId_r(geos(), owned);
    if (type != GEOS_POLYGON && type != GEOS_MULTIPOLYGON) {
        shape_ = own(copy_together(polygons_in(owned)));
    }
}

Region::Region() : Region(polygon_of({})) {}

Region::Region(std::span<const Vec2> outline)
    : Region(GEOSMakeValid_r(geos(), own(polygon_of(outline)).get())) {}

Region Region::along(const Polyline& line, double width_m) {
    const OwnedShape centre = own(GEOSGeom_createLineString_r(geos(), sequence_of(line.points())));
    return Region(GEOSBufferWithStyle_r(geos(), centre.get(), width_m / 2.0, pieces_per_quarter_circle,
                                        GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_ROUND, 0.0));
}

Region Region::with_holes(std::span<const Ring> rings) {
    Region region(rings.front());
    for (const Ring& hole : rings.subspan(1)) {
        region = region.without(Region(hole));
    }
    return region;
}

Region Region::enclosed_by(std::span<const std::vector<Vec2>> lines) {
    std::vector<GEOSGeometry*> strings;
    for (const std::vector<Vec2>& line : lines) {
        if (line.size() > 1) {
            strings.push_back(GEOSGeom_createLineString_r(geos(), sequence_of(line)));
        }
    }
    const OwnedShape all = own(GEOSGeom_createCollection_r(geos(), GEOS_MULTILINESTRING, strings.data(),
                                                           static_cast<unsigned>(strings.size())));
    return Region(GEOSBuildArea_r(geos(), own(GEOSUnaryUnion_r(geos(), all.get())).get()));
}

Region Region::union_of(std::span<const Region> parts) {
    std::vector<const GEOSGeometry*> polygons;
    for (const Region& part : parts) {
        collect_polygons(part.shape_.get(), polygons);
    }
    return Region(GEOSUnaryUnion_r(geos(), own(copy_together(polygons)).get()));
}

Region Region::within(const Region& other) const {
    return Region(GEOSIntersection_r(geos(), shape_.get(), other.shape_.get()));
}

Region Region::within(const Box& box) const {
    // The quick way can fail, or give a shape that touches itself, where the outline runs along the box.
    if (GEOSGeometry* clipped =
            GEOSClipByRect_r(geos(), shape_.get(), box.low.x, box.low.y, box.high.x, box.high.y)) {
        Region part(clipped);
        if (GEOSisValid_r(geos(), part.shape_.get()) == 1) {
            return part;
        }
    }
    return within(Region(place(Frame(), box)));
}

Region Region::without(const Region& other) const {
    return Region(GEOSDifference_r(geos(), shape_.get(), other.shape_.get()));
}

Region Region::grown(double margin_m) const {
    return Region(GEOSBuffer_r(geos(), shape_.get(), margin_m, pieces_per_quarter_circle));
}

Region Region::simplified(double tolerance_m) const {
    return Region(GEOSTopologyPreserveSimplify_r(geos(), shape_.get(), tolerance_m));
}

const GEOSPrepGeom_t* Region::prepared() const {
    if (!prepared_) {
        prepared_ = {GEOSPrepare_r(geos(), shape_.get()), [](const GEOSPreparedGeometry* finished) {
                         GEOSPreparedGeom_destroy_r(geos(), finished);
                     }};
    }
    return prepared_.get();
}

bool Region::contains(Vec2 point) const {
    const OwnedShape place = own(GEOSGeom_createPointFromXY_r(geos(), point.x, point.y));
    return GEOSPreparedIntersects_r(geos(), prepared(), place.get()) == 1;
}

bool Region::meets(const Region& other) const {
    return GEOSPreparedIntersects_r(geos(), prepared(), other.shape_.get()) == 1;
}

double Region::area_m2() const {
    double area = 0.0;
    GEOSArea_r(geos(), shape_.get(), &area);
    return area;
}

Box Region::extent() const {
    Box box;
    GEOSGeom_getExtent_r(geos(), shape_.get(), &box.low.x, &box.low.y, &box.high.x, &box.high.y);
    return box;
}

std::vector<Ring> Region::outlines() const {
    std::vector<Ring> rings;
    for (std::vector<Ring>& piece : pieces()) {
        std::ranges::move(piece, std::back_inserter(rings));
    }
    return rings;
}

std::vector<std::vector<Ring>> Region::pieces() const {
    std::vector<std::vector<Ring>> found;
    for (const GEOSGeometry* polygon : polygons_in(shape_.get())) {
        std::vector<Ring>& rings = found.emplace_back();
        rings.push_back(ring_of(GEOSGetExteriorRing_r(geos(), polygon), true));
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos(), polygon); ++hole) {
            rings.push_back(ring_of(GEOSGetInteriorRingN_r(geos(), polygon, hole), false));
        }
    }
    return found;
}

std::vector<std::array<Vec2, 3>> Region::triangles() const {
    std::vector<std::array<Vec2, 3>> found;
    for (const GEOSGeometry* polygon : polygons_in(shape_.get())) {
        const OwnedShape pieces = own(GEOSConstrainedDelaunayTriangulation_r(geos(), polygon));
        for (const GEOSGeometry* piece : polygons_in(pieces.get())) {
            const Ring corners = ring_of(GEOSGetExteriorRing_r(geos(), piece), true);
            found.push_back({corners[0], corners[1], corners[2]});
        }
    }
    return found;
}

}  // namespace lukao
