#pragma once

#include <vector>

#include "lukao/data/result.h"
#include "lukao/math/vec.h"
#include "lukao/sync/election.h"
#include "lukao/sync/link.h"

namespace lukao::lab {

/// Clocks within 100 ppm of true, and up to an hour apart, start together. The base is killed halfway
/// through.
struct ElectionTrial {
    int nodes = 16;
    sync::LinkSettings link;
    /// At least 70 s.
    double duration_s = 180.0;
};

struct ElectionScore {
    struct Accession {
        double time_s = 0.0;
        sync::NodeId base = 0;
        double drift = 0.0;
    };

    /// Between the earliest node and the latest, at any moment after the first 30 s.
    double max_disagreement_s = 0.0;
    /// From the base's death until all follow one new base.
    double failover_s = 0.0;
    int backward_steps = 0;
    /// Just before the death: the mean of all the oscillators' drifts, and the drift of standard time.
    double mean_drift = 0.0;
    double standard_drift = 0.0;
    double death_s = 0.0;
    /// Each base that all the nodes came to agree on.
    std::vector<Accession> accessions;
    /// Time and disagreement, four times a second.
    std::vector<Vec2> disagreements_s;
};

/// Fails if the link lets too little through for the nodes to agree.
Result<ElectionScore> score_election(const ElectionTrial& trial);

}  // namespace lukao::lab
