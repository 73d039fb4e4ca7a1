#pragma once

#include "lukao/exam/programme.h"

namespace lukao {

/// Watches one rule through one attempt.
class RuleWatch {
public:
    explicit RuleWatch(const Rule& rule) : rule_(&rule) {}

    /// Returns a fault at the tick in which it is to be charged.
    std::optional<Fault> update(const Observation& now, const Readings& readings, const Scope& scope);

    /// The worst seen since the conditions began to hold, while they still do.
    const Evidence* worst() const {
        return episode_ ? &episode_->worst : nullptr;
    }

    const Rule& rule() const {
        return *rule_;
    }

private:
    struct Episode {
        double from_s = 0.0;
        double to_s = 0.0;
        std::optional<double> broken_s;  ///< When the conditions had held for long enough.
        Evidence worst;
    };

    std::optional<Evidence> find_evidence(const Observation& now, const Readings& readings,
                                          const Scope& scope) const;
    Fault fault() const;

    const Rule* rule_;
    std::optional<Episode> episode_;
};

}  // namespace lukao
