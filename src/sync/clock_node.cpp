#include "lukao/sync/clock_node.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lukao::sync {
namespace {

constexpr double announcements_per_timeout = 8.0;
/// Each place in the succession waits this share of the timeout longer than the one before.
constexpr double succession_stagger = 0.15;
/// A node's timers count no more than this between calls, so that a jump in its clock cannot set them off.
constexpr double longest_timer_step_s = 0.25;
constexpr double utc_lifetime_s = 60.0;
/// Groups whose times differ by more than this were founded apart.
constexpr double separate_timeline_s = 2.0;
/// Followers hear of a change in the standard's rate a second late, so it comes in steps of about this size.
constexpr double gentle_rate_change = 25e-6;
/// A rate that is less certain than this says too little to count.
constexpr double max_report_deviation = 25e-6;
/// How fast confidence in the last base's time decays, beyond what its estimate says.
constexpr double coasting_doubt = 20e-6;
constexpr double longest_coast_s = 30.0;
/// One count may be swayed by a node that is briefly out, so the base steps down only after losing this many.
constexpr int counts_to_lose = 5;

}  // namespace

ClockNode::ClockNode(NodeId id, const NodeSettings& settings)
    : id_(id), settings_(settings), tracker_(settings.clock) {}

std::vector<ClockNode::Outgoing> ClockNode::poll(MachineTime now) {
    advance(now);
    if (utc_ && std::abs(now - utc_->at) > utc_lifetime_s) {
        utc_.reset();
    }
    const double patience_s = settings_.timeout_s * (1.0 + succession_stagger * rank());
    const bool base_is_silent = !is_base() && silence_s_ > patience_s;
    const bool outranks_base = utc_ && reign_ && !reign_->tied_to_utc;
    const bool has_lost_utc = is_base() && !utc_ && reign_->tied_to_utc;
    if (base_is_silent || outranks_base || has_lost_utc) {
        claim();
    }

    std::vector<Outgoing> outgoing;
    if (is_base()) {
        lead(outgoing);
    } else if (reign_) {
        follow(outgoing);
    }
    return outgoing;
}

std::vector<ClockNode::Outgoing> ClockNode::receive(const NodeMessage& message, MachineTime now) {
    advance(now);
    if (message.from == id_) {
        return {};
    }
    if (yields_to(message)) {
        adopt(message.reign);
    }
    if (message.reign != reign_) {
        return {};
    }

    if (is_base()) {
        if (const auto* request = std::get_if<NodeMessage::Request>(&message.body)) {
            return {address(message.from, NodeMessage::Reply{request->asked, now.s, clock_.rate()})};
        }
        if (const auto* report = std::get_if<NodeMessage::Report>(&message.body)) {
            take_report(message.from, *report);
        }
    } else if (message.from == reign_->base && message.time) {
        silence_s_ = 0.0;
        if (const auto* announcement = std::get_if<NodeMessage::Announcement>(&message.body)) {
            succession_ = announcement->succession;
        } else if (const auto* reply = std::get_if<NodeMessage::Reply>(&message.body)) {
            take_reply(*reply, *message.time);
        }
    }
    return {};
}

void ClockNode::tie_to_utc(MachineTime at, NaturalTime utc, double rate) {
    utc_ = {at, utc, rate};
}

std::optional<SimTime> ClockNode::now(MachineTime now) {
    advance(now);
    return clock_.started() ? std::optional(clock_.time()) : std::nullopt;
}

double ClockNode::rate() const {
    return clock_.rate();
}

const std::optional<Reign>& ClockNode::reign() const {
    return reign_;
}

bool ClockNode::is_base() const {
    return reign_ && reign_->base == id_;
}

void ClockNode::advance(MachineTime now) {
    if (!clock_.advance(now)) {
        tracker_.note_jump(now);
        steered_by_.reset();
        utc_.reset();
    }
    const double elapsed_s = std::clamp(now - machine_.value_or(now), 0.0, longest_timer_step_s);
    silence_s_ += elapsed_s;
    until_announcement_s_ -= elapsed_s;
    until_count_s_ -= elapsed_s;
    machine_ = now;
}

