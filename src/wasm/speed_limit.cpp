#include "lukao/wasm/speed_limit.h"

#include <cmath>

namespace lukao::page {

std::optional<double> speed_limit_mps(const Network& network, const Vec3& place) {
    for (StreetId street = 0; street < network.streets.size(); ++street) {
        const LanePlace nearest = network.nearest_lane(street, Vec2(place));
        const Lane& lane = network.lanes[nearest.lane];
        const double along_m = nearest.station.along_m;
        if (along_m < 0.0 || along_m > lane.centre.length_m() ||
            std::abs(nearest.station.left_m) > lane.width_m / 2.0 ||
            !on_one_level(lane.height_m(along_m), place.z)) {
            continue;
        }
        return network.speed_limit_mps(lane, along_m);
    }
    return std::nullopt;
}

}  // namespace lukao::page
