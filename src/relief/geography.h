#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "lukao/data/result.h"
#include "lukao/math/shapes.h"

namespace lukao {

/// On WGS 84, as GPS and OpenStreetMap give it.
struct LonLat {
    double lon_deg = 0.0;
    double lat_deg = 0.0;
};

/// A box between two meridians and two parallels. It does not cross longitude 180.
struct GeoBox {
    LonLat south_west;
    LonLat north_east;

    LonLat middle() const;
    bool contains(LonLat place) const;
    bool meets(const GeoBox& other) const;
    void include(LonLat place);
    /// What was meant, if longitude and latitude were given in each other's places.
    GeoBox swapped() const;
    /// "W,S,E,N", as it is typed.
    std::string text() const;
};

inline constexpr GeoBox whole_earth{{-180.0, -90.0}, {180.0, 90.0}};
inline constexpr double shortest_site_side_m = 20.0;
inline constexpr double longest_site_side_m = 20'000.0;

/// Reads "W,S,E,N" in degrees. An error's message follows the name of the flag or field.
Result<GeoBox> parse_geo_box(std::string_view text);

/// Refuses an area with a side that is too short or too long.
Result<> check_site_area(const GeoBox& area);

/// A site's metres east and north of a place: a transverse Mercator projection centred there. Within 20 km of
/// it, lengths are true to 5 mm in a kilometre. Not for two threads at once, and nor are its copies.
class SiteFrame {
public:
    explicit SiteFrame(LonLat origin);

    LonLat origin() const {
        return origin_;
    }

    /// Infinite for a place on the far side of the Earth.
    Vec2 to_site(LonLat place) const;
    LonLat to_geo(Vec2 point) const;
    /// Each gives the smallest box that holds the other kind.
    Box to_site(const GeoBox& area) const;
    GeoBox to_geo(const Box& extent) const;

    /// The projection, as PROJ and GDAL take it.
    std::string definition() const;

private:
    struct Projection;

    LonLat origin_;
    std::shared_ptr<Projection> projection_;
};

}  // namespace lukao
