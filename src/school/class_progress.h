#pragma once

#include <chrono>
#include <compare>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "lukao/school/progress.h"

namespace lukao {

struct LearnerStanding {
    Account learner;
    std::map<Subject, Standing> subjects;
};

/// How each learner of a class stands, and what their work adds up to.
class ClassProgress {
public:
    /// Mock tests and practice are averaged apart.
    struct Occasion {
        std::chrono::local_days day;  ///< On the reader's clock.
        bool test = false;

        auto operator<=>(const Occasion&) const = default;
    };

    struct ScoreSum {
        int points = 0;
        int attempts = 0;

        int mean() const {
            return (points + (attempts / 2)) / attempts;
        }
    };

    struct Together {
        ItemTally items;
        FaultTally faults;
        std::map<Occasion, ScoreSum> days;
    };

    ClassProgress(ReadyRule readiness, std::chrono::minutes utc_offset);

    void add(const Account& learner, const std::function<RecentWork(Subject)>& work_in);

    std::vector<LearnerStanding> learners;
    std::map<Subject, Together> subjects;

private:
    ReadyRule readiness_;
    std::chrono::minutes utc_offset_;
};

}  // namespace lukao
