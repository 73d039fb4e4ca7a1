// One process flies eight drones. Another, with a clock of its own, follows them over UDP and checks what it
// would draw against where they are. Every tenth datagram is dropped.

#include <arpa/inet.h>
#include <lukao/sync/attitude.h>
#include <lukao/sync/clock.h>
#include <lukao/sync/receiver.h>
#include <lukao/sync/sender.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <variant>

namespace {

using namespace lukao::sync;

constexpr EntityId drone_count = 8;
constexpr double flight_s = 4.0;

struct States {
    Bytes packet;

    void describe(auto& stream) {
        stream.blob(packet, 1200);
    }
};

struct Message {
    std::variant<TimeRequest, TimeReply, States, Ack> body;

    void describe(auto& stream) {
        stream.variant(body);
    }
};

double steady_s() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// One end of a connection on loopback.
class Socket {
public:
    Socket() {
        socklen_t size = sizeof(address_);
        open_ = bind(descriptor_, address(), size) == 0 && getsockname(descriptor_, address(), &size) == 0;
    }

    bool connect_to(Socket& other) const {
        return open_ && connect(descriptor_, other.address(), sizeof(address_)) == 0;
    }

    void send(const Message& message) {
        const Bytes bytes = encode(message);
        if (++sent_ % 10 != 0) {
            ::send(descriptor_, bytes.data(), bytes.size(), 0);
        }
    }

    /// Waits a few milliseconds at most.
    std::optional<Message> receive() const {
        pollfd readable{descriptor_, POLLIN, 0};
        Bytes bytes(1500);
        const ssize_t size = poll(&readable, 1, 5) > 0 ? recv(descriptor_, bytes.data(), bytes.size(), 0) : 0;
        return size > 0 ? decode<Message>(std::span(bytes).first(size)) : std::nullopt;
    }

private:
    sockaddr* address() {
        return reinterpret_cast<sockaddr*>(&address_);
    }

    int descriptor_ = socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in address_{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    bool open_ = false;
    int sent_ = 0;
};

/// Each drone circles, climbs and dives.
EntityState drone_at(EntityId id, SimTime time) {
    const double angle = 0.5 * time.s + id;
    return {.time = time,
            .position = {20.0 * std::cos(angle), 20.0 * std::sin(angle), 30.0 + 2.0 * std::sin(2.0 * angle)},
            .velocity = {-10.0 * std::sin(angle), 10.0 * std::cos(angle), 2.0 * std::cos(2.0 * angle)},
            .attitude = attitude_of({.yaw_rad = angle + lukao::pi / 2.0, .roll_rad = -0.4})};
}

void fly(Socket& socket) {
    Scene scene;
    Sender sender;
    const double start_s = steady_s();
    SimTime next_update;
    for (SimTime now; now.s < flight_s + 0.5; now = {steady_s() - start_s}) {
        if (now >= next_update) {
            next_update = now + SenderSettings{}.interval_s;
            for (EntityId id = 0; id < drone_count; ++id) {
                scene.set(id, drone_at(id, now));
            }
            States states;
            BitWriter writer(states.packet);
            sender.write(writer, scene, Observer{}, now);
            socket.send({states});
        }
        const std::optional<Message> message = socket.receive();
        if (const auto* request = message ? std::get_if<TimeRequest>(&message->body) : nullptr) {
            socket.send({answer(*request, {steady_s() - start_s})});
        } else if (const auto* ack = message ? std::get_if<Ack>(&message->body) : nullptr) {
            sender.acknowledge(*ack);
        }
    }
}

bool follow(Socket& socket) {
    Clock clock;
    Receiver receiver;
    double total_error_m = 0.0;
    double drawn = 0.0;
    for (const double end_s = steady_s() + flight_s; steady_s() < end_s;) {
        const std::optional<Message> message = socket.receive();
        const MachineTime machine{steady_s()};
        if (const auto* reply = message ? std::get_if<TimeReply>(&message->body) : nullptr) {
            clock.receive(*reply, machine);
        }
        if (const std::optional<TimeRequest> request = clock.poll(machine)) {
            socket.send({*request});
        }
        const SimTime now = clock.now(machine);
        if (const auto* states = message && clock.locked() ? std::get_if<States>(&message->body) : nullptr) {
            BitReader reader(states->packet);
            receiver.read(reader, now);
            socket.send({receiver.ack()});
        }
        for (const auto& [id, state] : receiver.show(now)) {
            total_error_m += glm::distance(state.position, drone_at(id, state.time).position);
            drawn += 1.0;
        }
    }
    const std::size_t count = receiver.show(clock.now({steady_s()})).size();
    std::printf("%zu drones in view, drawn within %.1f cm on average; the clock is good to %.3f ms\n", count,
                100.0 * total_error_m / drawn, 1000.0 * clock.uncertainty_s());
    return count == drone_count && total_error_m / drawn < 0.25;
}

}  // namespace

int main() {
    Socket pilot;
    Socket viewer;
    const pid_t child = pilot.connect_to(viewer) && viewer.connect_to(pilot) ? fork() : -1;
    if (child < 0) {
        std::perror("drones");
        return 1;
    }
    if (child == 0) {
        fly(pilot);
        return 0;
    }
    const bool in_step = follow(viewer);
    waitpid(child, nullptr, 0);
    return in_step ? 0 : 1;
}
