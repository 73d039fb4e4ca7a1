#include <gmock/gmock.h>

#include <map>

#include "loopback/driving.h"

namespace lukao::test {
namespace {

const Vec2 far_out{1000.0, 1000.0};

std::shared_ptr<const Content> open_ground() {
    return yard_with_parking({{far_out, 0.0}, {far_out + Vec2(0.0, 20.0), 0.0}});
}

/// A drawn position at each frame.
std::vector<Vec3> film(Loopback& net, double seconds, const std::function<Vec3()>& position) {
    std::vector<Vec3> frames;
    net.run_until(
        [&] {
            frames.push_back(position());
            return false;
        },
        seconds);
    return frames;
}

double worst_jump_m(const std::vector<Vec3>& frames) {
    double worst_m = 0.0;
    for (std::size_t frame = 2; frame < frames.size(); ++frame) {
        worst_m = std::max(worst_m, glm::length(frames[frame] - 2.0 * frames[frame - 1] + frames[frame - 2]));
    }
    return worst_m;
}

}  // namespace

TEST(Drawing, AnotherCarIsShownAtThePresentWithItsLamps) {
    Loopback net(open_ground());
    const Client& watcher = seated(net, {.name = "A"}, link_of(0.05));
    const Client& driver = seated(net, {.name = "李雷", .bot = true}, link_of(0.05));
    net.drive(driver, [](const CarState& car) {
        Controls controls = cruise(car, -2.0, -0.5);
        controls.indicator = Indicator::right;
        controls.lamps = Lamps::low_beam;
        controls.horn = true;
        return controls;
    });
    net.run_for(8.0);

    ASSERT_EQ(watcher.others().size(), 1U);
    const DrawnCar& car = watcher.others().front();
    EXPECT_EQ(car.name, "李雷");
    EXPECT_LT(distance_m(car.drawn.pose, driver.drawn().pose), 0.03);
    EXPECT_NEAR(wrap_angle(car.drawn.pose.yaw_rad - driver.drawn().pose.yaw_rad), 0.0, 0.01);
    EXPECT_NEAR(car.speed_mps, driver.car().speed_mps, 0.1);
    EXPECT_EQ(car.looks.steering, -0.5);
    EXPECT_EQ(car.looks.indicator, Indicator::right);
    EXPECT_EQ(car.looks.lamps, Lamps::low_beam);
    EXPECT_TRUE(car.looks.horn && car.looks.reversing_lights && !car.looks.hazards);
    EXPECT_TRUE(watcher.roster().at(1).bot);
    EXPECT_NEAR(watcher.figures().round_trip_s, 0.05, 0.002);
    EXPECT_LT(watcher.figures().clock_error_s, 0.03);
}

TEST(Drawing, BothCarsAreSmoothAtThreeSecondsAndOneStateASecond) {
    Loopback net(open_ground(), {.state_hz = 1});
    const Client& watcher = seated(net, {.name = "A"}, link_of(3.0));
    const Client& driver = seated(net, {.name = "B"}, link_of(3.0));
    net.drive(driver, cruising(4.0, 0.4));
    net.run_for(15.0);
    EXPECT_LT(worst_jump_m(film(net, 10.0, [&] { return driver.drawn().position; })), 0.005);
    EXPECT_LT(worst_jump_m(film(net, 10.0, [&] { return watcher.others().at(0).drawn.position; })), 0.005);
    EXPECT_EQ(driver.figures().corrections, 0U);
}

TEST(Drawing, AfterAHiddenTabOtherCarsMoveSteadilyWithinTwoSeconds) {
    for (const double hidden_s : {1.5, 4.0, 30.0}) {
        Loopback net(open_ground());
        const Client& watcher = seated(net, {.name = "A"}, link_of(0.06));
        const Client& driver = seated(net, {.name = "B"}, link_of(0.06));
        net.drive(driver, cruising(5.0, 0.3));
        net.run_for(8.0);
        net.freeze(watcher, true);
        net.run_for(hidden_s);
        net.freeze(watcher, false);
        net.run_for(2.0);

        const std::vector<Vec3> frames =
            film(net, 3.0, [&] { return watcher.others().at(0).drawn.position; });
        for (std::size_t frame = 1; frame < frames.size(); ++frame) {
            const double speed_mps = glm::distance(frames[frame], frames[frame - 1]) / tick_s;
            ASSERT_NEAR(speed_mps, driver.car().speed_mps, 2.5) << hidden_s << " s, frame " << frame;
        }
        EXPECT_LT(distance_m(watcher.others().at(0).drawn.pose, driver.drawn().pose), 0.3) << hidden_s;
    }
}

TEST(Drawing, APausedCarStandsWhereItIs) {
    Loopback net(open_ground());
    const Client& watcher = seated(net, {.name = "A"});
    Client& driver = seated(net, {.name = "B"});
    net.drive(driver, cruising(5.0));
    net.run_for(8.0);
    driver.pause(net.clock_s(driver));
    net.run_for(3.0);
    EXPECT_LT(distance_m(watcher.others().at(0).drawn.pose, driver.car().pose), 0.05);
    EXPECT_TRUE(watcher.roster().at(1).away);

    net.run_for(30.0);
    driver.resume(net.clock_s(driver));
    net.run_for(5.0);
    EXPECT_LT(distance_m(watcher.others().at(0).drawn.pose, driver.drawn().pose), 0.3);
}

TEST(Drawing, AnAbsentDriversCarFadesAndThenGoes) {
    Loopback net(open_ground());
    const Client& watcher = seated(net, {.name = "A"});
    const Client& absent = seated(net, {.name = "B"});
    net.drop(absent);
    net.run_for(25.0);
    EXPECT_TRUE(watcher.others().at(0).looks.ghost);
    net.run_for(10.0);
    EXPECT_TRUE(watcher.others().empty());
    EXPECT_EQ(watcher.roster().size(), 2U);
    net.reconnect(absent);
    net.run_for(1.0);
    EXPECT_FALSE(watcher.others().at(0).looks.ghost);
}

TEST(Drawing, StallsReplaceStatesAndLeaveTheClockAlone) {
    const auto run = [](double loss) {
        Loopback net(open_ground());
        sync::LinkSettings link = link_of(0.06);
        link.loss = loss;
        const Client& watcher = seated(net, {.name = "A"}, link);
        const Client& driver = seated(net, {.name = "B"}, link_of(0.06));
        net.drive(driver, cruising(5.0, 0.3));
        net.drive(watcher, cruising(5.0));
        net.run_for(20.0);
        // Ticks follow the clock, so a clock that stalls had moved would change the pace.
        const std::vector<Vec3> frames = film(net, 20.0, [&] { return watcher.drawn().position; });
        EXPECT_LT(worst_jump_m(frames), 0.001) << loss;
        EXPECT_EQ(watcher.figures().corrections, 0U);
        EXPECT_FALSE(watcher.refusal());
        return watcher.figures().bytes_received;
    };
    EXPECT_LT(run(0.1), run(0.0));
}

TEST(Drawing, ExactlyTheCarsInRangeAreShown) {
    // Circles of about 40 m across, on a line, so that the cars keep crossing each other's range.
    Random random(14);
    std::vector<Pose> places;
    places.reserve(8);
    for (int index = 0; index < 8; ++index) {
        places.push_back({far_out + Vec2(index * 105.0, 0.0), random.uniform(-pi, pi)});
    }
    Loopback net(yard_with_parking(places));
    std::vector<Client*> clients;
    // All join before any moves, since a place that has been left is given out again.
    while (clients.size() < places.size()) {
        clients.push_back(&seated(net, {.name = std::to_string(clients.size())}, link_of(0.1)));
    }
    for (const Client* client : clients) {
        net.drive(*client, cruising(random.uniform(4.0, 7.0), 0.17));
    }
    std::map<std::pair<DriverId, DriverId>, bool> was_shown;
    int crossings = 0;
    for (int second = 0; second < 90; ++second) {
        if (random.chance(0.1)) {
            net.reconnect(*clients[random.below(static_cast<std::uint32_t>(clients.size()))]);
        }
        net.run_for(1.0);
        for (const Client* watcher : clients) {
            for (const Client* other : clients) {
                const auto drawn = std::ranges::find(watcher->others(), other->id(), &DrawnCar::id);
                const bool shown = drawn != watcher->others().end();
                const double apart_m = distance_m(watcher->car().pose, other->car().pose);
                ASSERT_TRUE(shown ? watcher != other && apart_m < 335.0 : watcher == other || apart_m > 295.0)
                    << apart_m << " m apart at " << second << " s";
                ASSERT_TRUE(!shown || distance_m(drawn->drawn.pose, other->car().pose) < 2.0)
                    << distance_m(drawn->drawn.pose, other->car().pose) << " m out at " << second << " s";
                const auto [last, is_new] = was_shown.try_emplace({watcher->id(), other->id()}, shown);
                crossings += std::exchange(last->second, shown) != shown ? 1 : 0;
            }
        }
    }
    EXPECT_GT(crossings, 20);
}

TEST(Drawing, TheExperimentCanBeFeltInFreeDrivingOnly) {
    Loopback net(open_ground());
    Client& client = seated(net, {.name = "A"});
    const Client& other = seated(net, {.name = "B"});
    net.drive(client, cruising(4.0, 0.4));
    net.drive(other, cruising(4.0, 0.4));
    const auto own_jump_m = [&](Smoothing smoothing) {
        client.set_experiment({2.0, smoothing, 1});
        net.run_for(15.0);
        return worst_jump_m(film(net, 5.0, [&] { return client.drawn().position; }));
    };
    EXPECT_GT(own_jump_m(Smoothing::v1), 0.02);
    EXPECT_GT(own_jump_m(Smoothing::v2), 3.0);
    EXPECT_GT(worst_jump_m(film(net, 5.0, [&] { return client.others().at(0).drawn.position; })), 3.0);
    EXPECT_LT(own_jump_m(Smoothing::paper), 0.005);
    EXPECT_LT(own_jump_m(Smoothing::standard), 0.005);
    EXPECT_NEAR(client.figures().round_trip_s, 2.0, 0.1);

    practise(net, client, ItemKind::bay);
    client.set_experiment({2.0, Smoothing::v2, 1});
    EXPECT_EQ(client.experiment(), Experiment{});
    net.run_for(1.0);
    EXPECT_LT(client.figures().unacknowledged_s, 0.2);
    EXPECT_EQ(client.figures().corrections, 0U);
    EXPECT_FALSE(client.refusal());
}

}  // namespace lukao::test
