#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "lukao/sync/fader.h"
#include "lukao/sync/packet.h"
#include "lukao/sync/playhead.h"
#include "lukao/sync/reckoner.h"
#include "lukao/sync/ring.h"

namespace lukao::sync {

/// How a remote entity is drawn. The first three are the experiment of Chen and others, kept for comparison.
enum class Scheme : std::uint8_t {
    /// Uses velocity alone, and so drifts.
    v1,
    /// Uses position and attitude alone, and so jumps at each update.
    v2,
    /// On each update, sets off towards it along a spline that lasts as long as the gap since the last.
    paper,
    /// The default. Reckons to the present, or interpolates behind it where that would be too far to reckon,
    /// and fades each correction.
    standard,
};

/// In the order of `Scheme`.
inline constexpr std::array<std::string_view, 4> scheme_names{"v1", "v2", "paper", "default"};

struct SmoothSettings {
    Scheme scheme = Scheme::standard;
    Model model = Model::adaptive;
    /// How far past its newest state it is safe to reckon an entity. If its states are usually older than
    /// this before the next one comes, it is shown delayed by the difference.
    double horizon_s = 0.3;
    /// Shows entities at least this far behind the present. With enough, they are only ever interpolated.
    double min_delay_s = 0.0;
    FadeSettings fade;
};

/// Turns one entity's updates, as they happen to arrive, into a pose for every frame.
class Smoother {
public:
    /// `interval_s` and `policy` say how the entity is sent.
    explicit Smoother(const SmoothSettings& settings = {}, double interval_s = 0.1,
                      Policy policy = Policy::fixed_rate);

    /// States may come in any order. One with the same time as another replaces it.
    void add(const EntityState& state, SimTime now);
    /// What to draw now. Its `time` is the moment of the entity's timeline that is being shown.
    /// Needs at least one state.
    EntityState show(SimTime now);

    const EntityState& newest() const {
        return states_.back();
    }

    void set_scheme(Scheme scheme);

private:
    struct Frame {
        SimTime at;
        /// The best guess at the truth, before fading.
        EntityState state;
    };

    /// The classic schemes' last update: when it came, what was drawn then, and the gap since the one before.
    struct Leg {
        SimTime began;
        EntityState from;
        double duration_s = 0.0;
    };

    EntityState show_standard(SimTime now);
    EntityState show_classic(SimTime now) const;
    EntityState state_at(SimTime time);
    /// With the velocity that is seen at the playhead's pace.
    EntityState paced(EntityState state) const;

    SmoothSettings settings_;
    double interval_s_;
    Policy policy_;
    /// In order of time.
    Ring<EntityState> states_;
    Reckoner reckoner_;
    std::optional<SimTime> reckoned_until_;
    Playhead playhead_;
    Fader fader_;
    std::optional<Frame> frame_;
    bool has_news_ = false;
    Leg leg_;
};

}  // namespace lukao::sync
