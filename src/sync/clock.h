#pragma once

#include <optional>

#include "lukao/sync/slewed_clock.h"
#include "lukao/sync/tracker.h"

namespace lukao::sync {

struct TimeRequest {
    MachineTime asked;

    void describe(auto& stream) {
        stream.time(asked);
    }
};

struct TimeReply {
    /// The request's own stamp, sent back.
    MachineTime asked;
    SimTime heard;
    SimTime answered;

    void describe(auto& stream) {
        stream.time(asked);
        stream.time(heard);
        stream.time(answered);
    }
};

/// All that the time base has to do. If the reply will wait before it leaves, set its `answered` then.
inline TimeReply answer(const TimeRequest& request, SimTime now) {
    return {request.asked, now, now};
}

/// Follows a time base across a network. Requests and replies may be lost, repeated, reordered or stalled.
class Clock {
public:
    explicit Clock(const ClockSettings& settings = {}) : tracker_(settings) {}

    /// A request to send to the base at once, if one is due. Call every frame, or at least every few seconds.
    std::optional<TimeRequest> poll(MachineTime now);
    /// Stamp `now` as close to the reply's arrival as possible.
    void receive(const TimeReply& reply, MachineTime now);
    /// Checks the time at once, without waiting for the interval: for a new connection, or after sleep.
    void resync();

    /// Simulation time. It never runs backwards, and is zero until the clock is first locked.
    SimTime now(MachineTime now);

    /// False until three replies have come, and again from any sign of a stepped clock until it is resolved.
    bool locked() const;
    /// The error of `now` is within this about 95% of the time, plus half a step of the machine's timer.
    double uncertainty_s() const;
    /// Typical of the last few exchanges.
    double round_trip_s() const;
    /// Simulation time less machine time, and its rate, before slewing.
    const OffsetEstimate& estimate() const;

private:
    void advance(MachineTime now);

    Tracker tracker_;
    SlewedClock slewed_;
    MachineTime machine_;
};

}  // namespace lukao::sync
