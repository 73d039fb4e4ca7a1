#include "lukao/vehicle/car_shape.h"

namespace lukao {
namespace {

/// The length of tyre that lies on the ground. A patch this short is taken not to turn with the steering.
constexpr double contact_patch_m = 0.16;

Box body_box(const CarShape& shape) {
    return {{-shape.rear_overhang_m, -shape.width_m / 2.0}, {shape.nose_m(), shape.width_m / 2.0}};
}

}  // namespace

Footprint footprint(const CarShape& shape, const Pose& pose) {
    const Frame car(pose);
    const Quad hubs = place(Frame(), {{0.0, -shape.track_m / 2.0}, {shape.wheelbase_m, shape.track_m / 2.0}});
    const Vec2 half_patch{contact_patch_m / 2.0, shape.tyre_width_m / 2.0};

    Footprint print;
    print.body = place(car, body_box(shape));
    for (std::size_t wheel = 0; wheel < hubs.size(); ++wheel) {
        print.wheels[wheel] = car.to_world(hubs[wheel]);
        print.tyres[wheel] = place(car, {hubs[wheel] - half_patch, hubs[wheel] + half_patch});
    }
    return print;
}

Quad body_outline(const CarShape& shape, const Pose& pose) {
    return place(Frame(pose), body_box(shape));
}

}  // namespace lukao
