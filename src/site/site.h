#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lukao/data/licence_class.h"
#include "lukao/site/item.h"
#include "lukao/site/town.h"

namespace lukao {

/// Between a connecting road's edge lines.
inline constexpr double road_width_m = 4.0;

/// A one-way road, as a centre line with a point about every metre on bends.
struct Road {
    std::vector<Vec2> centre;
};

/// One item of a course, and the road that leads to it.
struct Stage {
    Road approach;
    std::size_t item = 0;  ///< Index into Site::items.
};

/// One way through the whole test.
struct Course {
    std::string id;
    LicenceClass licence_class = LicenceClass::c2;
    Pose start;
    std::vector<Stage> stages;
    Road way_back;  ///< From the last item towards the start.
};

/// A test site, in world coordinates. Immutable once read.
struct Site {
    Text name;
    std::string
        attribution;  ///< For the map that the town came from. Whatever shows the site must show this.
    std::vector<Item> items;
    std::vector<Course> courses;
    std::vector<Pose> parking;  ///< Where cars that join are put, in order of preference.
    std::vector<Prop> props;

    Network network;  ///< Empty in a site that is only a yard.
    std::vector<RoadRoute> routes;
    std::vector<RoadItem> road_items;
    Ground ground;
    std::vector<Ring> street_kerbs;  ///< Round the roads on the land, which lie to their left.
    std::vector<Wall> walls;

    // The yard's surface.
    std::vector<Quad> paving;      ///< All of it: items, roads and aprons. Pieces overlap.
    std::vector<Segment> kerbs;    ///< The outline of the paving, which lies to each segment's left.
    std::vector<Quad> road_paint;  ///< Outside the items; not judged.

    /// A site has at most one town.
    void add_town(Town town);

    /// In the yard, or on a route.
    bool has_somewhere_to_start() const;

    /// The land's, whatever passes over or under it.
    double height_m(Vec2 point) const;
    /// That of what someone at about the height `near_m` stands on.
    double height_m(Vec2 point, double near_m) const;
    /// Whether a road user can be any concern of a driver's, rather than on a road above or below theirs.
    bool shares_level(const Vec3& driver, const Vec3& user) const;
    /// The sides of `street_kerbs`, but for those where a road goes on onto a deck.
    std::vector<Segment> street_kerb_sides() const;
    /// The item whose paving covers a point.
    std::optional<std::size_t> item_at(Vec2 point) const;
};

/// The kerbstones that lie along one of Site::kerbs.
Quad kerb_outline(const Segment& kerb);

/// Where a car of this length stands to practise an item: just short of its waiting line, facing in.
Pose practice_start(const Item& item, double car_length_m);

/// How far before an item's entry its waiting line lies.
inline constexpr double waiting_line_m = 1.0;

}  // namespace lukao
