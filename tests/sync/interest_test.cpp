#include <gmock/gmock.h>

#include <map>
#include <set>

#include "sync/connection.h"
#include "sync/motions.h"

namespace lukao::sync {
namespace {

/// An observer, with the brute-force answer to who is in its range.
struct Watcher {
    Connection connection;
    std::set<EntityId> in_range;

    void exchange(const Scene& scene, const std::map<EntityId, EntityState>& world, double now_s) {
        std::set<EntityId> next;
        for (const auto& [id, state] : world) {
            const double reach_m = in_range.contains(id) ? 330.0 : 300.0;
            if (glm::distance(state.position, connection.observer.position) <= reach_m) {
                next.insert(id);
            }
        }
        in_range = next;
        connection.exchange(scene, now_s);
    }

    /// What the events add up to. They must alternate.
    std::set<EntityId> announced() const {
        std::set<EntityId> ids;
        for (const Event& event : connection.events) {
            EXPECT_TRUE(event.kind == Event::Kind::entered ? ids.insert(event.id).second
                                                           : ids.erase(event.id) == 1);
        }
        return ids;
    }
};

void stir(Random& random, Scene& scene, std::map<EntityId, EntityState>& world, double now_s) {
    for (int move = 0; move < 4; ++move) {
        const EntityId id = random.below(20);
        if (random.chance(0.1)) {
            world.erase(id);
            scene.remove(id);
        } else {
            world[id] = {{now_s}, any_vector(random, 330.0)};
            scene.set(id, world[id]);
        }
    }
}

TEST(Interest, TheGridFindsWhatBruteForceDoes) {
    Random random(1);
    for (const double cell_m : {7.0, 250.0, 1e4}) {
        Scene scene({.cell_m = cell_m});
        std::map<EntityId, EntityState> world;
        std::vector<const Scene::Entity*> found;
        for (int round = 0; round < 300; ++round) {
            stir(random, scene, world, 0.0);
            const Vec3 centre = any_vector(random, 400.0);
            const double range_m = random.exponential(300.0);
            scene.find_near(centre, range_m, found);
            auto next = found.begin();
            for (const auto& [id, state] : world) {
                if (glm::distance(state.position, centre) <= range_m) {
                    ASSERT_TRUE(next != found.end() && (*next)->id == id);
                    ++next;
                }
            }
            ASSERT_TRUE(next == found.end());
        }
    }
}

TEST(Interest, AnEntityAtTheEdgeDoesNotFlicker) {
    Connection connection;
    Scene scene;
    double now_s = 0.0;
    for (const double distance_m : {310.0, 299.0, 301.0, 299.0, 329.0, 331.0, 329.0, 301.0}) {
        scene.set(5, {{now_s += 0.1}, {distance_m, 0.0, 0.0}});
        connection.exchange(scene, now_s);
    }
    EXPECT_THAT(connection.events,
                testing::ElementsAre(Event{Event::Kind::entered, 5}, Event{Event::Kind::left, 5}));
}

TEST(Interest, AnObserverIsNotSentItself) {
    Connection connection;
    connection.observer.self = 1;
    Scene scene;
    scene.set(1, {});
    scene.set(2, {});
    connection.exchange(scene, 0.0);
    EXPECT_THAT(connection.events, testing::ElementsAre(Event{Event::Kind::entered, 2}));
}

TEST(Interest, EveryJoinerEndsWithTheBruteForceSetAndEventsAlternate) {
    Random random(2);
    Scene scene;
    std::map<EntityId, EntityState> world;
    std::vector<Watcher> watchers;
    for (int step = 0; step < 1000; ++step) {
        if (step % 130 == 0) {
            watchers.push_back({Connection({}, step == 0 ? LinkSettings{} : hostile_link(step))});
            watchers.back().connection.observer.position = any_vector(random, 100.0);
        }
        // Six seconds of comings and goings, then four for the network to catch up.
        if (step % 100 < 60) {
            stir(random, scene, world, 0.1 * step);
        }
        for (Watcher& watcher : watchers) {
            watcher.exchange(scene, world, 0.1 * step);
        }
        ASSERT_EQ(watchers[0].announced(), watchers[0].in_range);
        for (const Watcher& watcher : std::span(watchers).first(step % 100 == 99 ? watchers.size() : 0)) {
            ASSERT_EQ(watcher.announced(), watcher.in_range) << step;
            for (const EntityId id : watcher.in_range) {
                ASSERT_EQ(watcher.connection.receiver.newest(id), rounded(world[id]));
            }
        }
    }
}

}  // namespace
}  // namespace lukao::sync
