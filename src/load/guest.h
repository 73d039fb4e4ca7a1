#pragma once

#include <deque>
#include <optional>

#include "lukao/bot/bot.h"
#include "lukao/load/quantiles.h"
#include "lukao/load/remote_server.h"

namespace lukao {

/// What all the guests have counted since the measuring began.
struct LoadCounts {
    Quantiles ack_s{0.0005, 60.0};
    Quantiles near_error_m{0.001, 50.0};
    double bytes_down = 0.0;
    double bytes_up = 0.0;
    double messages_up = 0.0;
    double frames = 0.0;
    double examined_frames = 0.0;
    std::int64_t attempts_saved = 0;
};

/// Seconds on the monotonic clock that all guests share.
double load_clock_s();

/// A bot that takes one mock test after another, through a real client and socket.
class Guest final : public RemoteServer::Listener {
public:
    Guest(const std::shared_ptr<const Content>& content, int number, Subject subject, Attention attention,
          LoadCounts& counts);

    void opened(RemoteServer::Socket& socket) override;
    void received(std::span<const std::uint8_t> message) override;
    void closed(const std::string& cause) override;

    /// Call 20 times a second.
    void run_frame();
    /// Counts how far from its true place this guest draws the other's car, if that is near.
    void compare_with(const Guest& other);
    /// Leaves the test under way, so that the room need not keep it for ten minutes.
    void give_up();

    const Client& client() const;
    bool seated() const;
    /// Why the socket closed, or never opened.
    const std::optional<std::string>& ending() const;

private:
    struct Sent {
        std::int64_t ticks = 0;
        double at_s = 0.0;
    };

    void keep_being_examined();
    void send_messages();

    Client client_;
    Bot bot_;
    Subject subject_;
    LoadCounts& counts_;
    RemoteServer::Socket* socket_ = nullptr;
    std::optional<std::string> ending_;
    std::int64_t ticks_ = 0;
    std::deque<Sent> unconfirmed_;
    double frame_s_ = 0.0;
    std::uint32_t placements_ = 0;
    double placed_s_ = 0.0;
    bool asked_ = false;
};

}  // namespace lukao
