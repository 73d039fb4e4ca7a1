#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "lukao/math/random.h"
#include "lukao/sync/bits.h"
#include "lukao/sync/ring.h"

namespace lukao::sync {

/// One measurement of a real network.
struct Probe {
    double time_s = 0.0;
    /// None if the probe was lost.
    std::optional<double> round_trip_s;
};

/// A simulated network. The defaults are a perfect one.
struct LinkSettings {
    /// The least delay, one way.
    double delay_s = 0.0;
    /// The mean of a further, exponentially distributed delay.
    double jitter_s = 0.0;
    double loss = 0.0;
    /// The share of packets that take a further 50 to 300 ms.
    double spikes = 0.0;
    /// The share of datagrams that arrive twice.
    double repeats = 0.0;
    /// Probes in order of time, replayed in a loop. Each adds half its round trip to either direction.
    std::vector<Probe> trace;
    std::uint64_t seed = 1;
};

/// The settings of `lan`, `wan` or `mobile`.
std::optional<LinkSettings> named_link(std::string_view name);

enum class Transport : std::uint8_t {
    /// Like UDP: a lost packet is gone, and packets may overtake each other.
    datagram,
    /// Like TCP: a lost packet comes 200 to 1000 ms late, and holds up all those behind it.
    stream,
};

/// Decides when each packet arrives. `Link` is the usual way to use it.
class Path {
public:
    /// Paths with the same settings and different `channel` numbers are independent.
    Path(LinkSettings settings, Transport transport, std::uint64_t channel);

    /// None if the packet is lost.
    std::optional<double> arrival_s(double sent_s);
    /// Whether to send the packet a second time.
    bool repeats();

    bool stalled(double now_s) const {
        return now_s < stalled_until_s_;
    }

private:
    const Probe& probe_at(double time_s) const;

    LinkSettings settings_;
    Transport transport_;
    Random random_;
    double stalled_until_s_ = std::numeric_limits<double>::lowest();
    double last_arrival_s_ = std::numeric_limits<double>::lowest();
};

/// One direction of a simulated network. Its times are the experiment's own, which no participant can see.
template <class Packet = Bytes>
class Link {
public:
    /// Give each direction of each connection its own `channel`.
    Link(LinkSettings settings, Transport transport, std::uint64_t channel)
        : path_(std::move(settings), transport, channel) {}

    void send(Packet packet, double now_s) {
        if (path_.repeats()) {
            launch(packet, now_s);
        }
        launch(std::move(packet), now_s);
    }

    /// The next packet that has arrived by now.
    std::optional<Packet> receive(double now_s) {
        if (next_arrival_s() > now_s) {
            return std::nullopt;
        }
        std::optional<Packet> packet = std::move(flights_[0].packet);
        flights_.pop_front();
        return packet;
    }

    /// Whether a stream is recovering from a loss, so that what is sent now would only queue up.
    bool stalled(double now_s) const {
        return path_.stalled(now_s);
    }

    /// Infinite if nothing is on its way.
    double next_arrival_s() const {
        return flights_.empty() ? std::numeric_limits<double>::infinity() : flights_.front().arrival_s;
    }

private:
    struct Flight {
        double arrival_s = 0.0;
        Packet packet{};
    };

    void launch(Packet packet, double now_s) {
        if (const std::optional<double> arrival_s = path_.arrival_s(now_s)) {
            const auto is_later = [&](const Flight& other) {
                return other.arrival_s > *arrival_s;
            };
            flights_.insert(flights_.count_before(is_later), {*arrival_s, std::move(packet)});
        }
    }

    Path path_;
    Ring<Flight> flights_;
};

}  // namespace lukao::sync
