#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "lukao/school/class_progress.h"
#include "lukao/school/digest.h"

namespace lukao {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::Pair;

json visit_of(const std::string& kind, double from_s, bool completed) {
    return {{"kind", kind}, {"from_s", from_s}, {"to_s", from_s + 10}, {"completed", completed}};
}

json fault_of(const std::string& rule, int points, double time_s) {
    return {{"rule", rule}, {"points", points}, {"t_s", time_s}, {"title", {{"zh", "压线"}, {"en", rule}}}};
}

TEST(Digest, JudgesEachItemOfAMockTestByItsOwnFaults) {
    const json sheet{{"item", nullptr},
                     {"outcome", "failed"},
                     {"pass_score", 80},
                     {"plans", {{{"plans", 1}}}},
                     {"items",
                      {visit_of("bay", 0, true), visit_of("parallel", 20, true), visit_of("hill", 40, true),
                       visit_of("s-curve", 60, false), visit_of("right-angle", 80, false)}},
                     {"faults",
                      {fault_of("stall", 10, 15), fault_of("stall", 20, 25), fault_of("rolled", 100, 50),
                       fault_of("line", 5, 70)}}};
    const SheetDigest digest = digest_of(sheet.dump());
    EXPECT_EQ(digest.items, "+bay +parallel -hill -s-curve ");
    EXPECT_EQ(digest.faults, "stall stall rolled line ");
    EXPECT_EQ(digest.titles.at("line"), (Text{"压线", "line"}));
}

TEST(Digest, GivesAPractisedItemItsAttemptsOutcome) {
    const json sheet{{"item", "bay"}, {"outcome", "failed"}, {"faults", {fault_of("belt", 100, 0)}}};
    EXPECT_EQ(digest_of(sheet.dump()).items, "-bay ");
    EXPECT_EQ(digest_of("{").items, "");
}

/// Oldest first, with P for a pass.
bool ready_after(std::string_view tests, ReadyRule readiness = {}) {
    RecentWork work;
    for (const char test : tests) {
        work.tests.insert(work.tests.begin(), test == 'P');
    }
    return standing_of(work, readiness).ready;
}

TEST(Readiness, IsFourOfTheLastFiveMockTests) {
    EXPECT_FALSE(ready_after(""));
    EXPECT_FALSE(ready_after("PPP"));
    EXPECT_TRUE(ready_after("PPPP"));
    EXPECT_TRUE(ready_after("---PP-PP"));
    EXPECT_FALSE(ready_after("PPPPP-P-"));
    EXPECT_TRUE(ready_after("--PP", {2, 2}));
}

TEST(ItemTally, FindsTheWeakestItem) {
    ItemTally tally;
    tally.add(ScoredAttempt{.items = "+bay +parallel "});
    EXPECT_EQ(tally.weakest(), std::nullopt);

    tally.add(ScoredAttempt{.items = "-hill "});
    EXPECT_EQ(tally.weakest(), ItemKind::hill);

    for (int count = 0; count < 9; ++count) {
        tally.add(ScoredAttempt{.items = "-bay "});
    }
    EXPECT_EQ(tally.weakest(), ItemKind::bay);
    EXPECT_EQ(tally.counts.at(ItemKind::bay), (PassCount{10, 1}));
}

TEST(FaultTally, FindsTheCommonestFaults) {
    FaultTally tally;
    tally.add({.attempts = {{.faults = "stall rolled line "}, {.faults = "line line "}}});
    EXPECT_THAT(tally.commonest(2), ElementsAre(Pair("line", 3), Pair("rolled", 1)));
}

TEST(ClassProgress, AveragesScoresByTheReadersDays) {
    ClassProgress progress({}, std::chrono::hours(8));
    progress.add({}, [](Subject subject) {
        const RecentWork work{{{"2026-03-01T01:00:00Z", true, true, 100},
                               {"2026-02-28T16:00:00Z", true, true, 85},
                               {"2026-02-28T15:59:59Z", true, false, 0}}};
        return subject == Subject::yard ? work : RecentWork();
    });
    const std::chrono::local_days first_of_march(std::chrono::year(2026) / 3 / 1);
    const auto& days = progress.subjects.at(Subject::yard).days;
    ASSERT_EQ(days.size(), 2U);
    EXPECT_EQ(days.at({first_of_march - std::chrono::days(1), true}).mean(), 0);
    EXPECT_EQ(days.at({first_of_march, true}).mean(), 93);
    EXPECT_TRUE(progress.subjects.at(Subject::road).days.empty());
}

}  // namespace
}  // namespace lukao
