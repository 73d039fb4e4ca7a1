#include "lukao/store/room_directory.h"

#include <future>
#include <thread>

#include "store/fixtures.h"

namespace lukao {
namespace {

/// Two servers' directories on one real PostgreSQL.
class Leases : public testing::Test {
protected:
    RoomDirectory directory_of(const std::string& server) const {
        return {must(open_database({"", url})), {server, "127.0.0.1", 8080}};
    }

    static bool gets_the_room(RoomDirectory& directory) {
        return must(directory.claim({"main"})).empty();
    }

    Postgres postgres;
    std::string url = postgres.new_database();
    RoomDirectory holder = directory_of("holder");
    RoomDirectory rival = directory_of("rival");
};

TEST_F(Leases, DoNotLapseWhileNobodyHearsFromTheDatabase) {
    ASSERT_TRUE(gets_the_room(holder));
    ASSERT_FALSE(gets_the_room(rival));

    // As in a long recovery, or behind a switch that restarts. The rival happens to be the first one back.
    std::this_thread::sleep_for(RoomDirectory::lease + RoomDirectory::renewal_interval);
    const auto back = std::chrono::steady_clock::now();
    EXPECT_FALSE(gets_the_room(rival));
    EXPECT_EQ(must(rival.held_by_others({"main"})).size(), 1U);
    RoomDirectory just_started = directory_of("just started");
    EXPECT_FALSE(gets_the_room(just_started));

    // The holder has a whole lease in which to speak, and does not.
    wait_until([&] { return gets_the_room(rival); });
    EXPECT_GE(std::chrono::steady_clock::now() - back, RoomDirectory::lease);
    EXPECT_EQ(must(holder.claim({"main"})).at("main").server, "rival");
}

TEST_F(Leases, SurviveACrashJustAfterTheyAreTaken) {
    // So that nothing reaches the disk in time unless its commit waits for that.
    must(sql::open_postgres(url))->run("ALTER SYSTEM SET wal_writer_delay = '10s'");
    postgres.crash();
    postgres.start();

    ASSERT_TRUE(gets_the_room(holder));
    postgres.crash();
    postgres.start();
    EXPECT_FALSE(gets_the_room(rival));
}

TEST_F(Leases, AreKeptUpWhileCommitsStall) {
    ASSERT_TRUE(gets_the_room(holder));
    // Commits now wait for ever, for a replica that does not exist.
    must(sql::open_postgres(url))->run("ALTER SYSTEM SET synchronous_standby_names = 'absent'");
    postgres.crash();
    postgres.start();

    std::future<bool> dealings = std::async(std::launch::async, [this] {
        return must(holder.renew({"main"})).empty() && holder.release({"main"}).has_value();
    });
    EXPECT_EQ(dealings.wait_for(std::chrono::minutes(1)), std::future_status::ready);
    postgres.crash();
    EXPECT_TRUE(dealings.get());
}

TEST_F(Leases, AreHeldByWhoeverWasToldThatTheRoomIsFree) {
    const auto count_false_answers = [this](RoomDirectory& directory, const std::string& server) {
        const Database witness = must(open_database({"", url}));
        int false_answers = 0;
        for (int turn = 0; turn < 500; ++turn) {
            if (gets_the_room(directory)) {
                false_answers += witness->row("SELECT 1 FROM room_hosts WHERE server = ?", server) ? 0 : 1;
                EXPECT_TRUE(directory.release({"main"}));
            }
        }
        return false_answers;
    };
    std::future<int> rivals = std::async(std::launch::async, count_false_answers, std::ref(rival), "rival");
    EXPECT_EQ(count_false_answers(holder, "holder"), 0);
    EXPECT_EQ(rivals.get(), 0);
}

}  // namespace
}  // namespace lukao
