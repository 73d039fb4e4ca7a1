#include <stdexcept>

#include "lukao/bot/bot.h"
#include "lukao/client/console.h"
#include "lukao/protocol/messages.h"
#include "lukao/room/room.h"
#include "targets/fixtures.h"
#include "targets/targets.h"

// An input is a conversation. Each message has a byte for whose it is and how many frames come before it, two
// for its length, and its own.

namespace lukao::fuzz {
namespace {

constexpr ConnectionId driver_line = 0;
constexpr ConnectionId console_line = 1;
constexpr double frame_s = 0.05;
constexpr int most_frames_between = 7;

struct Said {
    ConnectionId line = 0;
    std::span<const std::uint8_t> message;
    int frame = 0;
};

std::vector<Said> split_conversation(std::span<const std::uint8_t> bytes) {
    constexpr std::size_t head = 3;
    std::vector<Said> conversation;
    for (int frame = 0; bytes.size() >= head;) {
        frame += (bytes[0] / 2) % (most_frames_between + 1);
        const std::size_t length = std::min<std::size_t>(bytes[1] + (256 * bytes[2]), bytes.size() - head);
        conversation.push_back({bytes[0] % 2U, bytes.subspan(head, length), frame});
        bytes = bytes.subspan(head + length);
    }
    return conversation;
}

struct Transcript {
    std::string bytes;
    int last_frame = 0;

    void add(const Said& said) {
        const int frames = said.frame - std::exchange(last_frame, said.frame);
        bytes += {static_cast<char>(said.line + (2 * static_cast<ConnectionId>(frames))),
                  static_cast<char>(said.message.size() % 256), static_cast<char>(said.message.size() / 256)};
        bytes.append(said.message.begin(), said.message.end());
    }
};

Room room_with_both_lines() {
    Room room(content(), {.collide = true, .density = 0.0}, 0.0);
    room.open(driver_line, 0.0);
    room.open(console_line, 0.0, {"coach", "Coach", true});
    return room;
}

/// A driver and a coach who have just connected.
struct Clients {
    Client driver{content(), {"Ann", LicenceClass::c1, "a-driver-key-of-hers", "a-seat-token-of-hers"}};
    Console console{content()};

    Clients() {
        driver.connect(0.0);
        console.connect(0.0);
    }

    void receive(const Said& said, double now_s) {
        if (said.line == driver_line) {
            driver.receive(said.message, now_s);
        } else {
            console.receive(said.message, now_s);
        }
    }
};

struct Conversations {
    std::vector<std::string> to_room;
    std::vector<std::string> from_room;
};

/// A few seconds of a test in each subject, with the coach joining in.
Conversations overhear() {
    Conversations heard;
    for (const Subject subject : {Subject::yard, Subject::road}) {
        Transcript to_room;
        Transcript from_room;
        Room room = room_with_both_lines();
        Clients clients;
        Bot bot(content());
        clients.driver.start_test(subject);
        for (int frame = 0; frame < 60; ++frame) {
            const double now_s = frame * frame_s;
            if (frame == 40) {
                clients.console.give({clients.driver.id(), order::Ride{}});
                clients.console.give({clients.driver.id(), order::Brake{}});
            }
            clients.driver.advance(now_s,
                                   [&](const CarState& car) { return bot.drive(clients.driver, car); });
            clients.console.advance(now_s);
            for (const ConnectionId line : {driver_line, console_line}) {
                for (const Bytes& message :
                     line == driver_line ? clients.driver.take_messages() : clients.console.take_messages()) {
                    to_room.add({line, message, frame});
                    room.receive(line, message, now_s);
                }
            }
            const RoomOutput& output = room.advance(now_s);
            for (const Outgoing& message : output.messages) {
                from_room.add({message.connection, message.bytes, frame});
                clients.receive({message.connection, message.bytes}, now_s);
            }
        }
        heard.to_room.push_back(to_room.bytes);
        heard.from_room.push_back(from_room.bytes);
    }
    return heard;
}

bool run_room(std::string_view bytes) {
    Room room = room_with_both_lines();
    double now_s = 0.0;
    bool refused = false;
    for (const Said& said : split_conversation(as_bytes(bytes))) {
        now_s = said.frame * frame_s;
        room.receive(said.line, said.message, now_s);
        const RoomOutput& output = room.advance(now_s);
        refused = refused || !output.closings.empty();
        for (const Outgoing& message : output.messages) {
            if (!wire::decode_room_message(message.bytes)) {
                throw std::logic_error("a client made the room send what no client could read");
            }
        }
    }
    room.shut_down(now_s);
    return !refused;
}

bool run_client(std::string_view bytes) {
    Clients clients;
    int frame = 0;
    for (const Said& said : split_conversation(as_bytes(bytes))) {
        for (; frame <= said.frame; ++frame) {
            clients.driver.advance(frame * frame_s, clients.driver.car().controls);
            clients.console.advance(frame * frame_s);
        }
        clients.receive(said, said.frame * frame_s);
    }
    return !clients.driver.refusal() && !clients.console.refusal();
}

}  // namespace

Target room_target() {
    return {"room", [] { return overhear().to_room; }, run_room};
}

Target client_target() {
    return {"client", [] { return overhear().from_room; }, run_client};
}

}  // namespace lukao::fuzz
