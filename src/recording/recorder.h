#pragma once

#include <span>
#include <vector>

#include "lukao/recording/glimpse_codec.h"
#include "lukao/recording/keyframe_track.h"
#include "lukao/recording/layout.h"

namespace lukao {

/// Writes a recording as the car is driven. If its pieces are taken away, it holds little but the keyframes.
class Recorder {
public:
    explicit Recorder(const RecordingHead& head);

    /// Takes the car as it is after each tick. Any past `most_recorded_ticks` are left out.
    void add(const CarState& car);
    /// Ask after each tick: it says yes twice a second.
    bool wants_glimpse() const;
    /// Takes those around the car after the last tick: at most `most_glimpsed_users`, by rising id.
    void add_glimpse(Tick world_tick, std::span<const TrafficUser> users);

    /// The next few kilobytes of the recording, or nothing until so many have been written.
    Bytes take_piece();
    /// What follows the pieces taken so far, were the drive to end now.
    Bytes rest() const;

    /// The drive so far, without its controls.
    std::vector<Keyframe> keyframes() const;

    const RecordingHead& head() const {
        return head_;
    }

    std::size_t tick_count() const {
        return tick_count_;
    }

    /// After the last tick.
    const CarState& car() const {
        return car_;
    }

private:
    sync::BitWriter continuing(Bytes& bytes) const;
    KeyframeTrack ended_track() const;

    RecordingHead head_;
    CarState car_;
    std::size_t tick_count_ = 0;
    GlimpseCodec glimpses_;
    KeyframeTrack keyframes_;
    Bytes bytes_;  ///< Since the last piece.
    std::size_t bit_count_ = 0;
    Hash pieces_checksum_;
};

}  // namespace lukao
