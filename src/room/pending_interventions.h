#pragma once

#include <cstdint>
#include <vector>

#include "lukao/protocol/car_entity.h"
#include "lukao/protocol/intervention.h"

namespace lukao {

/// Interventions that a driver has been told of, and that none of their inputs has acknowledged yet.
class PendingInterventions {
public:
    struct Told {
        Intervention intervention;
        std::uint32_t event = 0;  ///< The seat's event that carries it.
        Tick tick = 0;            ///< The room's, when it was told.
    };

    void add(const Told& told) {
        told_.push_back(told);
    }

    /// Adds to `in_force` those among a seat's first `events`, and forgets them.
    void take(std::uint32_t events, Intervention& in_force) {
        while (!told_.empty() && told_.front().event <= events) {
            in_force.add(told_.front().intervention);
            told_.erase(told_.begin());
        }
    }

    void clear() {
        told_.clear();
    }

    /// Null if there is none.
    const Told* oldest() const {
        return told_.empty() ? nullptr : &told_.front();
    }

    const Told* newest() const {
        return told_.empty() ? nullptr : &told_.back();
    }

private:
    std::vector<Told> told_;
};

}  // namespace lukao
