#include "lukao/school/reports.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "lukao/school/local_time.h"
#include "lukao/school/spreadsheet.h"

namespace lukao {
namespace {

/// A spreadsheet in one audience's language and time.
class ReportWriter : public Spreadsheet {
public:
    explicit ReportWriter(const Audience& audience) : audience_(audience) {}

    ReportWriter& say(const Text& wording) {
        text(wording.in(audience_.language));
        return *this;
    }

    void time(const std::string& utc) {
        figure(local_text(utc, audience_.utc_offset));
    }

private:
    Audience audience_;
};

Text subject_title(Subject subject) {
    return subject == Subject::yard ? Text{"科目二", "Subject 2"} : Text{"科目三", "Subject 3"};
}

Text outcome_title(Outcome outcome) {
    const std::array<Text, enum_names<Outcome>.size()> titles{
        {{"合格", "Passed"}, {"不合格", "Failed"}, {"未完成", "Not finished"}, {"成绩无效", "Void"}}};
    return titles.at(static_cast<std::size_t>(outcome));
}

Text heading_under(const Text& group, const Text& heading) {
    return {group.zh + heading.zh, group.en + ": " + heading.en};
}

void write_standing_headings(ReportWriter& report, Subject subject) {
    for (const Text& heading :
         {Text{"可约考", "ready"}, Text{"近期模拟考试合格次数", "recent mock tests passed"},
          Text{"近期模拟考试次数", "recent mock tests"}, Text{"最弱项目", "weakest item"},
          Text{"最近练习时间", "last attempt"}}) {
        report.say(heading_under(subject_title(subject), heading));
    }
}

void write_standing(ReportWriter& report, const Standing& standing) {
    const std::optional<ItemKind> weakest = standing.items.weakest();
    report.say(standing.ready ? Text{"是", "Yes"} : Text{"否", "No"});
    report.figure(static_cast<int>(std::count(standing.tests.begin(), standing.tests.end(), true)));
    report.figure(static_cast<int>(standing.tests.size()));
    report.say(weakest ? title_of(*weakest) : Text{});
    report.time(standing.last_at);
}

std::string pass_rate(const LearnerStanding& row, ItemKind kind) {
    const auto& items = row.subjects.at(subject_of(kind)).items.counts;
    const auto found = items.find(kind);
    if (found == items.end()) {
        return {};
    }
    return fmt::format("{}%", std::lround(100.0 * found->second.passed / found->second.tried));
}

}  // namespace

std::string class_report(const ClassProgress& progress, const Audience& audience) {
    ItemTally whole_class;
    for (const auto& [subject, together] : progress.subjects) {
        whole_class.add(together.items);
    }

    ReportWriter report(audience);
    report.say({"姓名", "Name"}).say({"登录名", "Login"}).say({"车型", "Licence class"});
    for (const Subject subject : both_subjects) {
        write_standing_headings(report, subject);
    }
    for (const auto& [kind, count] : whole_class.counts) {
        report.say(heading_under(title_of(kind), {"合格率", "pass rate"}));
    }
    report.end_row();

    for (const LearnerStanding& row : progress.learners) {
        const Account& learner = row.learner;
        report.text(learner.name).text(learner.login).text(learner.licence ? name_of(*learner.licence) : "");
        for (const Subject subject : both_subjects) {
            write_standing(report, row.subjects.at(subject));
        }
        for (const auto& [kind, count] : whole_class.counts) {
            report.figure(pass_rate(row, kind));
        }
        report.end_row();
    }
    return report.bytes();
}

std::string history_report(std::span<const AttemptSummary> attempts, const Audience& audience) {
    ReportWriter report(audience);
    report.say({"时间", "Time"})
        .say({"姓名", "Name"})
        .say({"车型", "Licence class"})
        .say({"科目", "Subject"});
    report.say({"项目", "Item"}).say({"结果", "Result"}).say({"成绩", "Score"}).say({"记录编号", "Attempt"});
    report.end_row();
    for (const AttemptSummary& attempt : attempts) {
        const bool scored = attempt.outcome == Outcome::passed || attempt.outcome == Outcome::failed;
        report.time(attempt.finished_at);
        report.text(attempt.name).text(name_of(attempt.licence_class));
        report.say(subject_title(attempt.subject));
        report.say(attempt.item ? title_of(*attempt.item) : Text{"模拟考试", "Mock test"});
        report.say(outcome_title(attempt.outcome));
        report.figure(scored ? std::to_string(attempt.score) : "").text(attempt.id);
        report.end_row();
    }
    return report.bytes();
}

}  // namespace lukao
