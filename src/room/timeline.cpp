#include "lukao/room/timeline.h"

#include <algorithm>
#include <ranges>

#include "lukao/protocol/messages.h"

namespace lukao {
namespace {

/// Covers a batch of inputs that is merely still on its way.
constexpr Tick longest_coast_ticks = ticks_per_second / 4;

}  // namespace

void Timeline::offer(LicenceClass licence_class, const CarState& car, const Intervention& intervention,
                     Tick now) {
    offered_ = {latest().placement + 1, std::max(now, present_.tick), licence_class, car, intervention};
}

void Timeline::settle() {
    if (offered_) {
        offered_->tick = std::max(offered_->tick, present_.tick);
        present_ = *offered_;
        offered_.reset();
    }
}

bool Timeline::admit(std::uint32_t placement, Tick tick) {
    if (offered_ && placement == offered_->placement) {
        settle();
    }
    return placement == present_.placement && tick > present_.tick;
}

void Timeline::drive(const Content& content, Tick tick, const Controls& controls,
                     std::span<const OtherCar> in_the_way) {
    Intervention& intervention = present_.intervention;
    present_.car = step(content.car(present_.licence_class), present_.car, intervention.overrule(controls),
                        SiteSurroundings(content, in_the_way, grip_in(intervention.conditions.weather)));
    present_.tick = tick;
}

void Timeline::remember(bool ghost) {
    while (!history_.empty() && history_.front().time < present_.tick - wire::history_ticks) {
        history_.pop_front();
    }
    const sync::EntityState state = entity_of(present_.car, present_.tick, present_.licence_class, ghost);
    history_.push_back(sync::quantise(state, car_precision));
}

std::optional<sync::EntityState> Timeline::solid_near(Vec2 position, double range_m, Tick tick) const {
    // There is at most one state for each tick, so only the last few can be later than this one.
    const Tick later = std::clamp<Tick>(present_.tick - tick, 0, static_cast<Tick>(history_.size()));
    const std::size_t count = *std::ranges::partition_point(
        std::views::iota(history_.size() - static_cast<std::size_t>(later), history_.size() + 1),
        [&](std::size_t index) { return index < history_.size() && history_[index].time <= tick; });
    if (count == 0) {
        return std::nullopt;
    }
    const sync::Quantised& last = history_[count - 1];
    if (glm::distance(Vec2(last.position[0], last.position[1]) * car_precision.position_m, position) >
        range_m) {
        return std::nullopt;
    }
    const bool stands = count == history_.size() && last.velocity == sync::Quantised::Triple{};
    const sync::EntityState state = sync::restore(last, car_precision);
    if (appearance_of(state).ghost || (!stands && tick - last.time > longest_coast_ticks)) {
        return std::nullopt;
    }
    return state;
}

}  // namespace lukao
