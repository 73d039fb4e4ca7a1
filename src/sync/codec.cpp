#include "lukao/sync/codec.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "lukao/sync/attitude.h"

namespace lukao::sync {
namespace {

constexpr double largest_steps = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t largest_time_steps = std::int64_t{1} << 52;
/// Older trends say nothing about the present.
constexpr double longest_guess_s = 1.0;

std::int64_t nearest_step(double steps, double limit = largest_steps) {
    const double bounded = std::isnan(steps) ? 0.0 : std::clamp(steps, -limit, limit);
    return static_cast<std::int64_t>(bounded + std::copysign(0.5, bounded));
}

Quantised::Triple to_steps(Vec3 value, double step) {
    return {static_cast<std::int32_t>(nearest_step(value.x / step)),
            static_cast<std::int32_t>(nearest_step(value.y / step)),
            static_cast<std::int32_t>(nearest_step(value.z / step))};
}

Vec3 from_steps(const Quantised::Triple& steps, double step) {
    return Vec3(steps[0], steps[1], steps[2]) * step;
}

/// The same angle, above minus half a turn and up to half a turn.
std::int32_t wrap_steps(std::int64_t angle, std::int32_t turn) {
    if (2 * angle > turn || 2 * angle <= -turn) {
        angle %= turn;
        angle += 2 * angle > turn ? -turn : 0;
        angle += 2 * angle <= -turn ? turn : 0;
    }
    return static_cast<std::int32_t>(angle);
}

Quantised::Triple angle_steps_of(const Quat& attitude, std::int32_t turn) {
    Angles angles = angles_of(attitude);
    const double step_rad = 2.0 * pi / turn;
    const std::int64_t pitch = nearest_step(angles.pitch_rad / step_rad);
    if (4 * std::abs(pitch) == turn) {
        // Yaw and roll share an axis here. Giving it all to yaw leaves each attitude one code.
        angles.yaw_rad -= pitch > 0 ? angles.roll_rad : -angles.roll_rad;
        angles.roll_rad = 0.0;
    }
    return {wrap_steps(nearest_step(angles.yaw_rad / step_rad), turn), static_cast<std::int32_t>(pitch),
            wrap_steps(nearest_step(angles.roll_rad / step_rad), turn)};
}

/// Passes a difference in a code that suits the size of its forerunners, and learns from it.
template <class Stream>
void describe_difference(Stream& stream, std::int64_t& difference, std::uint8_t& width) {
    stream.varint(difference, width / 16);
    stream.require(difference >= -4 * largest_time_steps && difference <= 4 * largest_time_steps);
    if (!stream.ok()) {
        difference = 0;
    }
    const auto folded = static_cast<std::uint64_t>(difference < 0 ? -2 * difference - 1 : 2 * difference);
    const int latest = std::min(static_cast<int>(std::bit_width(folded)), 15);
    width = static_cast<std::uint8_t>((3 * width + 16 * latest) / 4);
}

template <class Stream, class T>
void describe_near(Stream& stream, T& value, std::int64_t guess, std::uint8_t& width) {
    std::int64_t difference = value - guess;
    describe_difference(stream, difference, width);
    stream.require(std::in_range<T>(guess + difference));
    value = static_cast<T>(guess + difference);
}

template <class Stream>
void describe_words(Stream& stream, Quantised& state, const Quantised& before) {
    bool any_changed = state.words != before.words;
    stream.flag(any_changed);
    for (std::size_t index = 0; index < state.words.size(); ++index) {
        // Flags and small counters both differ from their last value in the low bits.
        std::uint32_t flipped = any_changed ? state.words[index] ^ before.words[index] : 0;
        if (any_changed) {
            stream.varint(flipped, 1);
        }
        state.words[index] = before.words[index] ^ flipped;
    }
}

template <class Stream>
Baseline describe_state(Stream& stream, Quantised state) {
    stream.varint(state.time, 20);
    stream.require(state.time >= -largest_time_steps && state.time <= largest_time_steps);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        stream.varint(state.position[axis], 12);
        stream.varint(state.velocity[axis], 6);
        stream.varint(state.angles[axis], 6);
    }
    describe_words(stream, state, {});
    return {.state = state};
}

template <class Stream>
Baseline describe_delta(Stream& stream, const Quantised& written, const Baseline& baseline, int age,
                        const Precision& precision) {
    const Quantised& before = baseline.state;
    Baseline next{.state = written, .widths = baseline.widths};
    Quantised& state = next.state;
    auto width = next.widths.begin();

    describe_near(stream, state.time, before.time + std::int64_t{baseline.pace} * age, *width++);
    stream.require(state.time >= -largest_time_steps && state.time <= largest_time_steps);
    const auto elapsed_steps = static_cast<double>(state.time - before.time);
    next.pace = static_cast<std::int32_t>(nearest_step(elapsed_steps / age));
    const double elapsed_s = elapsed_steps / precision.time_steps;
    const double guess_s = std::clamp(elapsed_s, 0.0, longest_guess_s);
    const double per_s = elapsed_s > 0.0 ? 1.0 / elapsed_s : 0.0;
    const double travel_per_velocity = elapsed_s * precision.velocity_mps / precision.position_m;

    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double was = before.velocity[axis];
        describe_near(stream, state.velocity[axis], nearest_step(was + baseline.acceleration[axis] * guess_s),
                      *width++);
        // Averaging with the older trend takes out much of the rounding's noise.
        const double acceleration = (state.velocity[axis] - was) * per_s;
        next.acceleration[axis] = static_cast<float>((acceleration + baseline.acceleration[axis]) / 2.0);

        // Both velocities are known by now, and they leave little doubt about the way between.
        const double travel = (was + state.velocity[axis]) / 2.0 * travel_per_velocity;
        describe_near(stream, state.position[axis], nearest_step(before.position[axis] + travel), *width++);

        const std::int32_t turn = precision.angle_steps;
        const std::int64_t guess = before.angles[axis] + nearest_step(baseline.turn_rate[axis] * guess_s);
        std::int64_t difference = wrap_steps(state.angles[axis] - guess, turn);
        describe_difference(stream, difference, *width++);
        state.angles[axis] = wrap_steps(guess + difference, turn);
        const std::int32_t turned_steps =
            wrap_steps(std::int64_t{state.angles[axis]} - before.angles[axis], turn);
        next.turn_rate[axis] = static_cast<float>(turned_steps * per_s);
    }
    describe_words(stream, state, before);
    return next;
}

}  // namespace

