#pragma once

#include <vector>

#include "lukao/exam/examiner.h"

namespace lukao {

struct Judgement {
    Marks marks;
    std::vector<const Rule*>
        not_judged;  ///< Rules of this item and class that need a sensor which the log lacks.
};

/// Scores a log from `read_drive_log` as one item of standard size, lying in the log's own coordinates.
Judgement judge_log(std::vector<Observation> log, ItemKind kind, const CarSpec& car, const RuleBook& rules);

}  // namespace lukao
