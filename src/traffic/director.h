#pragma once

#include <vector>

#include "lukao/traffic/act.h"

namespace lukao::traffic {

/// Keeps the stagings that have been asked for, and plays each until it is over or lapses.
class Director {
public:
    /// Replaces any that this learner has asked for at the same place.
    void add(std::uint32_t learner_id, const Staging& staging);
    void direct(Scene& scene);

private:
    void share_actor(Act& act);

    std::vector<Act> acts_;
};

}  // namespace lukao::traffic
