#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "lukao/math/random.h"
#include "store/fixtures.h"

namespace lukao {
namespace {

constexpr std::size_t killed_recording_bytes = 200'000;

/// Makes the database if need be, and reports each attempt's id once the store has said that it is saved.
[[noreturn]] void save_until_killed(const std::filesystem::path& data, int report) {
    try {
        Store store = store_with_content(data);
        FinishedAttempt attempt = sample_attempt("key");
        attempt.recording.resize(killed_recording_bytes);
        std::string id;
        do {
            id = must(store.add_attempt(attempt));
        } while (write(report, id.data(), id.size()) > 0);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    _exit(1);
}

/// Kills a saving process a while after its `reports`th report. Returns all that it said were saved.
std::vector<std::string> saved_before_a_kill(const std::filesystem::path& data, std::size_t reports,
                                             std::chrono::microseconds delay) {
    std::array<int, 2> ends{};
    const pid_t saver = pipe(ends.data()) == 0 ? fork() : -1;
    if (saver < 0) {
        throw std::runtime_error("cannot start a process");
    }
    if (saver == 0) {
        close(ends[0]);
        save_until_killed(data, ends[1]);
    }
    close(ends[1]);
    std::vector<std::string> ids;
    const auto read_until = [&](std::size_t count) {
        std::string id = new_attempt_id();
        while (ids.size() < count && read(ends[0], id.data(), id.size()) > 0) {
            ids.push_back(id);
        }
    };
    read_until(reports);
    std::this_thread::sleep_for(delay);
    kill(saver, SIGKILL);
    int status = 0;
    waitpid(saver, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status));
    read_until(ids.max_size());
    close(ends[0]);
    return ids;
}

void expect_sound_with(const std::filesystem::path& data, const std::vector<std::string>& saved) {
    auto records = opened<Records>(data);
    EXPECT_EQ(records.database->text("PRAGMA integrity_check"), "ok");
    for (const std::string& id : saved) {
        EXPECT_TRUE(records.history.find(id));
    }
    const std::vector<AttemptSummary> attempts = attempts_in(data, "key");
    for (const AttemptSummary& attempt : attempts) {
        EXPECT_EQ(records.history.recording(attempt.id).size(), killed_recording_bytes);
    }
    EXPECT_EQ(records.database->rows("SELECT number FROM digests").size(), attempts.size());
}

TEST(Kill, WhileSavingLosesNothingThatWasSaidToBeSaved) {
    const ScratchFolder scratch;
    Random random(1);
    std::vector<std::string> saved;
    for (int round = 0; round < 25; ++round) {
        const std::chrono::microseconds delay(random.below(5000));
        std::ranges::copy(saved_before_a_kill(scratch / "data", 1, delay), std::back_inserter(saved));
    }
    EXPECT_GE(saved.size(), 25U);
    expect_sound_with(scratch / "data", saved);
}

TEST(Kill, WhileTheDatabaseIsBeingMadeLeavesOneThatOpens) {
    for (std::chrono::microseconds delay(200); delay < std::chrono::milliseconds(40); delay += delay / 3) {
        const ScratchFolder scratch;
        expect_sound_with(scratch / "data", saved_before_a_kill(scratch / "data", 0, delay));
    }
}

}  // namespace
}  // namespace lukao
