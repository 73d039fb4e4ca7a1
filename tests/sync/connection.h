#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "lukao/sync/link.h"
#include "lukao/sync/receiver.h"
#include "lukao/sync/sender.h"

namespace lukao::sync {

/// A sender and a receiver with a simulated network between them.
struct Connection {
    SenderSettings settings;
    Sender sender{settings};
    Receiver receiver;
    Link<> down;
    Link<Ack> up;
    Observer observer;
    /// Of the last packet.
    std::size_t entries = 0;
    std::size_t bytes = 0;
    std::vector<Event> events;

    explicit Connection(const SenderSettings& chosen = {}, const LinkSettings& link = {})
        : settings(chosen), down(link, Transport::datagram, 0), up(link, Transport::datagram, 1) {}

    /// Writes one packet, and delivers all that has arrived either way.
    void exchange(const Scene& scene, double now_s) {
        Bytes packet;
        BitWriter writer(packet);
        entries = sender.write(writer, scene, observer, {now_s});
        bytes = packet.size();
        if (entries > 0) {
            down.send(packet, now_s);
        }
        while (const std::optional<Bytes> arrived = down.receive(now_s)) {
            BitReader reader(*arrived);
            EXPECT_NE(receiver.read(reader, {now_s}), Receipt::malformed);
            events.insert(events.end(), receiver.events().begin(), receiver.events().end());
            up.send(receiver.ack(), now_s);
        }
        while (const std::optional<Ack> ack = up.receive(now_s)) {
            EXPECT_TRUE(sender.acknowledge(*ack));
        }
    }
};

/// Loses, repeats and reorders.
inline LinkSettings hostile_link(std::uint64_t seed) {
    return {.delay_s = 0.05, .jitter_s = 0.15, .loss = 0.2, .spikes = 0.1, .repeats = 0.1, .seed = seed};
}

inline EntityState rounded(const EntityState& state) {
    return restore(quantise(state, {}), {});
}

}  // namespace lukao::sync
