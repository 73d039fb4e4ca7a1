#include "lukao/lab/followed_clock.h"

#include <cmath>

namespace lukao::lab {

sync::MachineTime Oscillator::read(double true_s) const {
    const double exact_s = origin_s + true_s * (1.0 + drift);
    return {tick_s > 0.0 ? std::floor(exact_s / tick_s) * tick_s : exact_s};
}

FollowedClock::FollowedClock(const Oscillator& oscillator, const sync::LinkSettings& link,
                             const sync::ClockSettings& settings)
    : oscillator_(oscillator),
      clock_(settings),
      up_(link, sync::Transport::datagram, 100),
      down_(link, sync::Transport::datagram, 101) {}

sync::SimTime FollowedClock::run_frame(double true_s) {
    while (up_.next_arrival_s() <= true_s) {
        const double arrival_s = up_.next_arrival_s();
        down_.send(sync::answer(*up_.receive(arrival_s), {arrival_s}), arrival_s);
    }
    while (down_.next_arrival_s() <= true_s) {
        const double arrival_s = down_.next_arrival_s();
        const sync::TimeReply reply = *down_.receive(arrival_s);
        const sync::MachineTime returned = oscillator_.read(arrival_s);
        clock_.receive(reply, returned);
        const sync::Exchange exchange{reply.asked, reply.heard.s, reply.answered.s, returned};
        bare_errors_s_.emplace_back(arrival_s, returned.s + exchange.offset_s() - arrival_s);
    }
    const sync::MachineTime now = oscillator_.read(true_s);
    if (const std::optional<sync::TimeRequest> request = clock_.poll(now)) {
        up_.send(*request, true_s);
        ++requests_;
    }
    return clock_.now(now);
}

}  // namespace lukao::lab
