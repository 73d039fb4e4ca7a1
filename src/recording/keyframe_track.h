#pragma once

#include <optional>
#include <span>
#include <vector>

#include "lukao/protocol/car_entity.h"
#include "lukao/protocol/session.h"

namespace lukao {

inline constexpr std::size_t ticks_per_keyframe = 6;

struct Keyframe {
    double time_s = 0.0;  ///< Since the start.
    CarState car;
};

/// A car's states, packed as they come: its gear, engine and contact, and its motion to 1 cm, 2 cm/s, 0.1°
/// and 10 rpm.
class KeyframeTrack {
public:
    explicit KeyframeTrack(const CarState& start);

    /// Takes the car at every `ticks_per_keyframe`, and at the end.
    void add(const CarState& car, std::size_t tick);

    const Bytes& bytes() const {
        return bytes_;
    }

private:
    Bytes bytes_;
    std::size_t bit_count_ = 0;
    sync::Baseline last_;
};

/// All but the first lack their controls. None if the bytes are not the track of a drive that long.
std::optional<std::vector<Keyframe>> unpack_keyframes(std::span<const std::uint8_t> track,
                                                      const CarState& start, std::size_t ticks);

}  // namespace lukao
