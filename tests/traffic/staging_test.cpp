#include <gmock/gmock.h>

#include "lukao/exam/road/staging.h"
#include "lukao/exam/road_exam.h"
#include "support/built_in.h"
#include "traffic/drive.h"
#include "traffic/streets.h"

namespace lukao {
namespace {

constexpr double town_pace_mps = 25.0 / 3.6;

/// A pupil who is put down 60 m before an item of the built-in town, as for practising it.
struct Practice {
    Practice(const RoadItem& road_item, double density, double delay_s)
        : item(road_item),
          staging(*staging_for(site, item)),
          drive(site.network, {density, static_cast<std::uint64_t>(item.along_m.from)}),
          own_lane(street_of(site, item).lanes.front()) {
        drive.run(10.0);
        pupil = &drive.add({.line = site.network.lanes[own_lane].centre,
                            .along_m = std::max(item.along_m.from - 60.0, 5.0),
                            .delay_s = delay_s});
        drive.traffic.stage(pupil->id, staging);
        drive.run(3.0);
    }

    /// Gathers speed up to 25 km/h, and stays behind whatever vehicle is ahead.
    bool drive_until(const std::function<bool()>& condition) {
        return drive.run_until(90.0, [&] {
            const TrafficUser* leader = ahead();
            const double room_m = leader != nullptr ? along_of(*leader) - pupil->along_m - 12.0 : 100.0;
            pupil->speed_mps =
                std::clamp(room_m / 2.0, 0.0, std::min(town_pace_mps, pupil->speed_mps + 0.15));
            return condition();
        });
    }

    double along_of(const RoadUser& user) const {
        return pupil->line.locate(user.pose.position).along_m;
    }

    /// The nearest vehicle in the pupil's lane.
    const TrafficUser* ahead() const {
        const TrafficUser* nearest = nullptr;
        for (const TrafficUser& user : drive.traffic.users()) {
            if (user.kind == UserKind::pedestrian || glm::length(pupil->sees(user)) > 60.0) {
                continue;
            }
            const Station station = pupil->line.locate(user.pose.position);
            if (std::abs(station.left_m) < 1.5 && station.along_m > pupil->along_m &&
                (nearest == nullptr || station.along_m < along_of(*nearest))) {
                nearest = &user;
            }
        }
        return nearest;
    }

