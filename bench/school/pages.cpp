// How long the school's pages take to answer with 100,000 attempts stored, over HTTP on loopback.

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>

#include "lukao/files/content_files.h"
#include "lukao/math/random.h"
#include "lukao/server/server.h"
#include "lukao/store/records.h"
#include "lukao/store/store.h"
#include "server/wire.h"
#include "support/scratch_folder.h"

namespace lukao {
namespace {

using nlohmann::json;

constexpr int stored_attempts = 100'000;
constexpr int learners_in_all = 500;
constexpr int usual_class = 25;
constexpr int smallest_class = 15;
constexpr int repeats = 21;
constexpr double target_ms = 200.0;

/// Half are in each subject, and one in five is a mock test with all of that subject's items.
FinishedAttempt made_up_attempt(Random& random) {
    const bool road = random.below(2) == 0;
    const auto first = static_cast<std::size_t>(road ? ItemKind::walk_round : ItemKind::bay);
    const auto kinds = static_cast<std::uint32_t>(road ? enum_names<ItemKind>.size() - first
                                                       : static_cast<std::size_t>(ItemKind::walk_round));
    FinishedAttempt attempt;
    attempt.name = "李雷";
    attempt.subject = road ? Subject::road : Subject::yard;
    attempt.mode = random.below(5) == 0 ? Mode::test : Mode::practice;
    attempt.recording.resize(2000);
    json sheet{{"item", nullptr}, {"pass_score", 80}, {"items", json::array()}, {"faults", json::array()}};
    if (attempt.mode == Mode::practice) {
        attempt.item = static_cast<ItemKind>(first + random.below(kinds));
        sheet["item"] = name_of(*attempt.item);
    }
    for (std::size_t index = 0; attempt.mode == Mode::test && index < kinds; ++index) {
        const std::string_view kind = enum_names<ItemKind>.at(first + index);
        sheet["items"].push_back({{"kind", kind}, {"from_s", index}, {"to_s", index}, {"completed", true}});
    }
    for (auto faults = random.below(5); faults > 0; --faults) {
        const std::string rule = fmt::format("a-rule-of-the-test-{}", random.below(60));
        sheet["faults"].push_back({{"rule", rule},
                                   {"points", 10},
                                   {"t_s", random.below(kinds)},
                                   {"title", {{"zh", rule}, {"en", rule}}}});
        attempt.marks.score -= 10;
    }
    attempt.outcome = attempt.marks.score >= 80 ? Outcome::passed : Outcome::failed;
    sheet["outcome"] = name_of(attempt.outcome);
    attempt.sheet_json = sheet.dump();
    return attempt;
}

/// Through the real store, with the learners taking turns, and then spread over a year.
void store_attempts(const ServerSettings& settings, const std::vector<Account>& learners) {
    Database database = open_database(settings.data).value();
    sql::Connection& connection = *database;
    connection.run("PRAGMA synchronous = OFF");
    Store store(std::move(database));
    Random random(1);
    for (int count = 0; count < stored_attempts; ++count) {
        FinishedAttempt attempt = made_up_attempt(random);
        attempt.account = learners[count % learners.size()].id;
        attempt.content_revision = settings.content->revision;
        store.add_attempt(attempt).value();
    }
    connection.run(
        "UPDATE digests SET finished_at = strftime('%Y-%m-%dT%H:%M:%SZ', 1767225600 + 315 * number, "
        "'unixepoch')");
}

class PageTimer {
public:
    PageTimer(std::uint16_t port, const std::string& token)
        : port_(port), cookie_("Cookie: lukao_session=" + token) {}

    void time_pages(std::string_view shape, const Account& learner, const std::string& attempt) {
        const std::string of_class = "/api/classes/" + learner.class_id;
        fmt::print("\n{:<44}{:>10}{:>10}{:>10}\n", shape, "median ms", "worst ms", "CPU ms");
        time("the coach's page", {of_class + "/progress?utc_offset=480"});
        time("its CSV", {of_class + "/report?utc_offset=480"});
        time("a learner's page",
             {"/api/people/" + learner.id + "/progress", "/api/attempts?of=" + learner.id});
        time("a score sheet and its recording",
             {"/api/attempts/" + attempt, "/api/attempts/" + attempt + "/recording"});
    }

    bool all_in_time() const {
        return all_in_time_;
    }

private:
    /// A page's requests are made one after another, after the one that asks who has signed in.
    void time(std::string_view page, std::vector<std::string> paths) {
        paths.insert(paths.begin(), "/api/session");
        Wire wire(port_);
        std::vector<double> times_ms;
        const std::clock_t cpu_began = std::clock();
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const auto began = std::chrono::steady_clock::now();
            for (const std::string& path : paths) {
                if (const Reply reply = wire.ask("GET " + path, {cookie_}); reply.status != 200) {
                    throw std::runtime_error(path + ": " + reply.body);
                }
            }
            times_ms.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        }
        const double cpu_ms =
            1000.0 * static_cast<double>(std::clock() - cpu_began) / CLOCKS_PER_SEC / repeats;
        std::ranges::sort(times_ms);
        fmt::print("  {:<42}{:>10.1f}{:>10.1f}{:>10.1f}\n", page, times_ms[repeats / 2], times_ms.back(),
                   cpu_ms);
        all_in_time_ = all_in_time_ && times_ms[repeats / 2] <= target_ms;
    }

    std::uint16_t port_;
    std::string cookie_;
    bool all_in_time_ = true;
};

bool time_all_pages() {
    const ScratchFolder scratch;
    std::ofstream(scratch.path() / "index.html") << "Lukao";
    const ServerSettings settings{.content = load_content().value(),
                                  .page = scratch.path(),
                                  .data = scratch.path() / "data",
                                  .port = 0};
    const Server server = Server::start(settings).value();
    Records records = open_store<Records>(settings.data).value();
    const Account coach = records.accounts.add({.login = "coach", .name = "coach", .role = Role::coach});
    std::vector<Account> learners;
    for (int count = 0; count < learners_in_all; ++count) {
        const std::string group = count % usual_class == 0
                                      ? records.classes.add({.name = "class", .coach = coach.id}, 1)
                                      : learners.back().class_id;
        learners.push_back(
            records.accounts.add({.login = std::to_string(count), .name = "李雷", .class_id = group}));
    }
    fmt::print(stderr, "Storing {} attempts...\n", stored_attempts);
    store_attempts(settings, learners);

    const Account& learner = learners.front();
    const std::string attempt = records.history.attempts({learner.id}).back().id;
    PageTimer timer(server.port(), records.sessions.start(coach.id, SessionKind::own));
    timer.time_pages("20 classes of 25, with 200 attempts each", learner, attempt);

    records.database->run("UPDATE accounts SET class = ? WHERE class IS NOT NULL", learner.class_id);
    timer.time_pages("One class of 500, with 200 each", learner, attempt);

    for (int index = smallest_class; index < learners_in_all; ++index) {
        records.history.move({learners[index].id}, {learners[index % smallest_class].id});
        records.accounts.remove(learners[index].id);
    }
    timer.time_pages("One class of 15, with 6,700 each", learner, attempt);
    return timer.all_in_time();
}

}  // namespace
}  // namespace lukao

int main() {
    try {
        return lukao::time_all_pages() ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
