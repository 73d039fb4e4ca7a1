#include "lukao/lab/election_trial.h"

#include <algorithm>

#include "lukao/lab/clock_trial.h"
#include "lukao/lab/node_group.h"
#include "lukao/lab/statistics.h"

namespace lukao::lab {

Result<ElectionScore> score_election(const ElectionTrial& trial) {
    Random random(trial.link.seed);
    std::vector<Oscillator> oscillators(trial.nodes);
    Mean drift;
    for (Oscillator& oscillator : oscillators) {
        oscillator.origin_s = random.uniform(0.0, 3600.0);
        oscillator.drift = random.uniform(-100e-6, 100e-6);
        drift.add(oscillator.drift);
    }

    NodeGroup group(oscillators, trial.link);
    ElectionScore score{.mean_drift = drift.value()};
    for (int step = 0; group.true_s() < trial.duration_s; ++step) {
        group.step();
        const double now_s = group.true_s();
        const std::optional<double> disagreement_s = group.disagreement_s();
        if (now_s >= settling_s) {
            if (!disagreement_s) {
                return bad_input("too little crosses this link: some nodes have no time after {:g} s", now_s);
            }
            score.max_disagreement_s = std::max(score.max_disagreement_s, *disagreement_s);
        }
        if (disagreement_s && step % 25 == 0) {
            score.disagreements_s.emplace_back(now_s, *disagreement_s);
        }

        const std::optional<sync::NodeId> base = group.agreed_base();
        if (!base) {
            continue;
        }
        if (score.accessions.empty() || score.accessions.back().base != *base) {
            score.accessions.push_back({now_s, *base, oscillators[*base].drift});
        }
        if (score.death_s > 0.0 && score.failover_s == 0.0) {
            score.failover_s = now_s - score.death_s;
        } else if (score.death_s == 0.0 && now_s >= trial.duration_s / 2.0) {
            NodeGroup::Member& victim = group.members()[*base];
            score.standard_drift = (1.0 + victim.oscillator.drift) * (1.0 + victim.node.rate()) - 1.0;
            score.death_s = now_s;
            victim.running = false;
        }
    }
    if (score.failover_s == 0.0) {
        return bad_input("too little crosses this link: the nodes do not agree on a base within {:g} s",
                         trial.duration_s);
    }
    score.backward_steps = group.backward_steps();
    return score;
}

}  // namespace lukao::lab
