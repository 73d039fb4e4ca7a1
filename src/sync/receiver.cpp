#include "lukao/sync/receiver.h"

#include <algorithm>
#include <limits>

namespace lukao::sync {
namespace {

/// How many packets may overtake one before it is given up: as many as an `Ack` can tell of.
constexpr Sequence reorder_window = 32;

/// The sequence number nearest to `newest` that has these low bits.
Sequence widen_sequence(std::uint32_t low_bits, Sequence newest) {
    constexpr Sequence period = Sequence{1} << wire::sequence_bits;
    const Sequence ahead = newest + (low_bits - newest) % period;
    return ahead - newest > period / 2 && ahead >= period ? ahead - period : ahead;
}

}  // namespace

Receipt Receiver::read(BitReader& reader, SimTime now) {
    events_.clear();
    wire::Preamble packet;
    if (const Receipt receipt = read_header(reader, packet); receipt != Receipt::accepted) {
        return receipt;
    }
    // Decode all before applying any, so that a bad packet changes nothing.
    if (const Receipt receipt = decode(reader, packet); receipt != Receipt::accepted) {
        return receipt;
    }
    for (const Update& update : updates_) {
        apply(update, packet, now);
    }
    preamble_ = packet;
    note_received(packet.sequence);
    return Receipt::accepted;
}

Receipt Receiver::skip(BitReader& reader) {
    wire::Preamble packet;
    const Receipt receipt = read_header(reader, packet);
    if (receipt == Receipt::accepted) {
        preamble_ = packet;
        note_received(packet.sequence);
    }
    return receipt;
}

std::span<const Shown> Receiver::show(SimTime now) {
    shown_.clear();
    for (Remote& remote : remotes_) {
        shown_.push_back({remote.id, remote.smoother.show(now)});
    }
    return shown_;
}

std::optional<EntityState> Receiver::newest(EntityId id) const {
    const Remote* remote = find(id);
    if (remote == nullptr) {
        return std::nullopt;
    }
    return restore(remote->baselines.back().baseline.state, preamble_->precision);
}

void Receiver::set_scheme(Scheme scheme) {
    settings_.scheme = scheme;
    for (Remote& remote : remotes_) {
        remote.smoother.set_scheme(scheme);
    }
}

Receipt Receiver::read_header(BitReader& reader, wire::Preamble& packet) const {
    wire::Header header;
    reader.object(header);
    reader.require(header.preamble || preamble_);
    if (!reader.ok()) {
        return Receipt::malformed;
    }
    packet = header.preamble ? *header.preamble : *preamble_;
    if (!header.preamble) {
        packet.sequence = widen_sequence(header.low_sequence, ack_.newest);
    }
    if (ack_.covers(packet.sequence) || packet.sequence + reorder_window < ack_.newest) {
        return Receipt::stale;
    }
    return Receipt::accepted;
}

Receipt Receiver::decode(BitReader& reader, const wire::Preamble& packet) {
    updates_.clear();
    const bool late = packet.sequence < ack_.newest;
    std::uint64_t next_id = 0;
    int last_age = 1;
    bool more = false;
    for (reader.flag(more); more; reader.flag(more)) {
        Update& update = updates_.emplace_back();
        wire::Entry& entry = update.entry;
        entry.describe(reader, last_age);
        next_id += entry.skipped;
        reader.require(next_id <= std::numeric_limits<EntityId>::max());
        update.id = static_cast<EntityId>(next_id++);

        // Who is in range is for the newest packet to say. The sender repeats what goes unacknowledged.
        const Remote* remote = find(update.id);
        if (reader.ok() && late && (remote == nullptr || entry.kind == wire::Entry::Kind::leave)) {
            return Receipt::stale;
        }
        if (entry.kind == wire::Entry::Kind::whole) {
            update.baseline = read_state(reader);
        } else if (entry.kind == wire::Entry::Kind::delta) {
            const Baseline* baseline =
                remote != nullptr ? remote->baseline(packet.sequence - entry.age) : nullptr;
            if (baseline != nullptr) {
                update.baseline = read_delta(reader, *baseline, entry.age, packet.precision);
            } else if (reader.ok() && late) {
                return Receipt::stale;
            }
            reader.require(baseline != nullptr);
        }
    }
    return reader.ok() ? Receipt::accepted : Receipt::malformed;
}

void Receiver::apply(const Update& update, const wire::Preamble& packet, SimTime now) {
    auto remote = std::ranges::lower_bound(remotes_, update.id, {}, &Remote::id);
    const bool known = remote != remotes_.end() && remote->id == update.id;
    if (update.entry.kind == wire::Entry::Kind::leave) {
        if (known) {
            remotes_.erase(remote);
            events_.push_back({Event::Kind::left, update.id});
        }
        return;
    }
    if (!known) {
        remote =
            remotes_.insert(remote, {update.id, {}, Smoother(settings_, packet.interval_s, packet.policy)});
        events_.push_back({Event::Kind::entered, update.id});
    }

    Ring<Received>& baselines = remote->baselines;
    const std::size_t index =
        baselines.count_before([&](const Received& other) { return other.sequence > packet.sequence; });
    // A late packet must not undo a newer one that changed the entity without moving its time on.
    if (index == baselines.size() || baselines[index].baseline.state.time != update.baseline.state.time) {
        remote->smoother.add(restore(update.baseline.state, packet.precision), now);
    }
    baselines.insert(index, {packet.sequence, update.baseline});

    // The sender's baseline only moves forwards, but a late packet may use an older one.
    const Sequence age =
        update.entry.kind == wire::Entry::Kind::delta ? update.entry.age : wire::max_baseline_age;
    while (baselines.front().sequence + age + reorder_window < packet.sequence) {
        baselines.pop_front();
    }
}

const Baseline* Receiver::Remote::baseline(Sequence sequence) const {
    const std::size_t count =
        baselines.count_before([&](const Received& received) { return received.sequence > sequence; });
    return count > 0 && baselines[count - 1].sequence == sequence ? &baselines[count - 1].baseline : nullptr;
}

const Receiver::Remote* Receiver::find(EntityId id) const {
    const auto remote = std::ranges::lower_bound(remotes_, id, {}, &Remote::id);
    return remote != remotes_.end() && remote->id == id ? &*remote : nullptr;
}

void Receiver::note_received(Sequence sequence) {
    if (sequence < ack_.newest) {
        ack_.missing &= ~(1U << (ack_.newest - sequence - 1));
        return;
    }
    const Sequence step = std::min(sequence - ack_.newest, reorder_window + 1);
    const std::uint64_t skipped = (std::uint64_t{1} << (step - 1)) - 1;
    ack_ = {sequence, static_cast<std::uint32_t>(std::uint64_t{ack_.missing} << step | skipped)};
}

}  // namespace lukao::sync
