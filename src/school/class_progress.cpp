#include "lukao/school/class_progress.h"

#include "lukao/school/local_time.h"

namespace lukao {

ClassProgress::ClassProgress(ReadyRule readiness, std::chrono::minutes utc_offset)
    : subjects{{Subject::yard, {}}, {Subject::road, {}}}, readiness_(readiness), utc_offset_(utc_offset) {}

void ClassProgress::add(const Account& learner, const std::function<RecentWork(Subject)>& work_in) {
    LearnerStanding& row = learners.emplace_back(LearnerStanding{learner});
    for (auto& [subject, together] : subjects) {
        const RecentWork work = work_in(subject);
        row.subjects[subject] = standing_of(work, readiness_);
        together.items.add(row.subjects[subject].items);
        together.faults.add(work);
        for (const ScoredAttempt& attempt : work.attempts) {
            const auto time =
                local_time_of(attempt.finished_at, utc_offset_).value_or(std::chrono::local_seconds());
            ScoreSum& sum = together.days[{std::chrono::floor<std::chrono::days>(time), attempt.test}];
            sum.points += attempt.score;
            ++sum.attempts;
        }
    }
}

}  // namespace lukao
