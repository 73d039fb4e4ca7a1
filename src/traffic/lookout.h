#pragma once

#include <span>
#include <vector>

#include "lukao/traffic/scene.h"

namespace lukao::traffic {

/// Works out from sightings where learners are and what they mean to do, and enters them on the lanes.
/// That is enough for courtesy. Keeping off them is left to their outlines, which need no lane.
class Lookout {
public:
    Lookout();

    /// After the vehicles have been entered.
    void observe(Scene& scene, std::span<const Sighting> sightings);

private:
    Learner recognise(const Sighting& sighting) const;
    void enter(Scene& scene, Learner& learner);

    std::vector<Learner> before_;
    std::vector<LanePlace> places_;
};

}  // namespace lukao::traffic
