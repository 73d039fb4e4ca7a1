#include "lukao/load/guest.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "lukao/store/tokens.h"

namespace lukao {
namespace {

Identity guest_identity(int number) {
    constexpr std::size_t secret_length = 32;
    return {
        .name = fmt::format("Load {}", number + 1),
        .licence_class = number % 2 == 0 ? LicenceClass::c2 : LicenceClass::c1,
        .driver_key = random_token(secret_length),
        .seat_token = random_token(secret_length),
    };
}

}  // namespace

double load_clock_s() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Guest::Guest(const std::shared_ptr<const Content>& content, int number, Subject subject, Attention attention,
             LoadCounts& counts)
    : client_(content, guest_identity(number), attention),
      bot_(content),
      subject_(subject),
      counts_(counts) {}

void Guest::opened(RemoteServer::Socket& socket) {
    socket_ = &socket;
    client_.connect(load_clock_s());
    send_messages();
}

void Guest::received(std::span<const std::uint8_t> message) {
    const double now_s = load_clock_s();
    client_.receive(message, now_s);
    counts_.bytes_down += static_cast<double>(message.size());
    const std::int64_t confirmed =
        ticks_ - std::llround(client_.figures().unacknowledged_s * ticks_per_second);
    for (; !unconfirmed_.empty() && unconfirmed_.front().ticks <= confirmed; unconfirmed_.pop_front()) {
        counts_.ack_s.add(now_s - unconfirmed_.front().at_s);
    }
}

void Guest::closed(const std::string& cause) {
    socket_ = nullptr;
    ending_ = cause;
}

void Guest::run_frame() {
    if (socket_ == nullptr) {
        return;
    }
    frame_s_ = load_clock_s();
    keep_being_examined();
    client_.advance(frame_s_, [this](const CarState& car) {
        ++ticks_;
        return bot_.drive(client_, car);
    });
    for (const ClientEvent& event : client_.take_events()) {
        const auto* saved = std::get_if<AttemptSaved>(&event);
        counts_.attempts_saved += saved != nullptr && !saved->id.empty() ? 1 : 0;
    }
    send_messages();
    counts_.frames += 1.0;
    counts_.examined_frames += client_.status().examined() ? 1.0 : 0.0;
}

void Guest::keep_being_examined() {
    if (client_.placements() != placements_) {
        placements_ = client_.placements();
        placed_s_ = frame_s_;
        asked_ = false;
    }
    if (client_.phase() == Phase::driving && !client_.status().examined() && !asked_) {
        client_.start_test(subject_);
        asked_ = true;
    }
}

void Guest::send_messages() {
    std::vector<Bytes> messages = client_.take_messages();
    if (!messages.empty() && client_.figures().unacknowledged_s > 0.0) {
        unconfirmed_.push_back({ticks_, frame_s_});
    }
    for (Bytes& message : messages) {
        counts_.bytes_up += static_cast<double>(message.size());
        counts_.messages_up += 1.0;
        socket_->send(std::move(message));
    }
}

void Guest::compare_with(const Guest& other) {
    constexpr double near_m = 50.0;
    // A car that has just been put somewhere else did not drive there.
    constexpr double settled_after_s = 1.0;
    const auto drawn = std::ranges::find(client_.others(), other.client_.id(), &DrawnCar::id);
    if (drawn == client_.others().end() || other.socket_ == nullptr ||
        other.placements_ != other.client_.placements() || frame_s_ - other.placed_s_ < settled_after_s) {
        return;
    }
    // The two run their frames at different moments.
    const Vec2 truly = other.client_.drawn().pose.position +
                       (Vec2(velocity_of(other.client_.car())) * (frame_s_ - other.frame_s_));
    if (glm::distance(truly, client_.drawn().pose.position) < near_m) {
        counts_.near_error_m.add(glm::distance(truly, drawn->drawn.pose.position));
    }
}

void Guest::give_up() {
    if (socket_ != nullptr) {
        client_.drive_freely();
        send_messages();
    }
}

const Client& Guest::client() const {
    return client_;
}

bool Guest::seated() const {
    return client_.id() != 0;
}

const std::optional<std::string>& Guest::ending() const {
    return ending_;
}

}  // namespace lukao