    const Site& site = built_in_content()->site;
    RoadItem item;
    Staging staging;
    Drive drive;
    LaneId own_lane;
    Pupil* pupil = nullptr;
};

void practise_each(ItemKind kind, const std::function<void(Practice&)>& check) {
    int practised = 0;
    for (const RoadItem& item : built_in_content()->site.road_items) {
        for (const double density : {0.0, 1.0}) {
            if (item.kind == kind) {
                SCOPED_TRACE(testing::Message()
                             << "route " << item.route << ", step " << item.step << ", density " << density);
                Practice practice(item, density, ++practised % 3 * 0.5);
                check(practice);
                EXPECT_EQ(practice.drive.intrusions, 0);
            }
        }
    }
    EXPECT_GE(practised, 6);
}

TEST(Stagings, ThePedestrianSetsOutInGoodTimeAndIsInTheWayOfOneWhoDoesNotStop) {
    practise_each(ItemKind::crossing, [](Practice& practice) {
        const Pupil& pupil = *practice.pupil;
        const Interval zebra_m = feature_of(practice.site, practice.item);
        double warning_m = 0.0;
        const auto hits = [&](const TrafficUser& user) {
            if (user.kind != UserKind::pedestrian || glm::length(pupil.sees(user)) > 60.0) {
                return false;
            }
            if (user.speed_mps > 0.0) {
                warning_m = std::max(warning_m, zebra_m.from - pupil.along_m - 2.25);
            }
            return std::abs(pupil.sees(user).x - 3.0) < 0.5 && std::abs(pupil.sees(user).y) < 1.2;
        };
        EXPECT_TRUE(practice.drive_until(
            [&] { return std::ranges::count_if(practice.drive.traffic.users(), hits) > 0; }));
        // A second to react, and then 1.5 m/s².
        EXPECT_GT(warning_m, town_pace_mps + town_pace_mps * town_pace_mps / 3.0);
    });
}

TEST(Stagings, TheSlowCarIsThereToBeOvertaken) {
    practise_each(ItemKind::overtaking, [](Practice& practice) {
        ASSERT_TRUE(
            practice.drive_until([&] { return practice.pupil->along_m > practice.staging.from_m + 20.0; }));
        const TrafficUser* slow = practice.ahead();
        ASSERT_NE(slow, nullptr);
        EXPECT_NEAR(slow->speed_mps * 3.6, 15.0, 0.5);
        EXPECT_LT(practice.along_of(*slow), practice.staging.from_m + 55.0);

        const std::uint32_t id = slow->id;
        EXPECT_TRUE(practice.drive_until([&] { return practice.drive.find(id)->speed_mps > 20.0 / 3.6; }));
        EXPECT_NEAR(practice.along_of(*practice.drive.find(id)), practice.staging.to_m, 10.0);
    });
}

TEST(Stagings, TheOncomingCarIsMetAtThePlace) {
    practise_each(ItemKind::meeting, [](Practice& practice) {
        const double place_m = (practice.item.along_m.from + practice.item.along_m.to) / 2.0;
        const auto meets = [&](const TrafficUser& user) {
            return glm::length(practice.pupil->sees(user)) < 4.0 && user.speed_mps > 3.0;
        };
        EXPECT_TRUE(practice.drive_until([&] {
            return std::abs(practice.pupil->along_m - place_m) < 15.0 &&
                   std::ranges::any_of(practice.drive.traffic.users(), meets);
        }));
    });
}

TEST(Stagings, TheBusStandsAtItsStopAndSignalsBeforeItLeaves) {
    practise_each(ItemKind::bus_stop, [](Practice& practice) {
        ASSERT_TRUE(
            practice.drive_until([&] { return practice.pupil->along_m > practice.staging.from_m - 50.0; }));
        const auto at_stop =
            std::ranges::find_if(practice.drive.traffic.users(), [&](const TrafficUser& user) {
                const Pose stop = practice.pupil->line.pose_at(practice.staging.from_m);
                return user.kind == UserKind::bus && glm::distance(user.pose.position, stop.position) < 1.0;
            });
        ASSERT_NE(at_stop, practice.drive.traffic.users().end());
        const std::uint32_t id = at_stop->id;
        double signalled_s = 0.0;
        EXPECT_TRUE(practice.drive_until([&] {
            signalled_s += practice.drive.find(id)->signal == Turn::left ? traffic_step_s : 0.0;
            return practice.drive.find(id)->speed_mps > 1.0;
        }));
        EXPECT_GE(signalled_s, 3.0);
    });
}

TEST(Stagings, TheyOutlastAPauseButLapseIfTheLearnerDoesNotCome) {
    const Network ring = ring_road(1);
    Drive drive(ring, {0.0, 1});
    drive.add({.line = ring.lanes[0].centre, .along_m = 20.0});
    drive.traffic.stage(1, {Staging::Role::slow_car, 0, 150.0, 300.0});
    drive.run(100.0);
    ASSERT_EQ(drive.traffic.users().size(), 1U);
    EXPECT_EQ(drive.traffic.users().front().speed_mps, 0.0);
    drive.pupils.clear();
    EXPECT_TRUE(drive.run_until(30.0, [&] { return drive.traffic.users().empty(); }));

    drive.add({.line = ring.lanes[0].centre, .along_m = 20.0});
    drive.run(60.0);
    ASSERT_EQ(drive.traffic.users().size(), 1U);
    EXPECT_EQ(drive.traffic.users().front().speed_mps, 0.0);
    EXPECT_TRUE(drive.run_until(80.0, [&] { return drive.traffic.users().empty(); }));
}

TEST(Stagings, ABusThatIsWaitingForOneLearnerDoesNotHoldUpAnother) {
    const Network ring = ring_road(1);
    Drive drive(ring, {0.0, 1});
    drive.add({.id = 1, .line = ring.lanes[0].centre, .along_m = 10.0});
    drive.traffic.stage(1, {Staging::Role::bus, 0, 150.0, 200.0});
    drive.run(5.0);
    const std::uint32_t first = drive.find(UserKind::bus)->id;
    drive.add({.id = 2, .line = ring.lanes[0].centre, .along_m = 130.0});
    EXPECT_TRUE(drive.run_until(6.0, [&] { return drive.find(first)->speed_mps > 1.0; }));

    drive.pupils.pop_back();
    drive.run(40.0);
    ASSERT_EQ(drive.traffic.users().size(), 1U);
    EXPECT_NEAR(drive.pupils.front().sees(drive.traffic.users().front()).x, 140.0, 0.5);
}

TEST(Stagings, TwoLearnersWhoAskForTheSameEachGetTheirOwn) {
    const Network ring = ring_road(2);
    Drive drive(ring, {0.0, 1});
    Pupil& second = drive.add({.id = 1, .line = ring.lanes[1].centre, .along_m = 10.0});
    Pupil& first = drive.add({.id = 2, .line = ring.lanes[1].centre, .along_m = 60.0});
    drive.traffic.stage(second.id, {Staging::Role::slow_car, 0, 150.0, 300.0});
    drive.traffic.stage(first.id, {Staging::Role::slow_car, 0, 150.0, 300.0});
    std::vector<std::uint32_t> overtaken;
    for (Pupil* pupil : {&first, &second}) {
        pupil->speed_mps = 9.0;
        drive.run(25.0, [&] {
            for (const TrafficUser& user : drive.traffic.users()) {
                if (std::abs(pupil->sees(user).x) < 0.3 && std::abs(user.speed_mps - 15.0 / 3.6) < 0.1 &&
                    std::ranges::count(overtaken, user.id) == 0) {
                    overtaken.push_back(user.id);
                }
            }
        });
    }
    EXPECT_EQ(overtaken.size(), 2U);
}

}  // namespace
}  // namespace lukao
