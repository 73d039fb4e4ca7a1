#include "lukao/importer/terrain_commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "lukao/files/file.h"
#include "lukao/importer/placed_site.h"
#include "lukao/relief/terrain_export.h"

namespace lukao {
namespace {

struct TerrainOptions {
    std::filesystem::path folder;
    LonLat place;
    std::filesystem::path out;
    int size = 0;
    bool json = false;
};

Result<> run_height(const TerrainOptions& options, const PlacedSite& site) {
    const std::string folder = options.folder.string();
    if (!site.land) {
        return bad_input(
            "{}: this site has no longitude and latitude, as it was not imported from a "
            "georeferenced file",
            folder);
    }
    const auto holds = [&](LonLat place) {
        return whole_earth.contains(place) && site.extent().contains(site.land->frame.to_site(place));
    };
    const auto [lon, lat] = options.place;
    if (!holds(options.place)) {
        return bad_input("{}: longitude {}, latitude {} is outside the site, which lies in {}{}", folder, lon,
                         lat, site.land->frame.to_geo(site.extent()).text(),
                         holds({lat, lon}) ? "; the two seem to be swapped" : "");
    }
    const Vec2 point = site.land->frame.to_site(options.place);
    const auto rounded = [](double metres) {
        return std::round(metres * 1000.0) / 1000.0;
    };
    if (options.json) {
        const nlohmann::json json{{"height_m", rounded(site.height_m(point))},
                                  {"x_m", rounded(point.x)},
                                  {"y_m", rounded(point.y)}};
        fmt::print("{}\n", json.dump(2));
    } else {
        fmt::print("{:.2f} m above sea level, at [{:.1f}, {:.1f}] on the plan\n", site.height_m(point),
                   point.x, point.y);
    }
    return {};
}

void print_landscape(const TerrainOptions& options, int size, const Landscape& landscape) {
    if (options.json) {
        const nlohmann::json json{{"size", size},
                                  {"height_min_m", landscape.height_m.from},
                                  {"height_max_m", landscape.height_m.to},
                                  {"scale_x", landscape.scale.x},
                                  {"scale_y", landscape.scale.y},
                                  {"scale_z", landscape.scale.z},
                                  {"location_z_cm", landscape.location_z_cm}};
        fmt::print("{}\n", json.dump(2));
        return;
    }
    fmt::print("Wrote {0}: {1} x {1} heights, from {2:.2f} to {3:.2f} m\n", options.out.string(), size,
               landscape.height_m.from, landscape.height_m.to);
    fmt::print("In Unreal Engine's Landscape mode, choose Import from File and enter:\n");
    fmt::print("  Scale     X {:.4f}  Y {:.4f}  Z {:.4f}\n", landscape.scale.x, landscape.scale.y,
               landscape.scale.z);
    fmt::print("  Location  Z {:.1f}\n", landscape.location_z_cm);
}

Result<> write_hfz(const TerrainOptions& options, const TerrainToExport& terrain, int size) {
    return export_hfz(terrain, size)
        .and_then([&](const std::string& bytes) { return replace_file(options.out, bytes); })
        .map([&] {
            if (options.json) {
                fmt::print("{}\n", nlohmann::json{{"size", size}}.dump(2));
            } else {
                fmt::print("Wrote {}: {} heights along its longer side\n", options.out.string(), size);
            }
        });
}

Result<> run_terrain(const TerrainOptions& options, const PlacedSite& site) {
    if (options.size != 0 && std::ranges::count(landscape_sizes, options.size) == 0) {
        return bad_input("--size must be one of Unreal Engine's: {}", fmt::join(landscape_sizes, ", "));
    }
    const TerrainToExport terrain{.height_m = [&](Vec2 point) { return site.height_m(point); },
                                  .extent = site.extent(),
                                  .frame = site.land ? std::optional(site.land->frame) : std::nullopt};
    const int size = options.size != 0 ? options.size : fitting_landscape_size(terrain.extent);
    const std::string extension = CLI::detail::to_lower(options.out.extension().string());
    if (extension == ".hfz") {
        return write_hfz(options, terrain, size);
    }
    if (extension != ".r16" && extension != ".raw" && extension != ".png") {
        return bad_input("{}: the name must end in .r16, .raw, .png or .hfz, which chooses the format",
                         options.out.string());
    }
    return export_landscape(terrain, size,
                            extension == ".png" ? LandscapeFormat::png : LandscapeFormat::raw16)
        .and_then([&](const Landscape& landscape) {
            return replace_file(options.out, landscape.bytes).map([&] {
                print_landscape(options, size, landscape);
            });
        });
}

}  // namespace

void add_terrain_commands(CLI::App& app, Commands& commands) {
    const auto options = std::make_shared<TerrainOptions>();
    const auto add = [&](const std::string& name, const std::string& summary, const std::string& flags,
                         Result<> (*run)(const TerrainOptions&, const PlacedSite&)) -> CLI::App& {
        CLI::App& command = commands.add(
            app, name, summary, fmt::format("lukao site {} my-site {}", name, flags), [options, run] {
                return PlacedSite::load(options->folder).and_then([&](const PlacedSite& site) {
                    return run(*options, site);
                });
            });
        command.add_option("folder", options->folder, "The site's folder")->type_name("DIR")->required();
        command.add_flag("--json", options->json, "Print JSON");
        return command;
    };
    CLI::App& height = add("height", "Give the ground's height above sea level at a place",
                           "--lon 121.497 --lat 31.285", run_height);
    height.add_option("--lon", options->place.lon_deg, "Degrees east; west is negative")->required();
    height.add_option("--lat", options->place.lat_deg, "Degrees north; south is negative")->required();

    CLI::App& terrain = add("terrain", "Export the ground as a height map: RAW16, 16-bit PNG or HFZ",
                            "--out my-site.r16 --size 1009", run_terrain);
    terrain.add_option("--out", options->out, "Ends in .r16, .raw, .png or .hfz")
        ->type_name("FILE")
        ->required();
    terrain.add_option(
        "--size", options->size,
        fmt::format("Heights a side: {}; by default, to suit the site", fmt::join(landscape_sizes, ", ")));
}

}  // namespace lukao
