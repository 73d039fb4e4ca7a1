#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <deque>
#include <functional>

#include "lukao/bot/bot.h"
#include "lukao/files/content_files.h"
#include "lukao/loopback/loopback.h"
#include "lukao/math/hash.h"

// What a class of bots costs a room and its links, while all take a mock test at once.

namespace lukao {
namespace {

constexpr int class_size = 32;
constexpr int lesson_s = 420;
/// A bot draws 20 frames a second, as it does in a server.
constexpr int frames_between_turns = 3;

Identity learner(int number) {
    const std::string secret = fmt::format("secret-of-learner-{}", number);
    return {fmt::format("Learner {}", number), LicenceClass::c2, secret, secret, true};
}

RoomSettings settings_of(const benchmark::State& state) {
    return {.collide = state.range(1) != 0, .density = 1.0};
}

double cpu_s() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// Sums up verdicts, so that a change made for speed can be seen to have left them alone.
struct Verdicts {
    void add(const FinishedAttempt& attempt) {
        digest.add(attempt.sheet_json);
        points_lost += 100 - attempt.marks.score;
    }

    void report(benchmark::State& state) const {
        state.counters["points_lost"] = points_lost;
        state.SetLabel(fmt::format("sheets {:016x}", digest.value()));
    }

    Hash digest;
    int points_lost = 0;
};

/// The WebSocket payload that each client is sent on the road, over the `mobile` link.
void bytes_sent(benchmark::State& state) {
    constexpr int window_s = 10;
    const std::shared_ptr<const Content> content = load_content().value();
    Loopback net(content, settings_of(state));
    std::deque<Bot> bots;
    std::vector<Client*> clients;
    for (int number = 0; number < class_size; ++number) {
        Client& client = net.join(learner(number), sync::named_link("mobile").value());
        net.drive(client, [&client, &bot = bots.emplace_back(content)](const CarState& car) {
            return bot.drive(client, car);
        });
        client.start_test(static_cast<Subject>(state.range(0)));
        clients.push_back(&client);
    }

    std::vector<std::uint64_t> received(class_size);
    std::uint64_t busiest_window = 0;
    while (state.KeepRunning()) {
        for (int frame = 1; frame <= lesson_s * ticks_per_second; ++frame) {
            for (int number = 0; number < class_size; ++number) {
                net.freeze(*clients[number], (frame + number) % frames_between_turns != 0);
                if (frame % (window_s * ticks_per_second) == 0) {
                    const std::uint64_t total = clients[number]->figures().bytes_received;
                    busiest_window = std::max(busiest_window, total - std::exchange(received[number], total));
                }
            }
            net.run_for(tick_s);
        }
    }
    state.counters["worst_client_bytes_per_s"] = static_cast<double>(std::ranges::max(received)) / lesson_s;
    state.counters["busiest_10_s_bytes_per_s"] = static_cast<double>(busiest_window) / window_s;
    state.counters["ended"] = static_cast<double>(net.attempts().size());
}

/// The processor time taken inside Room, traffic included. Messages are handed over in memory.
void room_time(benchmark::State& state) {
    const std::shared_ptr<const Content> content = load_content().value();
    Room room(content, settings_of(state), 0.0);
    std::deque<Bot> bots(class_size, Bot(content));
    std::vector<Client> clients;
    for (int number = 0; number < class_size; ++number) {
        room.open(number, 0.0);
        clients.emplace_back(content, learner(number)).connect(0.0);
        clients.back().start_test(static_cast<Subject>(state.range(0)));
    }

    double room_s = 0.0;
    std::int64_t examined_frames = 0;
    std::vector<Outgoing> sent;
    Verdicts verdicts;
    while (state.KeepRunning()) {
        for (int frame = 1; frame <= lesson_s * ticks_per_second; ++frame) {
            const double now_s = frame * tick_s;
            sent.clear();
            for (int number = frame % frames_between_turns; number < class_size;
                 number += frames_between_turns) {
                Client& client = clients[number];
                client.advance(now_s, [&](const CarState& car) { return bots[number].drive(client, car); });
                for (Bytes& message : client.take_messages()) {
                    sent.push_back({static_cast<ConnectionId>(number), std::move(message)});
                }
            }
            examined_frames += std::ranges::count_if(clients, &Status::examined, &Client::status);

            const double began_s = cpu_s();
            for (const Outgoing& message : sent) {
                room.receive(message.connection, message.bytes, now_s);
            }
            const RoomOutput& output = room.advance(now_s);
            room_s += cpu_s() - began_s;
            for (const Outgoing& message : output.messages) {
                clients[message.connection].receive(message.bytes, now_s);
            }
            std::ranges::for_each(output.attempts, std::bind_front(&Verdicts::add, &verdicts));
        }
        state.SetIterationTime(room_s);
    }
    const RoomOutput& last = room.shut_down(lesson_s);
    std::ranges::for_each(last.attempts, std::bind_front(&Verdicts::add, &verdicts));
    verdicts.report(state);
    const double driver_ticks = class_size * lesson_s * ticks_per_second;
    state.counters["us_per_driver_tick"] = 1e6 * room_s / driver_ticks;
    state.counters["share_examined"] = static_cast<double>(examined_frames) / driver_ticks;
}

BENCHMARK(bytes_sent)
    ->ArgsProduct({{1}, {0, 1}})
    ->ArgNames({"road", "collide"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(room_time)
    ->ArgsProduct({{0, 1}, {0, 1}})
    ->ArgNames({"road", "collide"})
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace lukao
