#include "lukao/exam/rule_watch.h"

#include <algorithm>

#include "lukao/exam/yard/line_contact.h"

namespace lukao {
namespace {

const Comparison& evidence_bounds(const Rule& rule) {
    return *std::ranges::find(rule.when, *rule.evidence, &Comparison::reading);
}

Evidence measured(const Spot& where, double amount, double limit, std::string_view unit) {
    const double shown_limit = where.excess_over.value_or(limit);
    return {.car = where.car,
            .point = where.point,
            .part = where.part,
            .line = where.line != nullptr ? *where.line : Text{},
            .over_line = where.over_line,
            .amount = amount + where.excess_over.value_or(0.0),
            .limit = shown_limit > 0.0 ? std::optional(shown_limit) : std::nullopt,
            .unit = std::string(unit)};
}

}  // namespace

std::optional<Fault> RuleWatch::update(const Observation& now, const Readings& readings, const Scope& scope) {
    std::optional<Evidence> evidence = find_evidence(now, readings, scope);
    if (!evidence) {
        if (!episode_ || now.time_s - episode_->to_s < rule_->rearm_s) {
            return std::nullopt;
        }
        const bool due = episode_->broken_s && rule_->afterwards && all_hold(*rule_->afterwards, readings);
        std::optional<Fault> charged = due ? std::optional(fault()) : std::nullopt;
        episode_.reset();
        return charged;
    }

    if (!episode_) {
        episode_ = Episode{now.time_s, now.time_s, std::nullopt, *evidence};
    }
    episode_->to_s = now.time_s;
    const bool less_is_worse = rule_->evidence && !evidence_bounds(*rule_).above;
    if (less_is_worse ? evidence->amount < episode_->worst.amount
                      : evidence->amount > episode_->worst.amount) {
        episode_->worst = std::move(*evidence);
    }
    const bool long_enough = rule_->for_s == 0.0 || now.time_s - episode_->from_s > rule_->for_s;
    if (episode_->broken_s || !long_enough) {
        return std::nullopt;
    }
    episode_->broken_s = now.time_s;
    return rule_->afterwards ? std::nullopt : std::optional(fault());
}

std::optional<Evidence> RuleWatch::find_evidence(const Observation& now, const Readings& readings,
                                                 const Scope& scope) const {
    const Rule& rule = *rule_;
    if (!all_hold(rule.when, readings) || !rule.holds_in(scope.kind) || !rule.marks(scope.question)) {
        return std::nullopt;
    }
    if (rule.touches) {
        const auto contact = scope.yard ? line_contact(*rule.touches, *scope.yard) : std::nullopt;
        if (!contact) {
            return std::nullopt;
        }
        return measured(contact->spot, contact->amount_m, rule.touches->tolerance_m, "m");
    }

    const Spot here{now.pose, now.pose.position};
    if (rule.evidence) {
        const Reading reading = *rule.evidence;
        const Spot* where = readings.spot(reading);
        const Comparison& bounds = evidence_bounds(rule);
        const double limit = bounds.above ? *bounds.above : *bounds.up_to;
        return measured(where != nullptr ? *where : here, *readings.value(reading), limit, unit_of(reading));
    }
    if (rule.for_s > 0.0) {
        return measured(here, episode_ ? now.time_s - episode_->from_s : 0.0, rule.for_s, "s");
    }
    return Evidence{here.car, here.point};
}

Fault RuleWatch::fault() const {
    return {rule_->id,           rule_->clause, rule_->points,  rule_->title,
            *episode_->broken_s, std::nullopt,  episode_->worst};
}

}  // namespace lukao
