#include "lukao/room/peer.h"

#include <algorithm>

namespace lukao {
namespace {

/// A client sends about 25 a second, and some hundreds at once after a stall.
constexpr double messages_per_second = 120.0;
constexpr double messages_at_once = 2000.0;
/// States would only pile up for a client that has been silent for longer.
constexpr double listening_for_s = 5.0;
constexpr double hearing_voice_for_s = 1.0;
constexpr double time_out_after_s = 60.0;
constexpr double paused_time_out_after_s = 600.0;

}  // namespace

Peer::Peer(ConnectionId connection, Visitor visitor, sync::SimTime now)
    : connection_(connection),
      visitor_(std::move(visitor)),
      heard_at_(now),
      message_credit_(messages_at_once) {}

bool Peer::hear(sync::SimTime now) {
    const double earned = std::max(now - heard_at_, 0.0) * messages_per_second;
    message_credit_ = std::min(message_credit_ + earned, messages_at_once) - 1.0;
    heard_at_ = std::max(now, heard_at_);
    return message_credit_ >= 0.0;
}

bool Peer::timed_out(sync::SimTime now) const {
    return now - heard_at_ > (preferences_.paused ? paused_time_out_after_s : time_out_after_s);
}

void Peer::sit(Seat& seat) {
    seat_ = &seat;
    seat.left_at.reset();
    seat.paused = false;
    seat.timeline.settle();
    seat.inbox.restart(seat.timeline.present().tick);
}

void Peer::open_monitor(sync::SimTime now) {
    monitor_ = std::make_unique<Monitor>(connection_, now);
}

void Peer::answer(const sync::TimeRequest& request, sync::SimTime now) {
    time_replies_.push_back(sync::answer(request, now));
}

std::optional<Refusal> Peer::take(const wire::ClientMessage& message, sync::SimTime now,
                                  RoomFigures& figures) {
    if (const auto* inputs = std::get_if<wire::Inputs>(&message)) {
        figures.corrections += inputs->out_of_step && !out_of_step_ ? 1 : 0;
        return take_inputs(*inputs, now);
    }
    if (const auto* request = std::get_if<wire::Request>(&message)) {
        seat_->inbox.add(*request);
    } else if (const auto* preferences = std::get_if<wire::Preferences>(&message)) {
        preferences_ = *preferences;
        seat_->paused = preferences->paused;
    } else if (const auto* clock = std::get_if<wire::ClockReport>(&message)) {
        figures.clock_errors_s.push_back(clock->error_us * 1e-6);
    } else if (std::holds_alternative<wire::Hello>(message)) {
        return Refusal{RefusalCode::malformed, "the client said hello twice"};
    } else {
        return Refusal{RefusalCode::not_a_coach, "a driver sent a console's message"};
    }
    return std::nullopt;
}

std::optional<Refusal> Peer::take_inputs(const wire::Inputs& inputs, sync::SimTime now) {
    if (inputs.placement > seat_->timeline.latest().placement || !seat_->feed.acknowledge(inputs.view)) {
        return Refusal{RefusalCode::malformed, "the inputs acknowledge something that was never sent"};
    }
    if (!seat_->inbox.add(inputs, now)) {
        return Refusal{RefusalCode::inputs_too_early,
                       fmt::format("inputs from tick {} came at tick {}", inputs.first_tick, tick_at(now))};
    }
    seat_->acknowledge_events(inputs.view.events_received);
    out_of_step_ = inputs.out_of_step;
    return std::nullopt;
}

void Peer::send_news(const Lesson& lesson, sync::SimTime now, Postbag& post) {
    if (monitor_) {
        monitor_->send_lesson(lesson, post);
    } else {
        send_seat_news(lesson.settings, post);
    }
    for (sync::TimeReply& reply : time_replies_) {
        reply.answered = std::max(now, reply.heard);
        post.send(connection_, reply);
    }
    time_replies_.clear();
}

void Peer::send_seat_news(const RoomSettings& settings, Postbag& post) {
    Seat& seat = *seat_;
    const bool slowed = seat.status().mode == Mode::free && preferences_.state_hz > 0;
    const int state_hz = slowed ? std::min(preferences_.state_hz, settings.state_hz) : settings.state_hz;
    if (!welcomed_ || state_hz != seat.feed.state_hz() || seat.status().subject != seat.feed.subject()) {
        seat.feed.restart(state_hz, seat.status().subject, settings.collide);
    }

    if (!welcomed_) {
        post.send(connection_,
                  wire::Welcome{seat.id(), seat.mark(), settings, seat.requests_handled, seat.placement()});
    } else if (placement_sent_ != seat.timeline.latest().placement) {
        post.send(connection_, seat.placement());
    } else if (status_sent_ != seat.status_version()) {
        post.send(connection_, seat.progress());
    }
    welcomed_ = true;
    placement_sent_ = seat.timeline.latest().placement;
    status_sent_ = seat.status_version();

    for (const wire::Event& event : seat.events()) {
        if (event.number > events_sent_) {
            post.send(connection_, event);
            events_sent_ = event.number;
        }
    }
}

void Peer::send_roster(const std::vector<RosterEntry>& roster, const Bytes& change, Postbag& post) {
    if (!has_roster_) {
        post.send(connection_, wire::RosterChange{roster});
        has_roster_ = true;
    } else if (!change.empty()) {
        post.send(connection_, change);
    }
}

bool Peer::wants_state(sync::SimTime now) const {
    return !preferences_.paused && now - heard_at_ < listening_for_s &&
           (monitor_ ? monitor_->due(now) : seat_->feed.due(now));
}

bool Peer::can_hear_voice(sync::SimTime now) const {
    return welcomed_ && (preferences_.paused || now - heard_at_ < hearing_voice_for_s);
}

void Peer::send_state(const Seats& seats, const Scenes& scenes, sync::SimTime now, Postbag& post) {
    if (monitor_) {
        monitor_->send_overview(seats, scenes, now, post);
        return;
    }
    auto& state = std::get<wire::State>(state_);
    seat_->describe(state, out_of_step_ || preferences_.exact_states);
    seat_->feed.write(state, scenes, {position_of(seat_->timeline.latest().car), seat_->id()}, now);
    post.send(connection_, state_);
}

}  // namespace lukao
