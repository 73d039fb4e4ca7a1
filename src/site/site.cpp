#include "lukao/site/site.h"

#include <algorithm>

#include "lukao/site/hill_profile.h"

namespace lukao {
namespace {

/// How far the yard's hills rise above the ground.
double rise_of_hills_m(const std::vector<Item>& items, Vec2 point) {
    double height = 0.0;
    for (const Item& item : items) {
        if (item.kind == ItemKind::hill) {
            height = std::max(height, hill_height_m(item, item.frame.to_local(point)));
        }
    }
    return height;
}

}  // namespace

void Site::add_town(Town town) {
    attribution = std::move(town.attribution);
    network = std::move(town.network);
    routes = std::move(town.routes);
    road_items = std::move(town.road_items);
    ground = Ground(std::move(town.ground));
    street_kerbs = std::move(town.kerbs);
    walls = std::move(town.walls);
    for (Prop& prop : props) {
        prop.base_m = height_m(prop.pose.position);
    }
    std::ranges::move(town.props, std::back_inserter(props));
}

bool Site::has_somewhere_to_start() const {
    return !parking.empty() || !routes.empty();
}

double Site::height_m(Vec2 point) const {
    return ground.height_m(point) + rise_of_hills_m(items, point);
}

double Site::height_m(Vec2 point, double near_m) const {
    return ground.spot_near(point, near_m).height_m + rise_of_hills_m(items, point);
}

bool Site::shares_level(const Vec3& driver, const Vec3& user) const {
    if (on_one_level(driver.z, user.z)) {
        return true;
    }
    if (!on_one_level(driver, user)) {
        return false;
    }
    // Of two roads where the user is, the one nearer to the driver's height is most likely the driver's.
    const Ground::Spot spot = ground.spot_near(Vec2(user), driver.z);
    return !is_road(spot.surface) || on_one_level(spot.height_m, user.z);
}

std::vector<Segment> Site::street_kerb_sides() const {
    constexpr double step_m = 0.5;
    std::vector<Segment> sides = sides_of(street_kerbs);
    if (!walls.empty()) {
        std::erase_if(sides, [&](const Segment& side) {
            const Vec2 behind = middle_of(kerb_outline(side));
            const double road_m = ground.height_m(side.from + side.to - behind);
            const Ground::Spot beyond = ground.spot_near(behind, road_m);
            return beyond.surface >= Surface::deck && std::abs(beyond.height_m - road_m) < step_m;
        });
    }
    return sides;
}

std::optional<std::size_t> Site::item_at(Vec2 point) const {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].covers(items[index].frame.to_local(point))) {
            return index;
        }
    }
    return std::nullopt;
}

Quad kerb_outline(const Segment& kerb) {
    constexpr double width_m = 0.2;
    const Vec2 out = -left_of(glm::normalize(kerb.to - kerb.from)) * width_m;
    return {kerb.from + out, kerb.to + out, kerb.to, kerb.from};
}

Pose practice_start(const Item& item, double car_length_m) {
    return item.frame.to_world(Frame(item.entry).to_world(Pose{{-waiting_line_m - car_length_m, 0.0}, 0.0}));
}

}  // namespace lukao
