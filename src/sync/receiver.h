#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lukao/sync/bits.h"
#include "lukao/sync/packet.h"
#include "lukao/sync/ring.h"
#include "lukao/sync/smoother.h"

namespace lukao::sync {

enum class Receipt : std::uint8_t {
    accepted,
    /// A repeat, or overtaken by too much. It counts as lost, and the reader may be left in the middle of it.
    stale,
    /// Not from a `Sender` of this version. The reader has failed, and nothing has changed.
    malformed,
};

/// For each entity, entering and leaving alternate.
struct Event {
    enum class Kind : std::uint8_t { entered, left };

    Kind kind = Kind::entered;
    EntityId id = 0;

    bool operator==(const Event&) const = default;
};

struct Shown {
    EntityId id = 0;
    /// Its `time` is the moment of the entity's timeline that is being shown.
    EntityState state;
};

/// One observer's view of the entities that a `Sender` tells it about.
class Receiver {
public:
    explicit Receiver(const SmoothSettings& settings = {}) : settings_(settings) {}

    /// Takes one packet. They may be lost, repeated, reordered or stalled.
    Receipt read(BitReader& reader, SimTime now);

    /// Acknowledges a packet without decoding it, for an observer that only loads its sender. A receiver that
    /// has skipped one cannot read any more.
    Receipt skip(BitReader& reader);

    /// Who entered or left with the last packet.
    std::span<const Event> events() const {
        return events_;
    }

    /// For `Sender::acknowledge`.
    const Ack& ack() const {
        return ack_;
    }

    /// Every entity in range as it should be drawn now, in order of id. Call once a frame; valid until the
    /// next.
    std::span<const Shown> show(SimTime now);

    /// The last state received, which `Sender::seen` gives too. None if the entity is not in range.
    std::optional<EntityState> newest(EntityId id) const;

    void set_scheme(Scheme scheme);

private:
    struct Received {
        Sequence sequence = 0;
        Baseline baseline;
    };

    struct Remote {
        EntityId id = 0;
        /// In order of sequence: those that the sender may yet use.
        Ring<Received> baselines;
        Smoother smoother;

        const Baseline* baseline(Sequence sequence) const;
    };

    struct Update {
        EntityId id = 0;
        wire::Entry entry;
        Baseline baseline;
    };

    Receipt read_header(BitReader& reader, wire::Preamble& packet) const;
    Receipt decode(BitReader& reader, const wire::Preamble& packet);
    void apply(const Update& update, const wire::Preamble& packet, SimTime now);
    const Remote* find(EntityId id) const;
    void note_received(Sequence sequence);

    SmoothSettings settings_;
    std::optional<wire::Preamble> preamble_;
    Ack ack_;
    /// In order of id.
    std::vector<Remote> remotes_;
    std::vector<Update> updates_;
    std::vector<Event> events_;
    std::vector<Shown> shown_;
};

}  // namespace lukao::sync
