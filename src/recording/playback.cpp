#include "lukao/recording/playback.h"

#include <algorithm>
#include <cmath>

namespace lukao {
namespace {

double yaw_between(double from_rad, double to_rad, double share) {
    return wrap_angle(from_rad + share * wrap_angle(to_rad - from_rad));
}

Vec2 ground_velocity(const TrafficUser& user) {
    return direction(user.pose.yaw_rad) * user.speed_mps;
}

TrafficUser carried(TrafficUser user, double elapsed_s) {
    user.pose.position += ground_velocity(user) * elapsed_s;
    return user;
}

/// On a cubic Hermite curve, unless the user was put somewhere else in between.
TrafficUser user_between(const TrafficUser& before, const TrafficUser& after, double span_s, double share) {
    constexpr double placed_m = 5.0;
    const TrafficUser onwards = carried(before, share * span_s);
    const TrafficUser backwards = carried(after, (share - 1.0) * span_s);
    TrafficUser user = share < 0.5 ? onwards : backwards;
    if (glm::distance(onwards.pose.position, backwards.pose.position) < placed_m) {
        const Vec2 chord = after.pose.position - before.pose.position;
        const Vec2 bow = (1.0 - share) * (ground_velocity(before) * span_s - chord) -
                         share * (ground_velocity(after) * span_s - chord);
        user.pose = {before.pose.position + share * (chord + (1.0 - share) * bow),
                     yaw_between(before.pose.yaw_rad, after.pose.yaw_rad, share)};
        user.speed_mps = std::lerp(before.speed_mps, after.speed_mps, share);
    }
    return user;
}

}  // namespace

Playback::Playback(Recording recording) : recording_(std::move(recording)) {}

double Playback::duration_s() const {
    return recording_.keyframes().back().time_s;
}

CarState Playback::car_at(double time_s) const {
    const std::vector<Keyframe>& keyframes = recording_.keyframes();
    const auto after = std::ranges::upper_bound(keyframes, time_s, {}, &Keyframe::time_s);
    if (after == keyframes.begin() || after == keyframes.end()) {
        return after == keyframes.end() ? keyframes.back().car : keyframes.front().car;
    }
    const CarState& from = (after - 1)->car;
    const CarState& to = after->car;
    const double share = (time_s - (after - 1)->time_s) / (after->time_s - (after - 1)->time_s);

    CarState car = from;
    car.pose = {glm::mix(from.pose.position, to.pose.position, share),
                yaw_between(from.pose.yaw_rad, to.pose.yaw_rad, share)};
    for (const auto part : {&CarState::height_m, &CarState::pitch_rad, &CarState::roll_rad,
                            &CarState::speed_mps, &CarState::engine_rpm}) {
        car.*part = std::lerp(from.*part, to.*part, share);
    }
    const std::vector<RecordedTick>& ticks = recording_.ticks();
    car.controls = ticks[std::min(static_cast<std::size_t>(time_s / tick_s), ticks.size() - 1)].controls;
    return car;
}

std::vector<TrafficUser> Playback::users_at(double time_s) const {
    const std::vector<Glimpse>& glimpses = recording_.glimpses();
    std::vector<TrafficUser> users;
    if (glimpses.empty()) {
        return users;
    }
    time_s = std::clamp(time_s, 0.0, duration_s());
    const std::size_t index = glimpse_by(time_s);
    const Glimpse& before = glimpses[index];
    const Glimpse& after = glimpses[std::min(index + 1, glimpses.size() - 1)];
    const double span_s = after.time_s - before.time_s;
    const double elapsed_s = time_s - before.time_s;
    for (const TrafficUser& user : before.users) {
        const auto later = std::ranges::find(after.users, user.id, &TrafficUser::id);
        const bool known_later = later != after.users.end() && span_s > 0.0 && elapsed_s >= 0.0;
        users.push_back(known_later ? user_between(user, *later, span_s, elapsed_s / span_s)
                                    : carried(user, elapsed_s));
    }
    return users;
}

double Playback::world_s(double time_s) const {
    const std::vector<Glimpse>& glimpses = recording_.glimpses();
    if (glimpses.empty()) {
        return time_s;
    }
    const Glimpse& glimpse = glimpses[glimpse_by(time_s)];
    return glimpse.world_s + time_s - glimpse.time_s;
}

std::size_t Playback::glimpse_by(double time_s) const {
    const std::vector<Glimpse>& glimpses = recording_.glimpses();
    const auto after = std::ranges::upper_bound(glimpses, time_s, {}, &Glimpse::time_s);
    return static_cast<std::size_t>(std::max(after - glimpses.begin(), std::ptrdiff_t{1}) - 1);
}

}  // namespace lukao
