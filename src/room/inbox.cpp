#include "lukao/room/inbox.h"

#include <algorithm>

namespace lukao {

bool Inbox::add(const wire::Inputs& inputs, sync::SimTime now) {
    if (inputs.controls.empty()) {
        return true;
    }
    const Tick last = inputs.first_tick + std::ssize(inputs.controls) - 1;
    const double late_s = now - time_of(last);
    if (late_s < -wire::most_early_s) {
        return false;
    }
    // At twenty batches a second, it halves in one.
    constexpr double fading = 0.966;
    delay_s_ = std::max(late_s, delay_s_ * fading);
    if (last <= last_tick_) {
        return true;
    }
    if (views_used_ == views_.size()) {
        views_.push_back(std::make_unique<wire::View>());
    }
    wire::View* view = views_[views_used_++].get();
    *view = inputs.view;
    Tick tick = inputs.first_tick;
    for (const Controls& controls : inputs.controls) {
        if (tick > last_tick_) {
            entries_.push_back(Move{inputs.placement, tick, controls, view,
                                    tick == last ? std::optional(now) : std::nullopt});
            last_tick_ = tick;
        }
        ++tick;
    }
    return true;
}

void Inbox::add(const wire::Request& request) {
    entries_.push_back(request);
}

const Inbox::Entry* Inbox::due(sync::SimTime now) const {
    if (entries_.empty()) {
        return nullptr;
    }
    const auto* move = std::get_if<Move>(&entries_.front());
    return move != nullptr && move->tick > tick_at(now) ? nullptr : &entries_.front();
}

void Inbox::pop() {
    if (const auto* move = std::get_if<Move>(&entries_.front()); move != nullptr && move->batch_arrived) {
        std::rotate(views_.begin(), views_.begin() + 1,
                    views_.begin() + static_cast<std::ptrdiff_t>(views_used_--));
    }
    entries_.pop_front();
}

void Inbox::restart(Tick last_applied) {
    entries_.clear();
    views_used_ = 0;
    last_tick_ = last_applied;
}

}  // namespace lukao
