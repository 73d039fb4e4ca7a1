#include "lukao/recording/glimpse_codec.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr sync::Precision glimpse_precision{
    .position_m = 0.02,
    .velocity_mps = 0.05,
    .angle_steps = 720,
    .time_steps = ticks_per_second,
};

}  // namespace

void GlimpseCodec::begin(auto& stream, Tick tick, Tick world_tick) {
    // The room's time runs on through a pause, and the drive's does not.
    const Tick driven = tick - tick_;
    auto paused = static_cast<std::uint32_t>(world_tick - world_tick_ - driven);
    stream.varint(paused);
    tick_ = tick;
    world_tick_ += driven + paused;
    std::swap(users_, users_before_);
    users_.clear();
}

const sync::Baseline* GlimpseCodec::baseline_of(std::uint32_t id) const {
    const auto known = std::ranges::find(users_before_, id, &Known::id);
    return known == users_before_.end() ? nullptr : &known->baseline;
}

void GlimpseCodec::write(sync::BitWriter& writer, Tick tick, Tick world_tick,
                         std::span<const TrafficUser> users) {
    begin(writer, tick, world_tick);
    std::size_t count = users.size();
    writer.bounded(count, 0, most_glimpsed_users);

    std::uint32_t last_id = 0;
    for (const TrafficUser& user : users) {
        std::uint32_t step = user.id - std::exchange(last_id, user.id);
        writer.varint(step, 2);
        const sync::Quantised state = sync::quantise(entity_of(user, tick), glimpse_precision);
        const sync::Baseline* known = baseline_of(user.id);
        users_.push_back({user.id, known != nullptr
                                       ? sync::write_delta(writer, state, *known, 1, glimpse_precision)
                                       : sync::write_state(writer, state)});
    }
}

Glimpse GlimpseCodec::read(sync::BitReader& reader, Tick tick) {
    begin(reader, tick, world_tick_);
    std::size_t count = 0;
    reader.bounded(count, 0, most_glimpsed_users);

    Glimpse glimpse{time_of(tick_).s, time_of(world_tick_).s};
    for (std::uint32_t id = 0; glimpse.users.size() < count;) {
        std::uint32_t step = 0;
        reader.varint(step, 2);
        id += step;
        const sync::Baseline* known = baseline_of(id);
        users_.push_back({id, known != nullptr ? sync::read_delta(reader, *known, 1, glimpse_precision)
                                               : sync::read_state(reader)});
        const sync::EntityState state = sync::restore(users_.back().baseline.state, glimpse_precision);
        glimpse.users.push_back(traffic_mover(id, state).user);
    }
    return glimpse;
}

}  // namespace lukao
