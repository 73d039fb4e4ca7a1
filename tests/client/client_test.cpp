#include "lukao/client/client.h"

#include <gmock/gmock.h>

#include "lukao/content/site_surroundings.h"
#include "lukao/files/content_files.h"
#include "lukao/sync/sender.h"
#include "protocol/arbitrary.h"

namespace lukao::test {

/// A client whose room is worked by hand, so that it can say what no Room would. Both share one clock.
class PuppetClient : public ::testing::Test {
protected:
    void SetUp() override {
        join();
    }

    void join() {
        client = Client(content, {.name = "A"});
        client.connect(now_s);
        tell(wire::Welcome{
            .id = 1, .settings = {.collide = true}, .placement = {1, start, {tick_at({now_s})}}});
        for (int count = 0; count < 120 && client.phase() != Phase::driving; ++count) {
            frame();
        }
        ASSERT_EQ(client.phase(), Phase::driving);
    }

    void tell(const wire::RoomMessage& message) {
        client.receive(wire::encode(message), now_s);
    }

    void frame(double seconds = tick_s) {
        now_s += seconds;
        client.advance(now_s, controls);
        for (const Bytes& bytes : client.take_messages()) {
            const wire::ClientMessage message = wire::decode_client_message(bytes).value();
            if (const auto* request = std::get_if<sync::TimeRequest>(&message)) {
                tell(sync::answer(*request, {now_s}));
            } else if (const auto* inputs = std::get_if<wire::Inputs>(&message)) {
                batches.push_back(*inputs);
            }
        }
    }

    std::size_t ticks_sent() const {
        std::size_t count = 0;
        for (const wire::Inputs& batch : batches) {
            count += batch.controls.size();
        }
        return count;
    }

    wire::State with_others(wire::State state) {
        sync::BitWriter writer(state.others);
        sender.write(writer, scene, {}, {now_s});
        state.feed = 1;
        return state;
    }

    static const std::shared_ptr<const Content>& yard() {
        static const std::shared_ptr<const Content> loaded = load_content().value();
        return loaded;
    }

