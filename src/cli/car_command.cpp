#include <memory>
#include <nlohmann/json.hpp>

#include "lukao/cli/commands.h"
#include "lukao/files/content_files.h"
#include "lukao/vehicle/performance.h"

namespace lukao {
namespace {

struct CarOptions {
    std::string car;
    bool json = false;
};

Result<> run_car(const CarOptions& options) {
    const Result<CarSpec> car = load_car(options.car);
    if (!car) {
        return error_of(car);
    }
    const Performance measured = measure_performance(*car);
    const CarShape& shape = car->shape;
    struct Figure {
        std::string_view key;
        std::string_view label;
        std::optional<double> value;
    };
    const std::array<Figure, 9> figures{{
        {"accel_0_100_s", "0 to 100 km/h", measured.accel_0_100_s},
        {"brake_100_0_m", "100 km/h to rest", measured.brake_100_0_m},
        {"turn_radius_m", "Turning radius, outer front wheel", measured.turn_radius_m},
        {"length_m", "Length", shape.length_m},
        {"width_m", "Width", shape.width_m},
        {"wheelbase_m", "Wheelbase", shape.wheelbase_m},
        {"rear_overhang_m", "Rear overhang", shape.rear_overhang_m},
        {"track_m", "Track", shape.track_m},
        {"tyre_width_m", "Tyre width", shape.tyre_width_m},
    }};

    if (options.json) {
        nlohmann::json json{
            {"id", car->id}, {"class", name_of(car->licence_class())}, {"mass_kg", car->mass_kg}};
        for (const auto& [key, label, value] : figures) {
            json[key] = value ? nlohmann::json(*value) : nlohmann::json();
        }
        fmt::print("{}\n", json.dump(2));
        return {};
    }
    fmt::print("{} (class {}, {:g} kg)\n", car->name.en, name_of(car->licence_class()), car->mass_kg);
    for (const auto& [key, label, value] : figures) {
        fmt::print("  {:<35}{}\n", label,
                   value ? fmt::format("{:7.3f} {}", *value, key.back()) : "not reached");
    }
    return {};
}

}  // namespace

void add_car_command(CLI::App& app, Commands& commands) {
    const auto options = std::make_shared<CarOptions>();
    CLI::App& command = commands.add(app, "car", "Drive a car on level ground and measure it",
                                     "lukao car sedan-cvt", [options] { return run_car(*options); });
    command.add_option("car", options->car, "sedan-cvt, sedan-manual, or a TOML file")->required();
    command.add_flag("--json", options->json, "Print JSON");
}

}  // namespace lukao
