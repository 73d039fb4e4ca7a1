#include <gmock/gmock.h>

#include <set>

#include "lukao/math/random.h"
#include "support/built_in.h"
#include "traffic/drive.h"
#include "traffic/streets.h"
#include "traffic/warden.h"

namespace lukao {
namespace {

/// 30 cm from the kerb of a 3.5 m lane.
constexpr double at_kerb_m = -0.6;

Pupil on_lane(const Network& network, LaneId lane, double along_m, double speed_mps = 0.0) {
    return {.line = network.lanes[lane].centre, .along_m = along_m, .speed_mps = speed_mps};
}

/// Beside a cycle lane that another leads into.
LaneId avenue_lane(const Network& network) {
    return std::ranges::find(network.streets, "mid-avenue", &Street::id)->lanes.front();
}

/// Counts those who come from behind a standing pupil, the same way, and get ahead.
class PassCounter {
public:
    void watch(const Drive& drive, const Pupil& pupil) {
        for (const TrafficUser& user : drive.traffic.users()) {
            const Vec2 seen = pupil.sees(user);
            if (std::abs(seen.y) < 6.0 && seen.x > -15.0 && seen.x < -5.0 && !passed_.contains(user.id) &&
                std::abs(wrap_angle(user.pose.yaw_rad - pupil.user().pose.yaw_rad)) < 1.0) {
                behind_.insert(user.id);
            } else if (seen.x > 20.0 && behind_.erase(user.id) > 0) {
                passed_.insert(user.id);
            }
        }
    }