bool ClockNode::yields_to(const NodeMessage& message) const {
    const bool cannot_serve = message.reign.base == id_ && !clock_.started();
    if (!message.time || message.reign == reign_ || cannot_serve) {
        return false;
    }
    if (!reign_) {
        return true;
    }
    // When two groups meet, the later time wins, since the other group can step forwards to it.
    const double lead_s = *message.time - standard_time();
    const bool utc_decides = reign_->tied_to_utc || message.reign.tied_to_utc;
    if (clock_.started() && !utc_decides && std::abs(lead_s) > separate_timeline_s) {
        return lead_s > 0.0;
    }
    return message.reign.outranks(*reign_);
}

void ClockNode::adopt(const Reign& reign) {
    if (!reign_ || reign.base != reign_->base) {
        tracker_ = Tracker(settings_.clock);
        is_coasting_ = true;
        // A base's time is right by definition, so doubt in it starts only now.
        if (is_base() && steered_by_) {
            steered_by_->at = *machine_;
        }
        members_.clear();
        // Those who were in the succession are awaited, so that the first few to report do not decide alone.
        for (const NodeId node : succession_) {
            if (reign.base == id_ && node != id_) {
                members_.push_back({{node, std::nullopt}, *machine_});
            }
        }
        std::erase(succession_, reign.base);
    }
    reign_ = reign;
    silence_s_ = 0.0;
    until_announcement_s_ = 0.0;
    until_count_s_ = settings_.report_period_s;
    counts_ = 0;
    counts_lost_ = 0;
}

void ClockNode::claim() {
    adopt({reign_ ? reign_->term + 1 : 1, utc_.has_value(), rank(), id_});
    if (!clock_.started() && !utc_) {
        clock_.steer(*machine_, SimTime{machine_->s}, 0.0);
    }
}

std::uint32_t ClockNode::rank() const {
    // Nodes that the base has not listed come last, and spread themselves out as best they can.
    const auto place = std::ranges::find(succession_, id_);
    return static_cast<std::uint32_t>(place - succession_.begin()) +
           (place == succession_.end() ? id_ % 4 : 0);
}

void ClockNode::lead(std::vector<Outgoing>& outgoing) {
    if (utc_) {
        clock_.steer(utc_->at, SimTime{utc_->time.s}, utc_->rate);
    }
    if (until_count_s_ <= 0.0) {
        until_count_s_ = settings_.report_period_s;
        count_reports();
    }
    // After a handover this is the old base's last word, and names the new one.
    if (until_announcement_s_ <= 0.0) {
        until_announcement_s_ = settings_.timeout_s / announcements_per_timeout;
        outgoing.push_back(address(std::nullopt, NodeMessage::Announcement{succession_}));
    }
}

void ClockNode::count_reports() {
    std::erase_if(members_, [&](const Member& member) {
        return std::abs(*machine_ - member.heard) > 3.0 * settings_.report_period_s;
    });
    std::vector<Ballot> ballots{{id_, RateReport{}}};
    for (const Member& member : members_) {
        ballots.push_back(member.ballot);
    }
    // A new base gives everyone time to measure a long interval on it.
    const bool is_early = ++counts_ * settings_.report_period_s < 3.0 * settings_.long_interval_s;
    const bool all_in =
        std::ranges::all_of(ballots, [](const Ballot& ballot) { return ballot.report.has_value(); });
    const std::optional<Tally> result = tally(ballots, id_);
    if (!result || (is_early && !all_in)) {
        return;
    }
    succession_ = result->ranking;
    if (!utc_) {
        const double gap = result->mean_rate - clock_.rate();
        const double limit = std::max(gentle_rate_change, std::abs(gap) - 4.0 * gentle_rate_change);
        clock_.steer(*machine_, standard_time(), clock_.rate() + std::clamp(gap, -limit, limit));
        counts_lost_ = result->base != id_ ? counts_lost_ + 1 : 0;
        if (counts_lost_ >= counts_to_lose) {
            adopt({reign_->term + 1, false, 0, result->base});
        }
    }
    std::erase(succession_, reign_->base);
}

