#include <gmock/gmock.h>

#include "loopback/driving.h"
#include "lukao/protocol/identity.h"

namespace lukao::test {
namespace {

using ::testing::ElementsAre;

class Teaching : public ::testing::Test {
protected:
    /// How many drivers an order reaches.
    int give(const Order& order) {
        net.run_until([&] { return console.phase() == Phase::driving; }, 5.0);
        EXPECT_TRUE(console.give(order));
        net.run_for(2.0);
        return console.take_answers().at(0).reached;
    }

    Console::Learner row_of(const Client& client) const {
        const std::vector<Console::Learner> learners = console.learners();
        return *std::ranges::find(learners, client.id(), [](const auto& each) { return each.entry.id; });
    }

    Loopback net{yard(), {.density = 1.0}};
    Console& console = net.open_console(link_of("wan"));
};

TEST_F(Teaching, TheConsoleShowsEachLearnersItemScoreAndLatestFault) {
    Client& ann = seated(net, {"Ann"});
    net.drive(ann, right_angle_driver(ann, false));
    practise(net, ann, ItemKind::right_angle);
    ASSERT_TRUE(is_recorded(net));
    const Fault fault = ann.status().faults.at(0);
    net.run_for(2.0);
    EXPECT_EQ(row_of(ann).entry.item, ItemKind::right_angle);
    EXPECT_EQ(row_of(ann).status.score, 90);
    EXPECT_EQ(row_of(ann).tally.passed, 1);

    practise(net, ann, ItemKind::bay);
    net.run_for(2.0);
    EXPECT_EQ(row_of(ann).status.score, 100);
    EXPECT_EQ(row_of(ann).tally.latest_fault.value().rule, fault.rule);

    net.leave(ann);
    net.run_for(601.0);
    EXPECT_TRUE(console.learners().empty());
}

TEST_F(Teaching, LinksAreGradedByHowLateInputsCome) {
    Client& near = seated(net, {"Near"});
    const Client& slow = seated(net, {"Slow"}, link_of(0.6));
    const Client& bad = seated(net, {"Bad"}, link_of(3.0));
    net.run_for(10.0);
    EXPECT_EQ(row_of(near).link.quality, LinkQuality::good);
    EXPECT_EQ(row_of(slow).link.quality, LinkQuality::fair);
    EXPECT_NEAR(row_of(slow).link.delay_ms, 300, 30);
    EXPECT_EQ(row_of(bad).link.quality, LinkQuality::poor);

    near.pause(net.clock_s(near));
    net.drop(slow);
    net.run_for(2.0);
    EXPECT_EQ(row_of(near).link.quality, LinkQuality::paused);
    EXPECT_EQ(row_of(slow).link.quality, LinkQuality::lost);
}

TEST_F(Teaching, ARideShowsTheLearnersControlsAndTheTrafficAroundThem) {
    seated(net, {"In the yard"});
    Client& ann = seated(net, {"Ann"}, link_of("mobile"));
    placed_by(net, ann, [&] { ann.drive_freely(Subject::road); });
    net.drive(ann, cruising(2.0, 0.01));
    EXPECT_EQ(give({ann.id(), order::Ride{}}), 1);
    net.run_for(8.0);

    EXPECT_EQ(console.ride().value().car.controls.steering, 10);
    EXPECT_EQ(console.ride()->car.gear, Gear::drive);
    ASSERT_EQ(console.cars().size(), 2U);
    // After a stall of her link, she is shown up to a second late.
    EXPECT_LT(distance_m(console.cars()[1].drawn.pose, ann.drawn().pose), 2.0);
    const std::vector<DrawnUser> traffic = console.traffic();
    ASSERT_FALSE(ann.traffic().empty());
    for (const DrawnUser& seen : ann.traffic()) {
        const auto same =
            std::ranges::find(traffic, seen.user.id, [](const auto& each) { return each.user.id; });
        ASSERT_NE(same, traffic.end());
        EXPECT_LT(distance_m(same->user.pose, seen.user.pose), 2.0);
    }

    give({everybody, order::Ride{}});
    EXPECT_FALSE(console.ride());
}

TEST_F(Teaching, TheTrafficThinsAndThickensAsTheCoachAsks) {
    Client& ann = seated(net, {"Ann"});
    placed_by(net, ann, [&] { ann.drive_freely(Subject::road); });
    net.run_for(8.0);
    const std::size_t full = console.traffic().size();
    EXPECT_GT(full, 150U);

    give({everybody, order::SetScene{.density = 0.0}});
    net.run_for(60.0);
    EXPECT_LT(console.traffic().size(), full / 4);
    give({everybody, order::SetScene{.density = 1.0}});
    net.run_for(60.0);
    EXPECT_GT(console.traffic().size(), full * 3 / 4);
    EXPECT_EQ(console.lesson().settings.density, 1.0);
}

TEST_F(Teaching, AMessageReachesOneOrAllAsTextAndOnlyOnce) {
    Client& ann = seated(net, {"Ann"}, link_of("mobile"));
    Client& bo = seated(net, {"Bo"});
    const Text one{"<b>慢</b>", "<b>Slowly</b>"};
    const Text all{"下课", "That is all"};
    net.drop(ann);
    give({ann.id(), order::Say{one}});
    net.reconnect(ann);
    net.run_for(3.0);
    EXPECT_EQ(give({everybody, order::Say{all}}), 2);
    EXPECT_EQ(give({everybody, order::Say{{"\x1b[2J", "\xff"}}}), 0);
    EXPECT_EQ(give({everybody, order::Say{{"a", std::string(longest_coach_message + 1, 'a')}}}), 0);

    using enum CoachNote::Kind;
    EXPECT_THAT(only<CoachNote>(ann.take_events()), ElementsAre(CoachNote{said, one}, CoachNote{said, all}));
    EXPECT_THAT(only<CoachNote>(bo.take_events()), ElementsAre(CoachNote{said, all}));
}

TEST_F(Teaching, TheCoachsVoiceIsPassedOnNoFasterThanSpeech) {
    Client& ann = seated(net, {"Ann"});
    const CoachVoice quarter_second{Bytes(voice_samples_per_s / 4, 7)};
    net.run_for(2.0);
    for (int part = 0; part < 40; ++part) {
        console.give({everybody, quarter_second});
        net.run_for(0.25);
    }
    net.run_for(3.0);
    EXPECT_THAT(only<CoachVoice>(ann.take_events()), ::testing::SizeIs(40));

    for (int part = 0; part < 40; ++part) {
        console.give({everybody, quarter_second});
    }
    net.run_for(3.0);
    EXPECT_LT(only<CoachVoice>(ann.take_events()).size(), 15U);
    EXPECT_FALSE(console.give({everybody, CoachVoice{Bytes(most_voice_samples + 1)}}));
}

TEST_F(Teaching, AMockTestStartsForEveryPersonAndAnItemForThoseWhoseClassHasIt) {
    const Client& manual = seated(net, {"Ann", LicenceClass::c1});
    const Client& automatic = seated(net, {"Bo", LicenceClass::c2});
    const Client& bot = seated(net, {.name = "Bot", .bot = true});
    EXPECT_EQ(give({everybody, order::Place{Mode::test, Subject::road}}), 2);
    EXPECT_EQ(manual.status().subject, Subject::road);
    EXPECT_EQ(automatic.status().mode, Mode::test);
    EXPECT_EQ(bot.status().mode, Mode::free);

    EXPECT_EQ(give({everybody, order::Place{.mode = Mode::practice, .item = ItemKind::hill}}), 1);
    EXPECT_EQ(manual.status().mode, Mode::practice);
    EXPECT_EQ(automatic.status().mode, Mode::test);
}

TEST_F(Teaching, ARoomThatIsWindingDownFinishesAttemptsAndStartsNone) {
    Client& ann = seated(net, {"Ann"});
    net.drive(ann, right_angle_driver(ann));
    practise(net, ann, ItemKind::right_angle);
    net.room().wind_down();
    EXPECT_EQ(give({everybody, order::Place{Mode::test}}), 0);
    EXPECT_THAT(speech(ann.take_events()), ::testing::Contains(::testing::HasSubstr("about to restart")));
    EXPECT_TRUE(net.room().examining());
    ASSERT_TRUE(is_recorded(net));
    EXPECT_EQ(net.attempts().front().outcome, Outcome::passed);
    EXPECT_FALSE(net.room().examining());
}

}  // namespace
}  // namespace lukao::test
