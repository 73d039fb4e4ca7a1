#include "lukao/load/load.h"

#include <algorithm>
#include <ctime>
#include <nlohmann/json.hpp>
#include <thread>

#include "lukao/load/guest.h"

namespace lukao {
namespace {

/// Guests take turns, so that their messages reach the server evenly spread, as a real class's do.
constexpr std::chrono::milliseconds frame_length{50};
constexpr std::chrono::milliseconds turn_length{2};
constexpr std::size_t turns_per_frame = frame_length / turn_length;
constexpr double joining_patience_s = 30.0;

struct MadeRooms {
    std::vector<std::string> ids;
    std::shared_ptr<const Content> content;
};

Result<MadeRooms> make_rooms(RemoteServer& server, const LoadSettings& settings) {
    const nlohmann::json wanted{{"collisions", settings.collide}, {"density", settings.density}};
    MadeRooms rooms;
    std::string revision;
    for (int seats = 0; seats < settings.drivers; seats += settings.room_size) {
        const Result<std::string> answer = server.post("api/rooms", wanted.dump());
        if (!answer) {
            return error_of(answer);
        }
        const auto room = nlohmann::json::parse(*answer, nullptr, false);
        if (!room.contains("id") || !room.contains("content")) {
            return bad_input("--url {:?}: what answers there is not a Lukao server", settings.url);
        }
        rooms.ids.push_back(room["id"]);
        revision = room["content"];
    }
    return server.get("api/content/" + revision).and_then(parse_content).map([&](const auto& content) {
        rooms.content = content;
        return rooms;
    });
}

double process_cpu_s() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

class LoadRun {
public:
    LoadRun(const LoadSettings& settings, RemoteServer& server, MadeRooms rooms)
        : settings_(settings), server_(server), rooms_(std::move(rooms)) {}

    /// One joins in each turn.
    void join() {
        for (int number = 0; number < settings_.drivers; ++number) {
            Guest& guest = guests_.emplace_back(rooms_.content, number, settings_.subject,
                                                attention_of(number), counts_);
            server_.open(fmt::format("api/rooms/{}/socket", rooms_.ids[number / settings_.room_size]), guest);
            take_turn();
        }
        const auto settled = [](const Guest& guest) {
            return guest.ending() || guest.client().status().examined();
        };
        const double deadline_s = load_clock_s() + joining_patience_s;
        while (!std::ranges::all_of(guests_, settled) && load_clock_s() < deadline_s) {
            take_turn();
        }
    }

    LoadReport measure() {
        counts_ = {};
        const double began_s = load_clock_s();
        const double cpu_before_s = process_cpu_s();
        while (load_clock_s() < began_s + settings_.seconds) {
            take_turn();
        }
        const double lasted_s = load_clock_s() - began_s;
        LoadReport report = count_heads();
        const double driver_s = lasted_s * std::max(report.connected, 1);
        report.ack_p50_ms = 1000.0 * counts_.ack_s.at(0.5);
        report.ack_p99_ms = 1000.0 * counts_.ack_s.at(0.99);
        report.down_bytes_per_s = counts_.bytes_down / driver_s;
        report.up_bytes_per_s = counts_.bytes_up / driver_s;
        report.up_messages_per_s = counts_.messages_up / driver_s;
        report.near_error_p99_m = counts_.near_error_m.at(0.99);
        report.share_examined = counts_.examined_frames / std::max(counts_.frames, 1.0);
        report.attempts_saved = counts_.attempts_saved;
        report.generator_cpu = (process_cpu_s() - cpu_before_s) / lasted_s;
        return report;
    }

    void leave() {
        for (Guest& guest : guests_) {
            guest.give_up();
        }
        const auto gone = [](const Guest& guest) {
            return guest.ending() || !guest.client().status().examined();
        };
        const double deadline_s = load_clock_s() + 3.0;
        while (!std::ranges::all_of(guests_, gone) && load_clock_s() < deadline_s) {
            std::this_thread::sleep_for(turn_length);
            server_.poll();
        }
    }

private:
    /// The first in each room sees what a learner would. For all to do so would take many cores.
    Attention attention_of(int number) const {
        if (number % settings_.room_size == 0) {
            return Attention::full;
        }
        return settings_.collide ? Attention::little : Attention::none;
    }

    void take_turn() {
        // Turns that are over a frame late are not made up for: the clients catch up by themselves.
        next_turn_ = std::max(next_turn_ + turn_length, std::chrono::steady_clock::now() - frame_length);
        std::this_thread::sleep_until(next_turn_);
        server_.poll();
        ++turn_;
        for (std::size_t index = turn_ % turns_per_frame; index < guests_.size(); index += turns_per_frame) {
            guests_[index].run_frame();
            if (index % settings_.room_size == 0) {
                compare_with_room(index);
            }
        }
    }

    void compare_with_room(std::size_t first) {
        for (std::size_t other = first; other < std::min(first + settings_.room_size, guests_.size());
             ++other) {
            guests_[first].compare_with(guests_[other]);
        }
    }

    LoadReport count_heads() const {
        LoadReport report;
        for (const Guest& guest : guests_) {
            report.connected += guest.seated() ? 1 : 0;
            report.dropped += guest.seated() && guest.ending() ? 1 : 0;
            report.corrections += guest.client().figures().corrections;
            if (report.trouble.empty()) {
                report.trouble = guest.ending().value_or("");
            }
        }
        return report;
    }

    const LoadSettings& settings_;
    RemoteServer& server_;
    MadeRooms rooms_;
    LoadCounts counts_;
    std::deque<Guest> guests_;
    std::size_t turn_ = 0;
    std::chrono::steady_clock::time_point next_turn_ = std::chrono::steady_clock::now();
};

}  // namespace

Result<LoadReport> run_load(const LoadSettings& settings,
                            const std::function<void(const std::string&)>& tell) {
    const auto server = RemoteServer::at(settings.url);
    if (!server) {
        return error_of(server);
    }
    Result<MadeRooms> rooms = make_rooms(**server, settings);
    if (!rooms) {
        return error_of(rooms);
    }
    tell(fmt::format("Rooms to join: {}", rooms->ids.size()));
    LoadRun run(settings, **server, std::move(*rooms));
    run.join();
    tell(fmt::format("Measuring for {} s", settings.seconds));
    LoadReport report = run.measure();
    tell("Leaving");
    run.leave();
    return report;
}

}  // namespace lukao