void ClockNode::follow(std::vector<Outgoing>& outgoing) {
    if (tracker_.should_ask(*machine_)) {
        outgoing.push_back(address(reign_->base, NodeMessage::Request{*machine_}));
    }
    if (clock_.started() && is_report_due()) {
        const OffsetEstimate& estimate = tracker_.estimate();
        NodeMessage::Report report;
        if (tracker_.locked() && tracker_.span_s() >= settings_.long_interval_s &&
            estimate.rate_deviation <= max_report_deviation) {
            report.rate = {1.0 / (1.0 + estimate.rate) - 1.0, estimate.rate_deviation};
        }
        outgoing.push_back(address(reign_->base, report));
    }
}

bool ClockNode::is_report_due() {
    // The nodes share out the period in order of id, so that reports do not reach the base together.
    const auto earlier = std::ranges::count_if(succession_, [&](NodeId node) { return node < id_; });
    const double slot = static_cast<double>(earlier) / static_cast<double>(succession_.size() + 1);
    const double round = std::floor(clock_.time().s / settings_.report_period_s - slot);
    return std::exchange(last_report_round_, round) < round;
}

void ClockNode::take_reply(const NodeMessage::Reply& reply, SimTime standard) {
    const MachineTime now = *machine_;
    if (!tracker_.add({reply.asked, reply.oscillator_s, reply.oscillator_s, now}) || !tracker_.locked()) {
        return;
    }
    const OffsetEstimate& estimate = tracker_.estimate();
    const SimTime target =
        standard + (now.s + estimate.offset_at(now) - reply.oscillator_s) * (1.0 + reply.rate);

    if (!is_better_coasting(estimate, target)) {
        steered_by_ = estimate;
        is_coasting_ = false;
        clock_.steer(now, target, (1.0 + estimate.rate) * (1.0 + reply.rate) - 1.0);
    }
}

/// Under a new base, the time carried over from the last is better than the first few exchanges, and far
/// better than any that were made during a stall.
bool ClockNode::is_better_coasting(const OffsetEstimate& estimate, SimTime target) const {
    const double coasted_s = steered_by_ ? *machine_ - steered_by_->at : longest_coast_s;
    if (!is_coasting_ || coasted_s >= longest_coast_s) {
        return false;
    }
    const MachineTime soon = *machine_ + settings_.clock.max_interval_s;
    const double old_doubt_s = steered_by_->deviation_at(soon) + coasting_doubt * coasted_s;
    const double queued_s =
        std::max(estimate.least_round_trip_s - 1.5 * steered_by_->least_round_trip_s, 0.0);
    // A handful of exchanges often agree by luck, and so understate their doubt.
    const double new_doubt_s = 3.0 * estimate.deviation_at(soon) + queued_s / 2.0;
    return new_doubt_s > old_doubt_s &&
           std::abs(target - standard_time()) < 4.0 * (old_doubt_s + new_doubt_s);
}

void ClockNode::take_report(NodeId from, const NodeMessage::Report& report) {
    std::erase_if(members_, [&](const Member& member) { return member.ballot.node == from; });
    if (members_.size() + 1 < max_nodes) {
        members_.push_back({{from, report.rate}, *machine_});
        if (succession_.size() + 1 < max_nodes && std::ranges::find(succession_, from) == succession_.end()) {
            succession_.push_back(from);
        }
    }
}

SimTime ClockNode::standard_time() const {
    return clock_.time() + clock_.lag_s();
}

ClockNode::Outgoing ClockNode::address(std::optional<NodeId> to, NodeMessage::Body body) const {
    const auto time = clock_.started() ? std::optional(standard_time()) : std::nullopt;
    return {to, {id_, *reign_, time, std::move(body)}};
}

}  // namespace lukao::sync
