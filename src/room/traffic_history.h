#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lukao/protocol/traffic_entity.h"

namespace lukao {

/// Where the traffic truly was at each of its steps, for as long as an input may be late.
class TrafficHistory {
public:
    /// One user at one step, rounded as on the wire, so that client and room agree about one at rest.
    struct Sample {
        std::uint32_t id = 0;
        std::int32_t x = 0;  ///< In the wire's steps, as are the next three.
        std::int32_t y = 0;
        std::int16_t yaw = 0;
        std::int16_t speed = 0;
        std::uint32_t looks = 0;

        Vec2 position() const {
            return Vec2(x, y) * car_precision.position_m;
        }

        Mover mover(Tick tick) const;
    };

    struct Step {
        Tick tick = -1;
        std::vector<Sample> users;  ///< By rising id.
    };

    /// Ticks must rise. It stops allocating once it has gone round.
    void add(Tick tick, std::span<const TrafficUser> users);
    /// The last step at or before a tick. Null if that is too long ago, or the traffic was asleep.
    const Step* at(Tick tick) const;

private:
    std::vector<Step> steps_;
    Tick latest_ = -1;
};

}  // namespace lukao
