#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "lukao/room/monitor.h"

namespace lukao {

/// One open connection: its manners, and how much it has been sent. Once it has joined, it has either a seat
/// or a monitor.
class Peer {
public:
    Peer(ConnectionId connection, Visitor visitor, sync::SimTime now);

    /// Counts a message. False if there have been too many.
    bool hear(sync::SimTime now);
    /// It has said nothing for a minute or, if paused, for ten.
    bool timed_out(sync::SimTime now) const;

    /// Binds it to a seat, which must outlive it.
    void sit(Seat& seat);
    void open_monitor(sync::SimTime now);
    /// Handles a driver's message, once seated.
    std::optional<Refusal> take(const wire::ClientMessage& message, sync::SimTime now, RoomFigures& figures);

    // The rest are for a peer that has joined.

    void answer(const sync::TimeRequest& request, sync::SimTime now);
    /// The welcome, placement, status and events that it has not had, or else the lesson; and the replies to
    /// its clock.
    void send_news(const Lesson& lesson, sync::SimTime now, Postbag& post);
    /// The whole roster the first time, and after that the encoded change, if it has any bytes.
    void send_roster(const std::vector<RosterEntry>& roster, const Bytes& change, Postbag& post);
    bool wants_state(sync::SimTime now) const;
    void send_state(const Seats& seats, const Scenes& scenes, sync::SimTime now, Postbag& post);
    /// Sound is no use late, and on a stalled link it would only hold up the states.
    bool can_hear_voice(sync::SimTime now) const;

    ConnectionId connection() const {
        return connection_;
    }

    const Visitor& visitor() const {
        return visitor_;
    }

    bool has_joined() const {
        return seat_ != nullptr || monitor_ != nullptr;
    }

    Monitor* monitor() const {
        return monitor_.get();
    }

    Seat* seat() const {
        return seat_;
    }

private:
    std::optional<Refusal> take_inputs(const wire::Inputs& inputs, sync::SimTime now);
    void send_seat_news(const RoomSettings& settings, Postbag& post);

    ConnectionId connection_;
    Visitor visitor_;
    sync::SimTime heard_at_;
    double message_credit_;

    Seat* seat_ = nullptr;
    std::unique_ptr<Monitor> monitor_;
    wire::Preferences preferences_;
    bool out_of_step_ = false;
    std::vector<sync::TimeReply> time_replies_;
    wire::RoomMessage state_ = wire::State{};  ///< Kept for its memory.

    bool welcomed_ = false;
    bool has_roster_ = false;
    std::uint32_t placement_sent_ = 0;
    std::uint32_t status_sent_ = 0;
    std::uint32_t events_sent_ = 0;
};

}  // namespace lukao
