#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "lukao/content/site_surroundings.h"
#include "lukao/protocol/car_entity.h"
#include "lukao/protocol/intervention.h"
#include "lukao/sync/ring.h"

namespace lukao {

inline bool is_moving(const CarState& car) {
    return std::abs(car.speed_mps) >= 0.05;
}

/// One car on its own timeline, which only its driver's inputs advance.
class Timeline {
public:
    /// A car at one moment, and the placement that it has been driven from.
    struct Moment {
        std::uint32_t placement = 0;
        Tick tick = 0;
        LicenceClass licence_class = LicenceClass::c2;
        CarState car;
        Intervention intervention;  ///< In force for its next input.
    };

    /// Offers to put the car somewhere, in place of any earlier offer. No input up to `now` will move it from
    /// there, so that nobody can drive faster than time.
    void offer(LicenceClass licence_class, const CarState& car, const Intervention& intervention, Tick now);
    /// Makes the offer, if there is one, take effect.
    void settle();

    /// Whether an input made after this placement is to be applied. It settles the offer that it
    /// acknowledges.
    bool admit(std::uint32_t placement, Tick tick);
    void drive(const Content& content, Tick tick, const Controls& controls,
               std::span<const OtherCar> in_the_way);

    /// That of the present.
    Intervention& intervention() {
        return present_.intervention;
    }

    /// Adds the present to the history.
    void remember(bool ghost);
    /// Where the car truly was at a tick, rounded as on the wire. None if it was a ghost, or out of range
    /// of `position`, or if that is not known: too long ago, or too far past the last input of a moving car.
    std::optional<sync::EntityState> solid_near(Vec2 position, double range_m, Tick tick) const;

    const Moment& present() const {
        return present_;
    }

    const std::optional<Moment>& offered() const {
        return offered_;
    }

    /// The offer, or else the present.
    const Moment& latest() const {
        return offered_ ? *offered_ : present_;
    }

private:
    Moment present_;
    std::optional<Moment> offered_;
    sync::Ring<sync::Quantised> history_;
};

}  // namespace lukao
