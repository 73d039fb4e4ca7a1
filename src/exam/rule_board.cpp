#include "lukao/exam/rule_board.h"

#include <algorithm>
#include <limits>

namespace lukao {

void RuleBoard::add(const Rule& rule) {
    watches_.push_back({RuleWatch(rule), std::nullopt});
    gates_.reserve(watches_.capacity());
}

void RuleBoard::sort_for(std::optional<ItemKind> kind) {
    sorted_ = true;
    kind_ = kind;
    gates_.clear();
    for (std::uint32_t index = 0; index < watches_.size(); ++index) {
        const RuleWatch& watch = watches_[index].watch;
        if (watch.worst() != nullptr || watch.rule().holds_in(kind)) {
            gates_.push_back({index});
        }
    }
}

RuleBoard::Gate RuleBoard::gate_for(std::uint32_t watch, const Readings& readings) const {
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    const RuleWatch& rule_watch = watches_[watch].watch;
    const std::vector<Comparison>& conditions = rule_watch.rule().when;
    const auto unmet =
        std::ranges::find_if(conditions, [&](const auto& each) { return !each.holds(readings); });
    if (rule_watch.worst() != nullptr || unmet == conditions.end()) {
        return {watch};
    }
    return {watch, false, unmet->reading, unmet->above.value_or(-unbounded),
            unmet->up_to.value_or(unbounded)};
}

}  // namespace lukao
