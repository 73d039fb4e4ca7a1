#include "lukao/recording/keyframe_track.h"

#include <algorithm>
#include <cmath>

#include "lukao/sync/attitude.h"

namespace lukao {
namespace {

constexpr double rpm_step = 10.0;

sync::Quantised rounded(const CarState& car, std::size_t tick) {
    sync::EntityState entity = motion_of(car, static_cast<Tick>(tick));
    entity.words[0] = static_cast<std::uint32_t>(std::lround(std::max(car.engine_rpm, 0.0) / rpm_step));
    entity.words[1] = static_cast<std::uint32_t>(car.gear) | static_cast<std::uint32_t>(car.contact) << 4U |
                      (car.engine_running ? 1U : 0U) << 6U;
    return sync::quantise(entity, car_precision);
}

CarState restored(const sync::Quantised& state) {
    const sync::EntityState entity = sync::restore(state, car_precision);
    const sync::Angles angles = sync::angles_of(entity.attitude);
    return {
        .pose = {Vec2(entity.position), angles.yaw_rad},
        .height_m = entity.position.z,
        .pitch_rad = -angles.pitch_rad,
        .roll_rad = angles.roll_rad,
        .speed_mps = speed_of(entity),
        .engine_rpm = state.words[0] * rpm_step,
        .gear = std::min(static_cast<Gear>(state.words[1] & 15U), Gear::fifth),
        .engine_running = (state.words[1] >> 6U & 1U) != 0,
        .contact = static_cast<Contact>(state.words[1] >> 4U & 3U),
    };
}

}  // namespace

KeyframeTrack::KeyframeTrack(const CarState& start) {
    sync::BitWriter writer(bytes_);
    last_ = sync::write_state(writer, rounded(start, 0));
    bit_count_ = writer.bit_count();
}

void KeyframeTrack::add(const CarState& car, std::size_t tick) {
    sync::BitWriter writer(bytes_);
    writer.rewind(bit_count_);
    last_ = sync::write_delta(writer, rounded(car, tick), last_, 1, car_precision);
    bit_count_ = writer.bit_count();
}

std::optional<std::vector<Keyframe>> unpack_keyframes(std::span<const std::uint8_t> track,
                                                      const CarState& start, std::size_t ticks) {
    std::vector<Keyframe> keyframes;
    keyframes.reserve(ticks / ticks_per_keyframe + 2);
    keyframes.push_back({0.0, start});
    sync::BitReader reader(track);
    sync::Baseline last = sync::read_state(reader);
    for (std::size_t tick = 0; reader.ok() && tick < ticks;) {
        tick = std::min(tick + ticks_per_keyframe, ticks);
        last = sync::read_delta(reader, last, 1, car_precision);
        keyframes.push_back({static_cast<double>(tick) * tick_s, restored(last.state)});
    }
    return reader.finished() ? std::optional(std::move(keyframes)) : std::nullopt;
}

}  // namespace lukao
