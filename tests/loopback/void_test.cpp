#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "loopback/town.h"

namespace lukao::test {

/// A learner practises gear changes, which only takes driving along a street, or takes the mock test.
class Outages : public ::testing::Test {
protected:
    void set_off(ItemKind kind = ItemKind::gear_changes) {
        practise(net, client, kind, 0);
        net.drive(client, following(own_lane(content->site, client), 6.0));
    }

    /// Until the item has been announced, after which nothing is said for a long while.
    void get_under_way() {
        set_off();
        ASSERT_TRUE(net.run_until([&] { return client.status().current_item.has_value(); }, 30.0));
        net.run_for(1.0);
    }

    void hide_for(double seconds) {
        client.pause(net.clock_s(client));
        net.run_for(seconds);
        client.resume(net.clock_s(client));
    }

    void cut_off_for(double seconds) {
        net.drop(client);
        net.run_for(seconds);
        net.reconnect(client);
    }

    const FinishedAttempt& record() {
        EXPECT_TRUE(is_recorded(net, 1, 120.0));
        net.run_for(1.0);
        return net.attempts().at(0);
    }

    std::shared_ptr<const Content> content = town_judging({"seat-belt", "horn-misused"});
    Loopback net{content, empty_roads};
    Client& client = seated(net, {.name = "A"}, link_of(0.1));
};

TEST_F(Outages, ALongOneIsVoidAndSaysWhyEverywhere) {
    get_under_way();
    cut_off_for(30.0);
    EXPECT_EQ(record().outcome, Outcome::voided);
    EXPECT_EQ(client.status().void_reason, VoidReason::old_inputs);
    EXPECT_EQ(client.status().verdict, Verdict::undecided);
    EXPECT_FALSE(client.status().examined());

    const std::string why = explain(VoidReason::old_inputs).en;
    const std::vector<ClientEvent> events = client.take_events();
    EXPECT_EQ(speech(events).back(), why);
    EXPECT_EQ(only<AttemptEnded>(events).at(0).void_reason, VoidReason::old_inputs);
    const nlohmann::json sheet = nlohmann::json::parse(record().sheet_json);
    EXPECT_EQ(sheet.at("outcome"), "void");
    EXPECT_EQ(sheet.at("void_reason").at("en"), why);
}

TEST_F(Outages, AShortOneCostsNothing) {
    get_under_way();
    cut_off_for(12.0);
    EXPECT_EQ(record().outcome, Outcome::passed);
    EXPECT_EQ(client.figures().corrections, 0U);
}

TEST_F(Outages, OneThatHoldsUpAnInstructionIsVoid) {
    set_off();
    net.run_for(3.0);
    ASSERT_FALSE(client.status().current_item);
    cut_off_for(14.0);
    EXPECT_EQ(record().void_reason, VoidReason::late_instruction);
}

TEST_F(Outages, APauseOfOverTwoSecondsWhileMovingIsVoid) {
    get_under_way();
    hide_for(1.5);
    net.run_for(2.0);
    ASSERT_TRUE(client.status().examined());
    hide_for(2.1);
    EXPECT_EQ(record().void_reason, VoidReason::long_pause);
}

TEST_F(Outages, APauseAtRestMayLastAsLongAsItLikes) {
    get_under_way();
    net.drive(client, cruising(0.0));
    ASSERT_TRUE(net.run_until([&] { return client.car().speed_mps == 0.0; }, 20.0));
    hide_for(60.0);
    net.drive(client, following(own_lane(content->site, client), 6.0));
    EXPECT_EQ(record().void_reason, std::nullopt);
    EXPECT_EQ(record().outcome, Outcome::passed);
}

TEST_F(Outages, NoneErasesAFail) {
    get_under_way();
    net.drive(client, [](const CarState& car) {
        Controls controls = car.controls;
        controls.seat_belt = false;
        return controls;
    });
    net.run_for(0.2);
    hide_for(3.0);
    EXPECT_EQ(record().outcome, Outcome::failed);
    EXPECT_FALSE(client.status().void_reason);
    EXPECT_EQ(net.attempts().size(), 1U);
}

TEST_F(Outages, AVoidMockTestDoesNotUseUpAnAttempt) {
    placed_by(net, client, [&] { client.start_test(Subject::road, 1); });
    net.run_for(1.0);
    cut_off_for(25.0);
    ASSERT_EQ(record().outcome, Outcome::voided);
    ASSERT_TRUE(client.status().can_retake);
    placed_by(net, client, [&] { client.retake(); });
    EXPECT_EQ(client.status().attempt, 1);
    EXPECT_EQ(client.status().route, 1U);
    EXPECT_TRUE(client.status().examined());
}

TEST_F(Outages, TheYardIsNeverVoid) {
    practise(net, client, ItemKind::right_angle, 0);
    net.drive(client, right_angle_driver(client));
    net.run_for(4.0);
    hide_for(5.0);
    net.run_for(1.0);
    cut_off_for(30.0);
    EXPECT_EQ(record().outcome, Outcome::passed);
}

}  // namespace lukao::test
