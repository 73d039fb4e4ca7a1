#pragma once

#include <array>
#include <span>
#include <string>

#include "lukao/data/licence_class.h"
#include "lukao/math/hash.h"
#include "lukao/protocol/car_fields.h"

// What the writer and the reader of a recording agree on. docs/protocol.md describes the whole.

namespace lukao {

inline constexpr std::array<std::uint8_t, 4> recording_signature{'L', 'K', 'R', 'C'};
inline constexpr std::uint8_t recording_format = 1;

/// No recording is longer: half an hour.
inline constexpr std::size_t most_recorded_ticks = std::size_t{30} * 60 * ticks_per_second;
inline constexpr std::size_t ticks_per_glimpse = 30;
inline constexpr std::size_t longest_keyframe_track = 1 << 22;

struct RecordingHead {
    std::string content_revision;
    LicenceClass licence_class = LicenceClass::c2;
    CarState start;
    Conditions conditions;

    void describe(auto& stream) {
        stream.text(content_revision, 64);
        describe_choice(stream, licence_class);
        stream.flag(conditions.night);
        describe_choice(stream, conditions.weather);
        describe_car(stream, start);
    }
};

/// All that it takes to drive one tick again.
struct RecordedTick {
    Controls controls;
    bool stopped_by_car = false;

    bool operator==(const RecordedTick&) const = default;

    void describe(auto& stream, Controls& previous) {
        describe_controls(stream, controls, previous);
        stream.flag(stopped_by_car);
    }
};

/// Says what comes next. The commonest takes one bit.
enum class RecordingEntry : std::uint8_t { tick, glimpse, end };

inline RecordingEntry describe_entry(auto& stream, RecordingEntry entry = RecordingEntry::end) {
    auto code = static_cast<std::uint8_t>(entry);
    stream.varint(code);
    stream.require(code <= static_cast<std::uint8_t>(RecordingEntry::end));
    return stream.ok() ? static_cast<RecordingEntry>(code) : RecordingEntry::end;
}

inline Hash checksum_with(Hash so_far, std::span<const std::uint8_t> bytes) {
    for (const std::uint8_t byte : bytes) {
        so_far.add(byte);
    }
    return so_far;
}

}  // namespace lukao