Quantised quantise(const EntityState& state, const Precision& precision) {
    return {
        .time = nearest_step(state.time.s * precision.time_steps, static_cast<double>(largest_time_steps)),
        .position = to_steps(state.position, precision.position_m),
        .velocity = to_steps(state.velocity, precision.velocity_mps),
        .angles = std::isfinite(glm::dot(state.attitude, state.attitude))
                      ? angle_steps_of(state.attitude, precision.angle_steps)
                      : Quantised::Triple{},
        .words = state.words,
    };
}

EntityState restore(const Quantised& state, const Precision& precision) {
    const Vec3 angles_rad = from_steps(state.angles, 2.0 * pi / precision.angle_steps);
    return {
        .time = {static_cast<double>(state.time) / precision.time_steps},
        .position = from_steps(state.position, precision.position_m),
        .velocity = from_steps(state.velocity, precision.velocity_mps),
        .attitude = attitude_of({angles_rad.x, angles_rad.y, angles_rad.z}),
        .words = state.words,
    };
}

Baseline write_state(BitWriter& writer, const Quantised& state) {
    return describe_state(writer, state);
}

Baseline read_state(BitReader& reader) {
    return describe_state(reader, {});
}

Baseline write_delta(BitWriter& writer, const Quantised& state, const Baseline& baseline, int age,
                     const Precision& precision) {
    return describe_delta(writer, state, baseline, age, precision);
}

Baseline read_delta(BitReader& reader, const Baseline& baseline, int age, const Precision& precision) {
    return describe_delta(reader, {}, baseline, age, precision);
}

}  // namespace lukao::sync
