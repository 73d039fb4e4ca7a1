#include "lukao/client/console.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lukao/client/status_check.h"

namespace lukao {
namespace {

constexpr double acknowledge_every_s = 0.1;
/// About the time between overviews.
constexpr double wheel_easing_s = 0.05;

}  // namespace

Console::Console(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

void Console::connect(double now_s) {
    disconnect(now_s);
    line_ = Line::greeted;
    // The room may be a new one, with a time of its own.
    clock_ = sync::Clock();
    send(wire::Hello{.content_revision = content_->revision, .console = true});
}

void Console::disconnect(double /*now_s*/) {
    line_ = Line::closed;
    outbound_.clear();
}

void Console::receive(std::span<const std::uint8_t> message, double now_s) {
    if (line_ == Line::closed) {
        return;
    }
    const std::optional<wire::RoomMessage> decoded = wire::decode_room_message(message);
    if (!decoded || !take(*decoded, {now_s})) {
        refusal_ = {RefusalCode::malformed,
                    fmt::format("{} bytes from the room made no sense", message.size())};
        disconnect(now_s);
    }
    // Here too, since a hidden tab gets messages but hardly any frames.
    acknowledge({now_s});
}

/// False if the message is out of place, or names what is not there.
bool Console::take(const wire::RoomMessage& message, sync::MachineTime now) {
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
        refusal_ = *refusal;
        disconnect(now.s);
    } else if (const auto* lesson = std::get_if<Lesson>(&message)) {
        lesson_ = *lesson;
        welcome();
    } else if (const auto* overview = std::get_if<wire::Overview>(&message)) {
        return take(*overview, now);
    } else if (const auto* reply = std::get_if<sync::TimeReply>(&message)) {
        clock_.receive(*reply, now);
    } else if (const auto* change = std::get_if<wire::RosterChange>(&message)) {
        cars_.apply(*change);
        std::erase_if(reports_,
                      [&](const auto& report) { return std::ranges::count(change->left, report.first) > 0; });
    } else if (const auto* report = std::get_if<LearnerReport>(&message);
               report && fits(report->status, content_->site)) {
        reports_[report->id] = *report;
    } else if (const auto* links = std::get_if<wire::Links>(&message)) {
        links_ = links->reports;
    } else if (const auto* done = std::get_if<OrderDone>(&message)) {
        if (!std::exchange(answer_unwanted_, false)) {
            answers_.push_back(*done);
        }
    } else {
        return false;
    }
    return true;
}

void Console::welcome() {
    if (std::exchange(line_, Line::welcomed) == Line::welcomed) {
        return;
    }
    ever_welcomed_ = true;
    refusal_.reset();
    cars_.restart();
    traffic_.restart();
    reports_.clear();
    links_.clear();
    answer_unwanted_ = ridden_ != 0 && send(Order{ridden_, order::Ride{}});
}

bool Console::take(const wire::Overview& overview, sync::MachineTime now) {
    const std::optional<wire::Ride> before = std::exchange(ride_, std::nullopt);
    if (overview.ride && overview.ride->driver == ridden_) {
        ride_ = overview.ride;
        steering_ = ride_->car.controls.steering;
        ride_->car.controls.steering = before ? before->car.controls.steering : steering_;
    }
    // Until the clock is locked, nobody can say how old a car's state is.
    const sync::SimTime time = clock_.now(now);
    return !clock_.locked() || (cars_.read(overview.cars, time) && traffic_.read(overview.traffic, time));
}

void Console::advance(double now_s) {
    if (line_ != Line::closed) {
        if (const std::optional<sync::TimeRequest> request = clock_.poll({now_s})) {
            send(*request);
        }
    }
    acknowledge({now_s});
    if (clock_.locked()) {
        const sync::SimTime time = clock_.now({now_s});
        ease_wheel(time - std::exchange(drawn_at_, time));
        cars_.draw(time);
        traffic_.draw(time);
    }
}

void Console::acknowledge(sync::MachineTime now) {
    if (line_ == Line::welcomed && std::abs(now - acknowledged_at_) >= acknowledge_every_s) {
        acknowledged_at_ = now;
        send(wire::Seen{cars_.receipt().seen});
    }
}

void Console::ease_wheel(double elapsed_s) {
    if (ride_) {
        std::int16_t& drawn = ride_->car.controls.steering;
        const double share = std::clamp(elapsed_s / wheel_easing_s, 0.0, 1.0);
        drawn = static_cast<std::int16_t>(steering_ - static_cast<int>((steering_ - drawn) * (1.0 - share)));
    }
}

bool Console::give(const Order& order) {
    if (line_ != Line::welcomed || !send(order)) {
        return false;
    }
    if (std::holds_alternative<order::Ride>(order.what)) {
        ridden_ = order.to;
        ride_.reset();
    }
    return true;
}

bool Console::send(const wire::ClientMessage& message) {
    Bytes bytes = wire::encode(message);
    if (bytes.empty()) {
        return false;
    }
    outbound_.push_back(std::move(bytes));
    return true;
}

std::vector<Bytes> Console::take_messages() {
    return std::exchange(outbound_, {});
}

std::vector<OrderDone> Console::take_answers() {
    return std::exchange(answers_, {});
}

Phase Console::phase() const {
    if (line_ == Line::welcomed) {
        return Phase::driving;
    }
    if (line_ == Line::closed && refusal_ && !worth_reconnecting(refusal_->code)) {
        return Phase::refused;
    }
    if (ever_welcomed_) {
        return Phase::reconnecting;
    }
    return line_ == Line::closed ? Phase::offline : Phase::joining;
}

std::vector<Console::Learner> Console::learners() const {
    std::vector<Learner> learners;
    for (const RosterEntry& entry : cars_.roster()) {
        const auto report = reports_.find(entry.id);
        if (report == reports_.end()) {
            continue;
        }
        const auto link = std::ranges::find(links_, entry.id, &LinkReport::id);
        learners.push_back({entry, report->second.status, report->second.tally,
                            link == links_.end() ? LinkReport{entry.id} : *link});
    }
    return learners;
}

}  // namespace lukao
