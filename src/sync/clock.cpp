#include "lukao/sync/clock.h"

#include <cmath>

namespace lukao::sync {

std::optional<TimeRequest> Clock::poll(MachineTime now) {
    advance(now);
    return tracker_.should_ask(now) ? std::optional(TimeRequest{now}) : std::nullopt;
}

void Clock::receive(const TimeReply& reply, MachineTime now) {
    advance(now);
    if (tracker_.add({reply.asked, reply.heard.s, reply.answered.s, now}) && locked()) {
        slewed_.steer(now, SimTime{now.s + estimate().offset_at(now)}, estimate().rate);
    }
}

void Clock::resync() {
    tracker_.hurry();
}

SimTime Clock::now(MachineTime now) {
    advance(now);
    return slewed_.time();
}

bool Clock::locked() const {
    return tracker_.locked();
}

double Clock::uncertainty_s() const {
    return 2.0 * estimate().deviation_at(machine_) + std::abs(slewed_.lag_s());
}

double Clock::round_trip_s() const {
    return tracker_.round_trip_s();
}

const OffsetEstimate& Clock::estimate() const {
    return tracker_.estimate();
}

void Clock::advance(MachineTime now) {
    if (!slewed_.advance(now)) {
        tracker_.note_jump(now);
    }
    machine_ = now;
}

}  // namespace lukao::sync
