#include "lukao/importer/placed_site.h"

#include "lukao/files/content_files.h"
#include "lukao/site/town_file.h"

namespace lukao {

Result<PlacedSite> PlacedSite::load(const std::filesystem::path& folder) {
    Result<Site> site = load_yard(folder);
    if (!site) {
        return error_of(site);
    }
    if (const std::filesystem::path file = folder / town_file_name; std::filesystem::exists(file)) {
        Result<Town> town = load_town(file);
        if (!town) {
            return error_of(town);
        }
        site->add_town(std::move(*town));
    }
    return load_land(folder).map(
        [&](std::optional<Land> land) { return PlacedSite{std::move(*site), std::move(land)}; });
}

Box PlacedSite::extent() const {
    constexpr double surround_m = 50.0;
    Box ground;
    for (const Vec3& corner : site.ground.mesh().corners) {
        ground.include(corner);
    }
    Box yard;
    for (const Segment& kerb : site.kerbs) {
        yard.include(kerb.from);
    }
    if (site.kerbs.empty()) {
        yard.include(Vec2{0.0});
    }
    return site.ground.mesh().corners.empty() ? yard.grown(surround_m) : ground;
}

double PlacedSite::height_m(Vec2 point) const {
    return site.height_m(point) + (land ? land->datum_m : 0.0);
}

}  // namespace lukao
