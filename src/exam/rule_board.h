#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lukao/exam/rule_watch.h"

namespace lukao {

/// The rules of one attempt. Nearly all are far from broken at any tick, so each is looked at only once the
/// condition that last cleared it has come to hold.
class RuleBoard {
public:
    struct Watch {
        RuleWatch watch;
        std::optional<std::size_t> ongoing_fault;
    };

    void add(const Rule& rule);

    /// Calls `update` on each rule that has an episode or could begin one now, in the book's order.
    template <class Update>
    void for_each_in_play(const Readings& readings, std::optional<ItemKind> kind, Update update) {
        if (!sorted_ || kind != kind_) {
            sort_for(kind);
        }
        for (Gate& gate : gates_) {
            if (gate.open || readings.is_within(gate.reading, gate.least, gate.most)) {
                update(watches_[gate.watch]);
                gate = gate_for(gate.watch, readings);
            }
        }
    }

private:
    struct Gate {
        std::uint32_t watch = 0;
        bool open = true;
        Reading reading{};
        double least = 0.0;
        double most = 0.0;
    };

    void sort_for(std::optional<ItemKind> kind);
    Gate gate_for(std::uint32_t watch, const Readings& readings) const;

    std::vector<Watch> watches_;
    std::vector<Gate> gates_;  ///< For the rules that hold in `kind_`, or had an episode as it began.
    std::optional<ItemKind> kind_;
    bool sorted_ = false;
};

}  // namespace lukao