    std::size_t passed() const {
        return passed_.size();
    }

private:
    std::set<std::uint32_t> behind_;
    std::set<std::uint32_t> passed_;
};

/// Lurches about near a lane of the town, forwards and backwards and at any angle.
void lurch(Pupil& pupil, Random& random) {
    if (random.chance(0.005)) {
        pupil.speed_mps = random.chance(0.5) ? 0.0 : random.uniform(-3.0, 12.0);
        pupil.askew_rad = pupil.speed_mps == 0.0 && random.chance(0.5) ? random.uniform(-pi, pi) : 0.0;
        pupil.signal = static_cast<Turn>(random.below(3));
    }
    if (pupil.speed_mps != 0.0) {
        pupil.left_m = std::clamp(pupil.left_m + random.uniform(-0.15, 0.15), -3.0, 4.0);
    }
    if (pupil.along_m > pupil.line.length_m() || pupil.along_m < 0.0) {
        pupil.speed_mps = pupil.along_m < 0.0 ? 5.0 : -3.0;
    }
}

TEST(Learners, HoweverTheyDriveNobodyMovesIntoThemOrIntoAnyoneElse) {
    const Network& network = built_in_content()->site.network;
    Random random(1);
    Drive drive(network, {1.0, 1});
    for (std::uint32_t id = 0; id < 16; ++id) {
        const Junction& junction = network.junctions[id % network.junctions.size()];
        const LaneId way = junction.connections[random.next() % junction.connections.size()];
        const LaneId from = network.lanes[way].previous.front();
        drive.add({.id = id,
                   .line = line_along(network, {from, way, network.lanes[way].next.front()}),
                   .along_m = network.lanes[from].centre.length_m() - random.uniform(0.0, 100.0),
                   .delay_s = id % 4 + 0.0});
    }
    Warden warden(network);
    drive.run(300.0, [&] {
        warden.watch(drive.traffic);
        for (Pupil& pupil : drive.pupils) {
            lurch(pupil, random);
        }
    });
    EXPECT_EQ(drive.intrusions, 0);
    EXPECT_THAT(warden.report().offences, testing::IsEmpty());
}

TEST(Learners, NobodyAppearsOrVanishesInSight) {
    const Network& network = built_in_content()->site.network;
    Drive drive(network, {1.0, 1});
    const Pupil& pupil = drive.add(on_lane(network, avenue_lane(network), 100.0));
    drive.step();
    std::vector<TrafficUser> before(drive.traffic.users().begin(), drive.traffic.users().end());
    int changes = 0;
    drive.run(400.0, [&] {
        std::vector<TrafficUser> changed;
        std::ranges::set_symmetric_difference(before, drive.traffic.users(), std::back_inserter(changed), {},
                                              &TrafficUser::id, &TrafficUser::id);
        for (const TrafficUser& user : changed) {
            ++changes;
            EXPECT_GT(glm::length(pupil.sees(user)), 170.0);
        }
        before.assign(drive.traffic.users().begin(), drive.traffic.users().end());
    });
    EXPECT_GT(changes, 0);
}

TEST(Learners, OneWhoIsParkedIsPassedOnOneLaneOrTwo) {
    for (const int lanes : {1, 2}) {
        const Network ring = ring_road(lanes);
        Drive drive(ring, {0.7, 1});
        Pupil& pupil = drive.add(on_lane(ring, 0, 150.0));
        pupil.left_m = at_kerb_m;
        drive.add({.id = 2, .line = pupil.line, .along_m = 138.0, .left_m = at_kerb_m});
        PassCounter counter;
        Warden warden(ring);
        drive.run(300.0, [&] {
            counter.watch(drive, pupil);
            warden.watch(drive.traffic);
        });
        EXPECT_GE(counter.passed(), 6U) << lanes;
        EXPECT_LT(warden.report().longest_stand_s, 60.0) << lanes;
        EXPECT_THAT(warden.report().offences, testing::IsEmpty());
        EXPECT_EQ(drive.intrusions, 0);
    }
}

TEST(Learners, BehindASolidLineTheyAreNotPassedButTheQueueStopsGrowing) {
    const Network ring = ring_road(1, Boundary::solid);
    Drive drive(ring, {1.0, 1});
    const Pupil& pupil = drive.add(on_lane(ring, 0, 150.0));
    PassCounter counter;
    drive.run(900.0, [&] { counter.watch(drive, pupil); });
    EXPECT_EQ(counter.passed(), 0U);
    const auto moving = [](const TrafficUser& user) {
        return user.speed_mps > 1.0;
    };
    EXPECT_GT(std::ranges::count_if(drive.traffic.users(), moving), 8);
}

TEST(Learners, WhoeverIsPlacedOnTheRoadHasRoom) {
    const Network ring = ring_road(1);
    Drive drive(ring, {1.0, 1});
    drive.run(30.0);
    const TrafficUser car = *std::ranges::find_if(drive.traffic.users(), [](const TrafficUser& user) {
        return user.speed_mps > 11.0 && std::abs(user.pose.position.x - 200.0) < 100.0;
    });
    const Vec2 ahead = direction(car.pose.yaw_rad);
    const std::size_t before = drive.traffic.users().size();
    drive.add({.line = Polyline({car.pose.position, car.pose.position + ahead}), .along_m = 25.0});
    EXPECT_EQ(drive.find(car.id), nullptr);
    EXPECT_GE(drive.traffic.users().size(), before - 3);
    Warden warden(ring);
    drive.run(15.0, [&] { warden.watch(drive.traffic); });
    EXPECT_LT(warden.report().hardest_braking_mps2, 3.1);
}

/// The least time by which anyone who crosses or joins its way misses a pupil who drives through a junction.
double closest_call_s(const Network& network, std::uint64_t seed, StreetId from, StreetId to) {
    Drive drive(network, {1.0, seed});
    drive.run(40.0);
    const Pupil& pupil = drive.add({.line = line_through(network, network.streets[from].lanes.front(), to),
                                    .along_m = 180.0,
                                    .speed_mps = 8.0,
                                    .delay_s = 0.5});
    std::set<std::uint32_t> own_street;
    double closest_s = 100.0;
    drive.run(16.0, [&] {
        for (const TrafficUser& user : drive.traffic.users()) {
            const Station station = pupil.line.locate(user.pose.position);
            const bool on_line = std::abs(station.left_m) < 1.5;
            if (on_line && station.along_m < 300.0) {
                own_street.insert(user.id);
            } else if (on_line && !own_street.contains(user.id) && station.along_m > pupil.along_m &&
                       station.along_m < 320.0) {
                closest_s = std::min(closest_s, (station.along_m - pupil.along_m) / pupil.speed_mps);
            }
        }
    });
    return closest_s;
}

TEST(Learners, ThoseWithPriorityAreGivenWay) {
    const Network network = crossroads(Streets::Control::stop);
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        EXPECT_GT(closest_call_s(network, seed, 0, 5), 3.5) << seed;
    }
}

TEST(Learners, OneWhoIsAlreadyInAJunctionIsLetOutFirst) {
    const Network network = crossroads(Streets::Control::stop);
    int held = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Drive drive(network, {1.0, seed});
        drive.run(40.0);
        // Out of the minor road, with its nose 2 m over the line and in nobody's way yet.
        drive.add({.line = line_through(network, network.streets[2].lanes.front(), 7), .along_m = 300.0});
        drive.run(8.0);
        drive.run(10.0, [&] {
            for (const TrafficUser& user : drive.traffic.users()) {
                const Vec2 at = user.pose.position;
                const bool crossing_over = std::abs(direction(user.pose.yaw_rad).x) > 0.9;
                EXPECT_FALSE(crossing_over && std::abs(at.x - 1.75) < 1.0 && std::abs(at.y) < 3.0) << seed;
                held += crossing_over && std::abs(at.x) < 16.0 && user.speed_mps == 0.0 ? 1 : 0;
            }
        });
    }
    EXPECT_GT(held, 0);
}

TEST(Learners, OneWhoWaitsToTurnLeftGetsALongGapWithinHalfAMinute) {
    const Network network = crossroads(Streets::Control::stop);
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Drive drive(network, {1.0, seed});
        drive.run(40.0);
        drive.add({.line = line_through(network, network.streets[2].lanes.front(), 1),
                   .along_m = 296.0,
                   .signal = Turn::left});
        double quiet_s = 0.0;
        const auto passing = [](const TrafficUser& user) {
            return std::abs(user.pose.position.x) < 3.0 && std::abs(user.pose.position.y) < 3.0;
        };
        EXPECT_TRUE(drive.run_until(30.0, [&] {
            quiet_s = std::ranges::any_of(drive.traffic.users(), passing) ? 0.0 : quiet_s + traffic_step_s;
            return quiet_s > 10.0;
        })) << seed;
    }
}

