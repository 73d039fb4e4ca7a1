#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lukao/client/other_cars.h"
#include "lukao/content/content.h"
#include "lukao/sync/fader.h"
#include "lukao/sync/predictor.h"
#include "lukao/sync/smoother.h"

namespace lukao {

/// The driver's own car, from one placement on: predicted at once, checked against the room, and drawn.
class OwnCar {
public:
    /// No input up to `after_tick` will be made.
    OwnCar(const Content& content, const wire::Placement& placement, Tick after_tick);

    /// It holds from the next input.
    void intervene(const Intervention& intervention);
    void drive(Tick tick, const Controls& controls, std::shared_ptr<const Sight> sight);
    /// The inputs not yet sent, in batches that share a sight. Their acknowledgements are left to be filled
    /// in.
    std::vector<wire::Inputs> take_unsent();

    /// Checks the prediction against a state of the same placement. True if it had to be corrected.
    bool check(const wire::State& state, sync::SimTime now);
    /// Whether the room's latest word, on a new connection, is of a moment that this car has driven through.
    bool continues(const wire::Placement& placement) const;
    /// Takes that word, and counts all later inputs as unsent. True if it was a correction.
    bool resume(const wire::Placement& placement);

    void set_smoothing(Smoothing smoothing, double state_interval_s);
    DrawnPose draw(sync::SimTime now);

    std::size_t ticks_after(Tick tick) const;
    std::size_t unsent_ticks() const;
    std::size_t unconfirmed_ticks() const;

    const CarState& state() const {
        return predictor_.state();
    }

    Tick tick() const {
        return predictor_.tick();
    }

    std::uint32_t placement() const {
        return placement_;
    }

    const Conditions& conditions() const {
        return intervention_.conditions;
    }

    /// The room's hash differed, and its exact state has yet to come.
    bool out_of_step() const {
        return out_of_step_;
    }

private:
    struct Input {
        Controls controls;
        Weather weather = Weather::clear;
        std::shared_ptr<const Sight> sight;
    };

    void step_once(CarState& car, const Input& input, Tick tick);
    bool reconcile(Tick tick, const CarState& exact);
    sync::EntityState between_ticks(sync::SimTime time) const;

    const Content& content_;
    const CarSpec& spec_;
    Intervention intervention_;
    std::uint32_t placement_;
    sync::Predictor<CarState, Input> predictor_;
    CarState before_last_tick_;
    Tick began_tick_;
    Tick sent_tick_;
    bool out_of_step_ = false;

    Smoothing smoothing_ = Smoothing::standard;
    double state_interval_s_ = 0.0;
    sync::Fader fader_;
    sync::SimTime drawn_at_;
    /// V1 and V2 do not predict: they draw the own car from the room's states, like any other.
    std::optional<sync::Smoother> echo_;
};

}  // namespace lukao
