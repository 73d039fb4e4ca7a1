#include "lukao/exam/yard/moment.h"

namespace lukao {

Footprint Moment::car_at(const Pose& pose) const {
    return footprint_in(item, shape, pose);
}

Spot Moment::spot(const Pose& pose, Vec2 point, CarPart part, const Text* line, bool over_line) const {
    return {pose, item.frame.to_world(point), part, line, over_line};
}

Indicator Moment::leftward() const {
    return item.frame.mirrored() ? Indicator::right : Indicator::left;
}

Footprint footprint_in(const Item& item, const CarShape& shape, const Pose& pose) {
    // Converted point by point, so that the left wheels keep their names in a mirrored item.
    Footprint car = footprint(shape, pose);
    for (std::size_t corner = 0; corner < car.body.size(); ++corner) {
        car.body[corner] = item.frame.to_local(car.body[corner]);
        car.wheels[corner] = item.frame.to_local(car.wheels[corner]);
        for (Vec2& point : car.tyres[corner]) {
            point = item.frame.to_local(point);
        }
    }
    return car;
}

Vec2 front_axle(const Footprint& car) {
    return (car.wheels[front_left] + car.wheels[front_right]) / 2.0;
}

Vec2 rear_axle(const Footprint& car) {
    return (car.wheels[rear_left] + car.wheels[rear_right]) / 2.0;
}

CarPart wheel_part(std::size_t corner) {
    return static_cast<CarPart>(static_cast<std::size_t>(CarPart::rear_right_wheel) + corner);
}

CarPart corner_part(std::size_t corner) {
    return static_cast<CarPart>(static_cast<std::size_t>(CarPart::rear_right_corner) + corner);
}

}  // namespace lukao