bool on_a_crossing(const Network& network, const RoadUser& walker) {
    return std::ranges::any_of(network.crossings, [&](const Crossing& crossing) {
        return glm::distance(crossing.path.from, walker.pose.position) < 40.0 &&
               contains(thicken(crossing.path, crossing.width_m), walker.pose.position);
    });
}

/// Of the pupils who have been on their lanes long enough for traffic to know.
double nearest_coming_m(const Drive& drive, const RoadUser& walker) {
    double nearest_m = 1000.0;
    for (const Pupil& pupil : drive.pupils) {
        const Vec2 seen = pupil.sees(walker);
        if (seen.x > 0.0 && std::abs(seen.y) < 15.0 && pupil.along_m > 20.0) {
            nearest_m = std::min(nearest_m, seen.x);
        }
    }
    return nearest_m;
}

TEST(Learners, NobodyStepsOutWhereTheyCouldNotStopGently) {
    const Network& network = built_in_content()->site.network;
    Drive drive(network, {1.0, 1});
    // One on each street that has a crossing, driving along it again and again.
    for (const Street& street : network.streets) {
        if (!network.lanes[street.lanes.front()].crossings.empty()) {
            Pupil& pupil = drive.add(on_lane(network, street.lanes.front(), 0.0, 10.0));
            pupil.id = street.lanes.front();
            pupil.delay_s = 1.0;
        }
    }
    std::set<std::uint32_t> waiting;
    double nearest_m = 1000.0;
    drive.run(400.0, [&] {
        for (const TrafficUser& user : drive.traffic.users()) {
            if (user.kind == UserKind::pedestrian && user.speed_mps == 0.0 && !on_a_crossing(network, user)) {
                waiting.insert(user.id);
            } else if (waiting.erase(user.id) > 0) {
                nearest_m = std::min(nearest_m, nearest_coming_m(drive, user));
            }
        }
        for (Pupil& pupil : drive.pupils) {
            pupil.along_m = std::fmod(pupil.along_m, pupil.line.length_m());
        }
    });
    // Two seconds to react, and then 1.5 m/s².
    EXPECT_GT(nearest_m, 20.0 + 100.0 / 3.0);
    EXPECT_LT(nearest_m, 120.0);
}

/// How many come from well behind to draw level with a slow pupil, in the lane on one side.
int overtakers(const Network& network, LaneId lane, double side, Turn signal) {
    int count = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Drive drive(network, {1.0, seed});
        drive.run(20.0);
        Pupil& pupil = drive.add(on_lane(network, lane, 90.0, 3.0));
        pupil.signal = signal;
        std::set<std::uint32_t> behind;
        drive.run(50.0, [&] {
            for (const TrafficUser& user : drive.traffic.users()) {
                const Vec2 seen = pupil.sees(user);
                const bool beside = std::abs(seen.y - 3.2 * side) < 1.0;
                if (beside && seen.x < -45.0) {
                    behind.insert(user.id);
                } else if (beside && seen.x > -6.0) {
                    count += static_cast<int>(behind.erase(user.id));
                }
            }
        });
    }
    return count;
}

TEST(Learners, RoomIsLeftInTheLaneThatTheySignalFor) {
    const Network ring = ring_road(2);
    EXPECT_GT(overtakers(ring, 0, 1.0, Turn::straight), 5);
    EXPECT_EQ(overtakers(ring, 0, 1.0, Turn::left), 0);
}

TEST(Learners, NoEBikeComesUpOnTheRightOfOneWhoSignalsRight) {
    const Network& network = built_in_content()->site.network;
    EXPECT_GT(overtakers(network, avenue_lane(network), -1.0, Turn::straight), 2);
    EXPECT_EQ(overtakers(network, avenue_lane(network), -1.0, Turn::right), 0);
}

TEST(Learners, NobodyCutsInCloseAhead) {
    const Network ring = ring_road(2);
    int cut_ins = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Drive drive(ring, {1.0, seed});
        drive.run(20.0);
        Pupil& pupil = drive.add(on_lane(ring, seed % 2, 5.0, 7.0));
        pupil.delay_s = 1.0;
        drive.run(4.0);
        std::set<std::uint32_t> beside;
        drive.run(40.0, [&] {
            for (const TrafficUser& user : drive.traffic.users()) {
                const Vec2 seen = pupil.sees(user);
                if (std::abs(std::abs(seen.y) - 3.5) < 0.1) {
                    beside.insert(user.id);
                } else if (std::abs(seen.y) < 2.5 && beside.erase(user.id) > 0 && seen.x > 0.0) {
                    ++cut_ins;
                    EXPECT_GT(seen.x / pupil.speed_mps, 4.0) << seed;
                }
            }
        });
    }
    EXPECT_GT(cut_ins, 5);
}

}  // namespace
}  // namespace lukao
