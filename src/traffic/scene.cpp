#include "lukao/traffic/scene.h"

namespace lukao::traffic {

Scene::Scene(const Network& roads, std::uint64_t seed)
    : network(roads),
      atlas(roads),
      survey(roads, atlas),
      footways(roads, atlas),
      random(seed),
      shunned_until_s(roads.lanes.size(), 0.0) {}

void Scene::reserve(std::size_t users) {
    constexpr std::size_t usual_learners = 64;
    constexpr std::size_t entries_each = 8;
    const std::size_t entries = (users + usual_learners) * entries_each;
    most_users = users;
    vehicles.reserve(users);
    walkers.reserve(users);
    learners.reserve(usual_learners);
    occupants = {network.lanes.size(), entries};
    approaches = {network.lanes.size(), entries};
    passers = {network.crossings.size(), entries};
    on_foot = {network.crossings.size(), users};
}

bool Scene::in_sight(Vec2 point) const {
    constexpr double sight_m = 180.0;
    return learner_within(point, sight_m);
}

bool Scene::learner_within(Vec2 point, double distance_m) const {
    return std::ranges::any_of(
        learners, [&](const Learner& learner) { return within(learner.stretch.centre, point, distance_m); });
}

Vec3 Scene::location(const Vehicle& vehicle, double nose_m) const {
    const Leg& leg = vehicle.path.leg_at(nose_m);
    return atlas.location(leg.lane, nose_m - leg.start_m);
}

bool takes_stock(const Scene& scene, std::uint32_t id) {
    constexpr std::uint64_t steps_per_second = 10;
    const auto step = static_cast<std::uint64_t>(std::llround(scene.time_s / traffic_step_s));
    return (step + id) % steps_per_second == 0;
}

}  // namespace lukao::traffic
