#pragma once

#include <span>
#include <vector>

#include "lukao/protocol/session.h"
#include "lukao/protocol/traffic_entity.h"

namespace lukao {

inline constexpr std::size_t most_glimpsed_users = 24;

/// Those around a car, at one moment of its drive.
struct Glimpse {
    double time_s = 0.0;   ///< Since the start.
    double world_s = 0.0;  ///< The room's time, which sets the signals.
    /// By rising id, to 2 cm, 5 cm/s and half a degree. A learner's variant is their licence class.
    std::vector<TrafficUser> users;
};

/// Writes, or reads, a drive's glimpses in order: each is told against the one before.
class GlimpseCodec {
public:
    /// Takes at most `most_glimpsed_users`, by rising id. `tick` counts from the start.
    void write(sync::BitWriter& writer, Tick tick, Tick world_tick, std::span<const TrafficUser> users);
    Glimpse read(sync::BitReader& reader, Tick tick);

private:
    struct Known {
        std::uint32_t id = 0;
        sync::Baseline baseline;
    };

    void begin(auto& stream, Tick tick, Tick world_tick);
    const sync::Baseline* baseline_of(std::uint32_t id) const;

    Tick tick_ = 0;
    Tick world_tick_ = 0;
    std::vector<Known> users_;
    std::vector<Known> users_before_;
};

}  // namespace lukao