    std::shared_ptr<const Content> content = yard();
    CarState start = parked_car(content->car(LicenceClass::c2), {}, Readiness::running, {});
    Controls controls{.lever = Gear::drive, .ignition = Ignition::on, .seat_belt = true};
    Client client{content, {}};
    double now_s = 100.004;
    std::vector<wire::Inputs> batches;
    sync::Scene scene{{.precision = car_precision}};
    sync::Sender sender;
};

TEST_F(PuppetClient, RunsSixtyTicksASecondAtAnyFrameRateInAboutTwentyBatches) {
    for (const int frames_per_second : {144, 60, 24, 2}) {
        batches.clear();
        for (int count = 0; count < 2 * frames_per_second; ++count) {
            frame(1.0 / frames_per_second);
        }
        EXPECT_NEAR(static_cast<double>(ticks_sent()), 120.0, 3.0) << frames_per_second;
        EXPECT_LE(batches.size(), 41U);
    }
}

TEST_F(PuppetClient, CatchesUpAQuarterSecondAfterAStallAndGoesOnAtThePresentTick) {
    frame(0.1);
    batches.clear();
    frame(5.0);
    EXPECT_EQ(ticks_sent(), 15U);
    EXPECT_EQ(batches.back().first_tick + 14, tick_at({now_s}) + 1);
}

TEST_F(PuppetClient, AWrongHashAsksForTheExactStateAndIsCorrectedOnce) {
    frame(0.5);
    const Tick tick = batches.back().first_tick + 9;
    const auto later_ticks = static_cast<int>(batches.back().controls.size()) - 10;
    CarState truth = start;
    truth.pose.position.y = 1.0;
    const Vec3 drawn = client.drawn().position;

    tell(with_others({.placement = 1, .tick = tick, .hash = hash_of(truth)}));
    EXPECT_EQ(client.figures().corrections, 0U);
    // A request sends a batch at once, with no tick run.
    client.drive_freely();
    frame(0.0);
    EXPECT_TRUE(batches.back().out_of_step);

    for (int repeat = 0; repeat < 2; ++repeat) {
        tell(with_others({.placement = 1, .tick = tick, .hash = hash_of(truth), .exact = truth}));
    }
    for (int count = 0; count < later_ticks; ++count) {
        truth = step(client.spec(), truth, controls, SiteSurroundings(*content));
    }
    EXPECT_EQ(client.car(), truth);
    EXPECT_EQ(client.figures().corrections, 1U);

    // Only the drawn pose is smoothed, at parking speed too.
    frame();
    EXPECT_LT(glm::distance(client.drawn().position, drawn), 0.02);
    for (int count = 0; count < 120; ++count) {
        frame();
    }
    EXPECT_FALSE(batches.back().out_of_step);
    EXPECT_NEAR(client.drawn().position.y, 1.0, 0.001);
}

TEST_F(PuppetClient, ControlsOutOfRangeAreBroughtIn) {
    controls.steering = 30000;
    controls.lever = static_cast<Gear>(200);
    frame(0.1);
    EXPECT_EQ(batches.back().controls.back(), client.car().controls);
    EXPECT_EQ(client.car().controls.steering, full_lock);
}

TEST_F(PuppetClient, AnOverlongNameStillMakesAHello) {
    client = Client(content, {.name = std::string(100000, 'x')});
    client.connect(now_s);
    EXPECT_TRUE(wire::decode_client_message(client.take_messages().at(0)));
}

TEST_F(PuppetClient, ARefusalSaysWhetherToComeBack) {
    tell(Refusal{RefusalCode::timed_out, ""});
    EXPECT_EQ(client.phase(), Phase::reconnecting);
    client.connect(now_s);
    tell(Refusal{RefusalCode::wrong_content, "revision 7"});
    EXPECT_EQ(client.phase(), Phase::refused);
    EXPECT_EQ(client.refusal().value().detail, "revision 7");
    const CarState car = client.car();
    frame(0.5);
    EXPECT_EQ(client.car(), car);
}

TEST_F(PuppetClient, ARefusalIsNotLostInAddedDelay) {
    client.set_experiment({.added_round_trip_s = 3.0});
    tell(Refusal{RefusalCode::replaced, ""});
    client.disconnect(now_s);
    EXPECT_EQ(client.phase(), Phase::refused);
}

TEST_F(PuppetClient, AStatusThatNamesWhatIsNotInTheSiteIsMalformed) {
    tell(wire::Progress{.status = {.next_item = 9999}});
    EXPECT_EQ(client.refusal().value().code, RefusalCode::malformed);
    EXPECT_FALSE(client.status().next_item);
}

TEST_F(PuppetClient, DamagedMessagesAreNeverUnsafe) {
    Random random(9);
    int refusals = 0;
    for (int round = 0; round < 3000; ++round) {
        const Tick tick = tick_at({now_s});
        scene.set(2, entity_of(start, tick, LicenceClass::c1, false));
        const std::array<wire::RoomMessage, 5> sound{
            with_others({.placement = 1, .tick = tick, .exact = any_car(random), .timer_s = 1.0}),
            wire::Placement{1, any_car(random), {tick, {.items = {1}, .timer = ItemTimer{}}}},
            wire::RosterChange{{{.id = 2, .name = "B"}}}, wire::Event{1, 1, Announcement{{}, 3}},
            sync::TimeReply{{now_s}, {now_s}, {now_s}}};
        const Bytes bytes = wire::encode(sound[random.below(5)]);
        client.receive(random.chance(0.3) ? damaged(random, bytes) : bytes, now_s);
        frame();
        for (const ClientEvent& event : client.take_events()) {
            const auto* announcement = std::get_if<Announcement>(&event);
            ASSERT_TRUE(announcement == nullptr || !announcement->fault);
        }
        if (client.refusal()) {
            ++refusals;
            sender = sync::Sender();
            join();
        }
    }
    EXPECT_GT(refusals, 100);
}

}  // namespace lukao::test
