#include "lukao/exam/judge.h"

#include "lukao/exam/reconstruction.h"

namespace lukao {

Judgement judge_log(std::vector<Observation> log, ItemKind kind, const CarSpec& car, const RuleBook& rules) {
    Judgement judgement;
    for (const Rule& rule : rules.rules) {
        const bool blind = rule.needs(Sensor::car) ||
                           (rule.needs(Sensor::indicator) && !log.front().indicator) ||
                           (rule.needs(Sensor::parking_brake) && !log.front().parking_brake);
        if (blind && rule.applies_to(car.licence_class()) && rule.holds_in(kind)) {
            judgement.not_judged.push_back(&rule);
        }
    }

    Site site;
    site.items.push_back(
        make_item(std::string(name_of(kind)), kind, standard_size(kind, car.shape.length_m), Frame()));
    Examiner examiner(rules, car, site, std::vector<std::size_t>{0});
    for (const Observation& tick : reconstruct_drive(std::move(log), rules.thresholds.standing_mps)) {
        examiner.observe(tick);
    }
    examiner.conclude();
    judgement.marks = examiner.marks();
    return judgement;
}

}  // namespace lukao
