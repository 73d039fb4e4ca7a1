#include "lukao/bot/room_bots.h"

#include <gmock/gmock.h>

#include "support/built_in.h"

namespace lukao {
namespace {

using testing::UnorderedElementsAre;

/// Three bots for a room of three seats, in virtual time.
class BotsInARoom : public testing::Test {
protected:
    void run_for(double seconds, bool watched) {
        for (int frame = 0; frame < seconds * 60; ++frame) {
            now_s += 1.0 / 60;
            bots.drive(room, now_s);
            const RoomOutput output = room.advance(now_s);
            bots.receive(output, now_s);
            attempts.insert(attempts.end(), output.attempts.begin(), output.attempts.end());
            if (frame % 15 == 0) {
                bots.staff(room, watched, now_s);
            }
        }
    }

    void seat_a_person(ConnectionId connection, const std::string& name) {
        const std::string secret = "the-long-secret-of-" + name;
        Client person(built_in_content(), {.name = name, .driver_key = secret, .seat_token = secret});
        room.open(connection, now_s);
        person.connect(now_s);
        for (const Bytes& message : person.take_messages()) {
            room.receive(connection, message, now_s);
        }
    }

    std::vector<std::string> names() const {
        std::vector<std::string> seated;
        for (const RosterEntry& driver : room.roster()) {
            seated.push_back(driver.name);
        }
        return seated;
    }

    double now_s = 100.0;
    Room room{built_in_content(), {.capacity = 3}, now_s};
    RoomBots bots{built_in_content(), 3, RoomBots::counted_secrets()};
    std::vector<FinishedAttempt> attempts;
};

TEST_F(BotsInARoom, RunOnlyWhileWatchedButSitOutAReload) {
    run_for(1, false);
    EXPECT_TRUE(room.empty());
    run_for(1, true);
    run_for(RoomBots::lingering_s - 1, false);
    EXPECT_THAT(names(), UnorderedElementsAre("Bot 1", "Bot 2", "Bot 3"));
    run_for(2, false);
    EXPECT_TRUE(room.empty());
    run_for(1, true);
    EXPECT_THAT(names(), UnorderedElementsAre("Bot 1", "Bot 2", "Bot 3"));
}

TEST_F(BotsInARoom, GiveUpSeatsToPeople) {
    run_for(1, true);
    seat_a_person(1, "Ann");
    seat_a_person(2, "Lei");
    run_for(1, true);
    EXPECT_THAT(names(), UnorderedElementsAre("Ann", "Lei", testing::StartsWith("Bot")));
}

TEST_F(BotsInARoom, PassMockTestsInBothClasses) {
    while (attempts.size() < 3 && now_s < 700) {
        run_for(10, true);
    }
    ASSERT_GE(attempts.size(), 3U);
    for (const FinishedAttempt& attempt : attempts) {
        EXPECT_TRUE(attempt.bot);
        EXPECT_EQ(attempt.mode, Mode::test);
        EXPECT_EQ(attempt.outcome, Outcome::passed) << attempt.name;
    }
    EXPECT_THAT(attempts,
                testing::Contains(testing::Field(&FinishedAttempt::licence_class, LicenceClass::c1)));
    EXPECT_THAT(attempts,
                testing::Contains(testing::Field(&FinishedAttempt::licence_class, LicenceClass::c2)));
}

}  // namespace
}  // namespace lukao
