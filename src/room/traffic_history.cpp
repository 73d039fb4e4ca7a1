#include "lukao/room/traffic_history.h"

#include <algorithm>
#include <cmath>

#include "lukao/protocol/messages.h"

namespace lukao {
namespace {

constexpr Tick ticks_per_step = 6;
static_assert(ticks_per_step / static_cast<double>(ticks_per_second) == traffic_step_s);
constexpr std::size_t steps_kept = wire::history_ticks / ticks_per_step + 2;
constexpr double yaw_step_rad = 2.0 * pi / car_precision.angle_steps;

std::size_t slot_of(Tick tick) {
    return static_cast<std::size_t>(tick / ticks_per_step) % steps_kept;
}

template <class Steps>
Steps in_steps(double value, double step) {
    return static_cast<Steps>(std::lround(value / step));
}

}  // namespace

Mover TrafficHistory::Sample::mover(Tick tick) const {
    TrafficUser user = user_with_looks(id, looks);
    user.pose = {position(), yaw * yaw_step_rad};
    user.speed_mps = speed * car_precision.velocity_mps;
    return {user, direction(user.pose.yaw_rad) * user.speed_mps, time_of(tick)};
}

void TrafficHistory::add(Tick tick, std::span<const TrafficUser> users) {
    steps_.resize(steps_kept);
    latest_ = tick;
    Step& step = steps_[slot_of(tick)];
    step.tick = tick;
    step.users.clear();
    for (const TrafficUser& user : users) {
        step.users.push_back({
            .id = user.id,
            .x = in_steps<std::int32_t>(user.pose.position.x, car_precision.position_m),
            .y = in_steps<std::int32_t>(user.pose.position.y, car_precision.position_m),
            .yaw = in_steps<std::int16_t>(wrap_angle(user.pose.yaw_rad), yaw_step_rad),
            .speed = in_steps<std::int16_t>(user.speed_mps, car_precision.velocity_mps),
            .looks = looks_of(user),
        });
    }
}

const TrafficHistory::Step* TrafficHistory::at(Tick tick) const {
    if (steps_.empty()) {
        return nullptr;
    }
    // An input may be applied just before the step that falls due with it.
    const Step& step = steps_[slot_of(std::min(tick, latest_))];
    return step.tick >= 0 && step.tick <= tick && tick - step.tick < 2 * ticks_per_step ? &step : nullptr;
}

}  // namespace lukao
