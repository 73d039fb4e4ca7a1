#include "lukao/wasm/frame_rows.h"

namespace lukao::page {
namespace {

/// A learner's car or one of the traffic, as far as drawing it goes.
struct Figure {
    std::uint32_t id = 0;
    /// The licence classes come first, and take the place of UserKind::learner.
    std::size_t kind = 0;
    std::uint32_t variant = 0;
    Vec3 middle{0.0};
    Quat attitude{1.0, 0.0, 0.0, 0.0};
    Vec2 size_m{0.0};
    double speed_mps = 0.0;
    double road_wheel_rad = 0.0;
    bool ghost = false;
    Lamps lamps = Lamps::off;
    bool brake_lights = false;
    bool reversing_lights = false;
    bool left = false;
    bool right = false;
};

Figure figure_of(const DrawnCar& car, const CarSpec& spec) {
    const CarShape& shape = spec.shape;
    const Vec3 to_middle{shape.length_m / 2.0 - shape.rear_overhang_m, 0.0, 0.0};
    return {
        .id = car.id,
        .kind = static_cast<std::size_t>(car.looks.licence_class),
        .variant = car.id,
        .middle = car.drawn.position + car.drawn.attitude * to_middle,
        .attitude = car.drawn.attitude,
        .size_m = {shape.length_m, shape.width_m},
        .speed_mps = car.speed_mps,
        .road_wheel_rad = spec.road_wheel_angle_rad(car.looks.steering),
        .ghost = car.looks.ghost,
        .lamps = car.looks.lamps,
        .brake_lights = car.looks.brake_lights,
        .reversing_lights = car.looks.reversing_lights,
        .left = car.looks.hazards || car.looks.indicator == Indicator::left,
        .right = car.looks.hazards || car.looks.indicator == Indicator::right,
    };
}

Figure figure_of(const DrawnUser& drawn, bool gloomy) {
    const RoadUser& user = drawn.user;
    return {
        .id = user.id,
        .kind = enum_names<LicenceClass>.size() - 1 + static_cast<std::size_t>(user.kind),
        .variant = drawn.variant,
        .middle = drawn.drawn.position,
        .attitude = drawn.drawn.attitude,
        .size_m = user.size_m,
        .speed_mps = user.speed_mps,
        .lamps = gloomy && user.kind != UserKind::pedestrian ? Lamps::low_beam : Lamps::off,
        .brake_lights = drawn.brake_lights && user.kind != UserKind::pedestrian,
        .left = user.signal == Turn::left,
        .right = user.signal == Turn::right,
    };
}

void append_row(std::vector<double>& rows, const Figure& figure) {
    const Quat& attitude = figure.attitude;
    rows.push_back(figure.id);
    rows.push_back(static_cast<double>(figure.kind));
    rows.push_back(figure.variant);
    rows.insert(rows.end(), {figure.middle.x, figure.middle.y, figure.middle.z});
    rows.insert(rows.end(), {attitude.x, attitude.y, attitude.z, attitude.w});
    rows.insert(rows.end(), {figure.size_m.x, figure.size_m.y, figure.speed_mps, figure.road_wheel_rad});
    for (const bool flag : {
             figure.ghost,
             figure.lamps != Lamps::off,
             figure.lamps == Lamps::low_beam || figure.lamps == Lamps::high_beam,
             figure.lamps == Lamps::high_beam,
             figure.brake_lights,
             figure.reversing_lights,
             figure.left,
             figure.right,
         }) {
        rows.push_back(flag ? 1.0 : 0.0);
    }
}

}  // namespace

DrawnCar drawn_car(DriverId id, LicenceClass licence_class, const CarState& car) {
    return {
        .id = id,
        .drawn = {position_of(car), attitude_of(car), car.pose},
        .speed_mps = car.speed_mps,
        .looks = appearance_of(car, licence_class),
    };
}

std::vector<double> user_rows(const DrawnCar& own, std::span<const DrawnCar> others,
                              std::span<const DrawnUser> traffic, const Content& content, bool gloomy) {
    std::vector<double> rows;
    append_row(rows, figure_of(own, content.car(own.looks.licence_class)));
    for (const DrawnCar& car : others) {
        append_row(rows, figure_of(car, content.car(car.looks.licence_class)));
    }
    for (const DrawnUser& user : traffic) {
        append_row(rows, figure_of(user, gloomy));
    }
    return rows;
}

std::vector<double> user_rows(const Client& client, const Content& content) {
    const RoomSettings& room = client.room_settings();
    DrawnCar own = drawn_car(client.id(), client.spec().licence_class(), client.car());
    own.drawn = client.drawn();
    return user_rows(own, client.others(), client.traffic(), content,
                     room.night || room.weather != Weather::clear);
}

std::vector<double> signal_rows(const Site& site, double world_s) {
    std::vector<double> rows;
    for (const Prop& prop : site.props) {
        if (prop.kind == PropKind::signal || prop.kind == PropKind::walk_signal) {
            const SignalPlan& plan = site.network.junctions.at(prop.junction).signals.value();
            rows.push_back(static_cast<double>(plan.aspect(prop.signal_group, world_s)));
            rows.push_back(plan.remaining_s(prop.signal_group, world_s));
        }
    }
    return rows;
}

void append_wheels(std::vector<float>& rows, const Site& site, const CarShape& shape, const Pose& pose) {
    for (const Vec2 wheel : footprint(shape, pose).wheels) {
        for (const double coordinate : {wheel.x, wheel.y, site.height_m(wheel)}) {
            rows.push_back(static_cast<float>(coordinate));
        }
    }
}

}  // namespace lukao::page
