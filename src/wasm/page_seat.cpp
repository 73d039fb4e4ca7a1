#include "lukao/wasm/page_seat.h"

#include <utility>

namespace lukao::page {

PageSeat::PageSeat(const std::shared_ptr<const Content>& content, Identity identity)
    : visitor_(std::in_place, content, std::move(identity)), client_(&*visitor_), tutor_(content) {}

PageSeat::PageSeat(const std::shared_ptr<const Content>& content, Identity identity,
                   const RoomSettings& settings)
    : own_room_(std::in_place, content, settings),
      client_(&own_room_->join(std::move(identity))),
      tutor_(content) {
    constexpr double patience_s = 10.0;
    own_room_->run_until([&] { return client_->phase() == Phase::driving; }, patience_s);
    seated_s_ = own_room_->now_s();
}

void PageSeat::advance(double now_s, const ControlSource& source) {
    run(now_s, [&](const CarState& car) {
        consult_tutor(car);
        return source(car);
    });
}

void PageSeat::demonstrate(double now_s) {
    run(now_s, [&](const CarState& car) {
        if (std::exchange(pupils_placement_, client_->placements()) != client_->placements()) {
            pupil_.emplace(client_->spec(), car);
        }
        // With the attempt over, the tutor has nothing more to say.
        const std::optional<Cue> cue = client_->status().examined() ? consult_tutor(car) : Cue{Deed::stop};
        if (cue) {
            pupil_->hear(*cue);
        }
        return pupil_->drive(car);
    });
}

double PageSeat::clock_s(double now_s) const {
    return own_room_ ? own_room_->clock_s(*client_) : now_s;
}

std::optional<Cue> PageSeat::take_cue() {
    return std::exchange(latest_cue_, std::nullopt);
}

void PageSeat::run(double now_s, ControlSource source) {
    if (own_room_) {
        own_room_->drive(*client_, std::move(source));
        own_room_->run_for(seated_s_ + now_s - own_room_->now_s());
    } else {
        client_->advance(now_s, source);
    }
}

std::optional<Cue> PageSeat::consult_tutor(const CarState& car) {
    const std::optional<Cue> cue = tutor_.watch(*client_, car);
    if (cue) {
        latest_cue_ = cue;
    }
    return cue;
}

}  // namespace lukao::page
