#include "lukao/room/hosted_traffic.h"

#include <algorithm>
#include <cmath>

namespace lukao {

HostedTraffic::HostedTraffic(const Network& network, const RoomSettings& settings)
    : network_(network), settings_{settings.density, settings.seed}, scene_({.precision = car_precision}) {}

bool HostedTraffic::due(sync::SimTime now) const {
    constexpr double rounding_s = 1e-6;
    return !traffic_ || now.s + rounding_s >= traffic_->time_s() + traffic_step_s;
}

void HostedTraffic::advance(sync::SimTime now, std::span<const Sighting> learners) {
    if (!traffic_) {
        traffic_.emplace(network_, settings_);
    }
    std::optional<Tick> tick;
    while (traffic_->advance(now.s, learners)) {
        tick = std::llround(traffic_->time_s() * ticks_per_second);
        history_.add(*tick, traffic_->users());
    }
    if (tick) {
        update_scene(*tick);
    }
}

void HostedTraffic::sleep() {
    for (const std::uint32_t id : in_scene_) {
        scene_.remove(entity_id_of(id));
    }
    in_scene_.clear();
}

void HostedTraffic::set_density(double density) {
    settings_.density = density;
    if (traffic_) {
        traffic_->set_density(density);
    }
}

void HostedTraffic::update_scene(Tick tick) {
    const std::span<const TrafficUser> users = traffic_->users();
    for (const std::uint32_t id : in_scene_) {
        if (!std::ranges::binary_search(users, id, {}, &TrafficUser::id)) {
            scene_.remove(entity_id_of(id));
        }
    }
    in_scene_.clear();
    for (const TrafficUser& user : users) {
        scene_.set(entity_id_of(user.id), entity_of(user, tick));
        in_scene_.push_back(user.id);
    }
}

void HostedTraffic::stage(std::uint32_t learner_id, const Staging& staging) {
    if (traffic_) {
        traffic_->stage(learner_id, staging);
    }
}

void HostedTraffic::make_room(const Quad& outline) {
    if (traffic_) {
        traffic_->make_room(outline);
    }
}

bool HostedTraffic::anyone_in(const Quad& outline) const {
    const Box reach = bounds(outline).grown(size_of(UserKind::bus).x);
    return traffic_ && std::ranges::any_of(traffic_->users(), [&](const TrafficUser& user) {
               return reach.contains(user.pose.position) && overlap_depth(outline, user.outline()) > 0.0;
           });
}

}  // namespace lukao
