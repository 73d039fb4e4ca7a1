#include "lukao/loopback/loopback.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <utility>

#include "lukao/math/hash.h"

namespace lukao {
namespace {

constexpr double frames_per_second = 60.0;
constexpr double reconnect_after_s = 1.0;

std::string secret_for(std::string_view purpose, std::string_view name) {
    Hash hash;
    hash.add(name);
    return fmt::format("{}-{:016x}", purpose, hash.value());
}

}  // namespace

struct Loopback::Station {
    /// Both directions of one connection. A message with no bytes stands for its end.
    struct Socket {
        ConnectionId id = 0;
        sync::Link<> up;
        sync::Link<> down;
        /// What the room has sent while the way down was stalled.
        std::vector<Outgoing> unsent;
    };

    /// Calls `use` with the client or the console, whichever it has.
    template <class Use>
    auto with_end(Use use) {
        return client ? use(*client) : use(*console);
    }

    /// It has one of these, until it has left.
    std::unique_ptr<Client> client;
    std::unique_ptr<Console> console;
    Visitor visitor;
    sync::LinkSettings link;
    double clock_offset_s = 0.0;
    ControlSource source = [](const CarState& car) {
        return car.controls;
    };
    bool frozen = false;
    std::optional<Socket> socket;
    std::optional<double> reconnect_at_s;
};

Loopback::Loopback(std::shared_ptr<const Content> content, const RoomSettings& settings)
    : content_(std::move(content)), room_(content_, settings, 0.0) {}

Loopback::Loopback(Loopback&&) noexcept = default;
Loopback& Loopback::operator=(Loopback&&) noexcept = default;
Loopback::~Loopback() = default;

Client& Loopback::join(Identity identity, const sync::LinkSettings& link, Visitor visitor) {
    if (identity.driver_key.empty()) {
        identity.driver_key = secret_for("driver", identity.name);
    }
    if (identity.seat_token.empty()) {
        identity.seat_token = secret_for("seat", identity.name);
    }
    Station& station = add_station(link, std::move(visitor));
    station.client = std::make_unique<Client>(content_, std::move(identity));
    connect(station);
    return *station.client;
}

Console& Loopback::open_console(const sync::LinkSettings& link, Visitor visitor) {
    Station& station = add_station(link, std::move(visitor));
    station.console = std::make_unique<Console>(content_);
    connect(station);
    return *station.console;
}

Loopback::Station& Loopback::add_station(const sync::LinkSettings& link, Visitor visitor) {
    Station& station = *stations_.emplace_back(std::make_unique<Station>());
    station.visitor = std::move(visitor);
    station.link = link;
    station.clock_offset_s = Random(link.seed + stations_.size()).uniform(0.0, 1e4);
    return station;
}

void Loopback::connect(Station& station) {
    const ConnectionId id = ++last_connection_;
    station.socket = {id,
                      {station.link, sync::Transport::stream, 2 * id},
                      {station.link, sync::Transport::stream, 2 * id + 1}};
    station.reconnect_at_s.reset();
    room_.open(id, now_s(), station.visitor);
    station.with_end([&](auto& end) { end.connect(now_s() + station.clock_offset_s); });
}

void Loopback::drive(const Client& client, ControlSource source) {
    station_of(client).source = std::move(source);
}

void Loopback::leave(const Client& client) {
    Station& station = station_of(client);
    if (station.socket) {
        for (Bytes& message : station.client->take_messages()) {
            station.socket->up.send(std::move(message), now_s());
        }
        station.socket->up.send({}, now_s());
    }
    station.client.reset();
}

void Loopback::drop(const Client& client) {
    Station& station = station_of(client);
    if (station.socket) {
        room_.close(station.socket->id, now_s());
    }
    station.socket.reset();
    station.reconnect_at_s.reset();
    station.client->disconnect(clock_s(client));
}

void Loopback::reconnect(const Client& client) {
    drop(client);
    connect(station_of(client));
}

void Loopback::freeze(const Client& client, bool frozen) {
    station_of(client).frozen = frozen;
}

void Loopback::step_clock(const Client& client, double seconds) {
    station_of(client).clock_offset_s += seconds;
}

double Loopback::clock_s(const Client& client) const {
    return now_s() + station_of(client).clock_offset_s;
}

void Loopback::run_for(double seconds) {
    run_until([] { return false; }, seconds);
}

bool Loopback::run_until(const std::function<bool()>& done, double limit_s) {
    const std::int64_t last_frame = frames_ + std::llround(limit_s * frames_per_second);
    while (!done()) {
        if (frames_ >= last_frame) {
            return false;
        }
        run_frame();
    }
    return true;
}

void Loopback::skip(double seconds) {
    frames_ += std::llround(seconds * frames_per_second);
}

void Loopback::run_frame() {
    ++frames_;
    for (const auto& station : stations_) {
        carry_to_room(*station);
    }
    hand_out(room_.advance(now_s()));

    for (const auto& station : stations_) {
        if (!station->client && !station->console) {
            continue;
        }
        carry_to_client(*station);
        if (!station->frozen) {
            if (station->reconnect_at_s && *station->reconnect_at_s <= now_s()) {
                connect(*station);
            }
            if (station->client) {
                station->client->advance(now_s() + station->clock_offset_s, station->source);
            } else {
                station->console->advance(now_s() + station->clock_offset_s);
            }
        }
        for (Bytes& message : station->with_end([](auto& end) { return end.take_messages(); })) {
            station->socket->up.send(std::move(message), now_s());
        }
    }
}

void Loopback::carry_to_room(Station& station) {
    while (station.socket && station.socket->up.next_arrival_s() <= now_s()) {
        const double arrival_s = station.socket->up.next_arrival_s();
        const Bytes message = *station.socket->up.receive(now_s());
        if (message.empty()) {
            room_.close(station.socket->id, arrival_s);
            station.socket.reset();
        } else {
            room_.receive(station.socket->id, message, arrival_s);
        }
    }
}

void Loopback::hand_out(RoomOutput& output) {
    for (const Closing& closing : output.closings) {
        output.messages.push_back({closing.connection});
    }
    for (Outgoing& message : output.messages) {
        const auto station = std::ranges::find_if(stations_, [&](const auto& each) {
            return each->socket && each->socket->id == message.connection;
        });
        if (station == stations_.end()) {
            continue;
        }
        std::vector<Outgoing>& unsent = (*station)->socket->unsent;
        if (message.replaceable) {
            std::erase_if(unsent, [](const Outgoing& older) { return older.replaceable; });
        }
        unsent.push_back(std::move(message));
    }
    std::ranges::move(output.attempts, std::back_inserter(attempts_));
}

void Loopback::carry_to_client(Station& station) const {
    if (station.socket && !station.socket->down.stalled(now_s())) {
        for (Outgoing& message : std::exchange(station.socket->unsent, {})) {
            station.socket->down.send(std::move(message.bytes), now_s());
        }
    }
    while (station.socket && station.socket->down.next_arrival_s() <= now_s()) {
        const double arrival_s = station.socket->down.next_arrival_s() + station.clock_offset_s;
        const Bytes message = *station.socket->down.receive(now_s());
        if (!message.empty()) {
            station.with_end([&](auto& end) { end.receive(message, arrival_s); });
            continue;
        }
        station.socket.reset();
        station.with_end([&](auto& end) { end.disconnect(arrival_s); });
        if (station.with_end([](const auto& end) { return end.phase(); }) != Phase::refused) {
            station.reconnect_at_s = now_s() + reconnect_after_s;
        }
    }
}

double Loopback::now_s() const {
    return static_cast<double>(frames_) / frames_per_second;
}

Room& Loopback::room() {
    return room_;
}

const std::vector<FinishedAttempt>& Loopback::attempts() const {
    return attempts_;
}

Loopback::Station& Loopback::station_of(const Client& client) const {
    return **std::ranges::find_if(stations_,
                                  [&](const auto& station) { return station->client.get() == &client; });
}

}  // namespace lukao
