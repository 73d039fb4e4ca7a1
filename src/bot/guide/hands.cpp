#include "lukao/bot/guide/hands.h"

#include <algorithm>
#include <cmath>

#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

/// In travels a second, which is about a turn and a third. Slower hands count as a slower reaction.
constexpr double usual_winding = 0.9;
constexpr double quickest_reaction_s = 0.1;
constexpr double slowest_reaction_s = 1.2;

}  // namespace

void Hands::watch(double held) {
    still_s_ = held == held_ ? still_s_ + tick_s : 0.0;
    held_ = held;
    since_told_s_ += tick_s;
    arrived_ = arrived_ || obeyed();
    if (timing_ && std::abs(wanted_ - held) <= std::abs(wanted_ - told_at_) / 2.0) {
        timing_ = false;
        const double taken_s = since_told_s_ - half_winding_s(told_at_);
        const double weight = std::max(0.35, 1.0 / (++timed_ + 0.3));
        reaction_s_ += weight * (std::clamp(taken_s, quickest_reaction_s, slowest_reaction_s) - reaction_s_);
    }
}

void Hands::tell(double wanted, bool urgent) {
    // A wheel that is still on its way from the last cue says nothing of how soon this one is heard.
    const bool ready = obeyed();
    wanted_ = wanted;
    told_at_ = held_;
    since_told_s_ = 0.0;
    arrived_ = obeyed();
    timing_ = urgent && ready && !arrived_;
}

bool Hands::obeyed() const {
    return std::abs(held_ - wanted_) <= 0.03 + 0.06 * std::abs(wanted_);
}

double Hands::outcome() const {
    constexpr double settled_s = 0.25;
    return obeyed() && still_s_ >= settled_s ? held_ : wanted_;
}

double Hands::lag_s() const {
    if (obeyed()) {
        return 0.0;
    }
    const bool winding = still_s_ < std::min(since_told_s_, quickest_reaction_s);
    return (winding ? 0.0 : std::max(reaction_s_ - since_told_s_, quickest_reaction_s)) +
           half_winding_s(held_);
}

bool Hands::anticipate(double next) const {
    return arrived_ && !obeyed() && (held_ - wanted_) * (next - wanted_) > 0.0;
}

double Hands::half_winding_s(double next) const {
    return std::abs(next - wanted_) / (2.0 * usual_winding);
}

}  // namespace lukao
