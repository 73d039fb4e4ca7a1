#pragma once

#include <gtest/gtest.h>

#include <map>

#include "lukao/files/content_files.h"
#include "lukao/protocol/messages.h"
#include "lukao/room/room.h"

namespace lukao::test {

inline const std::shared_ptr<const Content>& yard() {
    static const std::shared_ptr<const Content> content = load_content().value();
    return content;
}

/// A room whose connections are worked by hand, so that they can say what no Client would.
class PuppetRoom : public ::testing::Test {
protected:
    /// What one connection has been sent.
    struct Heard {
        std::optional<wire::Welcome> welcome;
        wire::Placement placement;
        wire::State state;
        std::optional<Refusal> refusal;
        bool closed = false;
        Bytes everything;
        std::vector<wire::RoomMessage> messages;
    };

    static wire::Hello hello_from(const std::string& name) {
        return {yard()->revision, {name, LicenceClass::c2, "secret-driver-key", "secret-seat-token-" + name}};
    }

    void say(ConnectionId connection, const wire::ClientMessage& message) {
        room.receive(connection, wire::encode(message), now_s);
    }

    Heard& join(ConnectionId connection, const wire::Hello& hello, Visitor visitor = {}) {
        room.open(connection, now_s, std::move(visitor));
        say(connection, hello);
        say(connection, wire::Preferences{.exact_states = true});
        wait(0.0);
        return heard[connection];
    }

    /// Asks for something, and waits for the placement.
    void request(ConnectionId connection, const wire::Request& request) {
        say(connection, request);
        wait(0.0);
    }

    /// Creeping forwards, for `count` ticks.
    wire::Inputs creep(ConnectionId connection, Tick first_tick, std::size_t count) {
        return {heard[connection].placement.number, first_tick, std::vector(count, creeping)};
    }

    void wait(double seconds) {
        now_s += seconds;
        RoomOutput output = room.advance(now_s);
        for (const Outgoing& outgoing : output.messages) {
            hear(heard[outgoing.connection], outgoing);
        }
        for (const Closing& closing : output.closings) {
            EXPECT_EQ(heard[closing.connection].refusal, closing.reason);
            heard[closing.connection].closed = true;
        }
        attempts.insert(attempts.end(), output.attempts.begin(), output.attempts.end());
    }

    Tick tick() const {
        return tick_at({now_s});
    }

    static constexpr Controls creeping{.lever = Gear::drive, .ignition = Ignition::on, .seat_belt = true};
    double now_s = 0.001;
    Room room{yard(), {}, 0.0};
    std::map<ConnectionId, Heard> heard;
    std::vector<FinishedAttempt> attempts;

private:
    static void hear(Heard& by, const Outgoing& outgoing) {
        EXPECT_FALSE(by.closed || by.refusal) << "a refusal is the last word";
        by.everything.insert(by.everything.end(), outgoing.bytes.begin(), outgoing.bytes.end());
        const wire::RoomMessage message = wire::decode_room_message(outgoing.bytes).value();
        by.messages.push_back(message);
        EXPECT_EQ(outgoing.replaceable, std::holds_alternative<wire::State>(message) ||
                                            std::holds_alternative<wire::Overview>(message));
        if (const auto* welcome = std::get_if<wire::Welcome>(&message)) {
            by.welcome = *welcome;
            by.placement = welcome->placement;
        } else if (const auto* placement = std::get_if<wire::Placement>(&message)) {
            by.placement = *placement;
        } else if (const auto* state = std::get_if<wire::State>(&message)) {
            by.state = *state;
        } else if (const auto* refusal = std::get_if<Refusal>(&message)) {
            by.refusal = *refusal;
        }
    }
};

}  // namespace lukao::test
