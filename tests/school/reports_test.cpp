#include "lukao/school/reports.h"

#include <gmock/gmock.h>

#include "lukao/school/roster.h"
#include "lukao/school/spreadsheet.h"

namespace lukao {
namespace {

using testing::EndsWith;
using testing::StartsWith;

ClassProgress class_of_two() {
    ClassProgress progress({1, 2}, {});
    progress.add({.login = "007", .name = "李雷", .licence = LicenceClass::c1}, [](Subject subject) {
        const RecentWork work{{{"2026-12-31T18:00:00Z", true, false, 0, "-bay "},
                               {"2026-12-30T00:00:00Z", true, true, 100, "+bay +hill "}},
                              {false, true}};
        return subject == Subject::yard ? work : RecentWork();
    });
    progress.add({.login = "110101199003071234", .name = "=A1;\"x\""}, [](Subject) { return RecentWork(); });
    return progress;
}

TEST(Spreadsheet, KeepsTextAsText) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"李雷", "\"李雷\""},  {"a,\"b\";=c", R"("a,""b"";=c")"},
        {"=1+1", "\"'=1+1\""}, {"+86", "\"'+86\""},
        {"-2", "\"'-2\""},     {"@SUM(A1)", "\"'@SUM(A1)\""},
        {"\t=1", "\"'\t=1\""}, {"＝1", "\"'＝1\""},
        {"007", "\"007\t\""},  {"3-1", "\"3-1\t\""},
    };
    for (const auto& [text, cell] : cases) {
        EXPECT_EQ(Spreadsheet().text(text).bytes(), "\xEF\xBB\xBF" + cell);
    }
}

TEST(ClassReport, HasARowForEachLearnerInTheReadersLanguageAndTime) {
    const std::string english = class_report(class_of_two(), {Language::en, std::chrono::hours(8)});
    EXPECT_THAT(english, StartsWith("\uFEFF\"Name\",\"Login\",\"Licence class\",\"Subject 2: ready\","));
    EXPECT_THAT(
        english,
        EndsWith("\"Reverse into bay: pass rate\",\"Hill stop and start: pass rate\"\r\n"
                 "\"李雷\",\"007\t\",\"C1\",\"Yes\",1,2,\"Reverse into bay\",2027-01-01 02:00:00,"
                 "\"No\",0,0,\"\",,50%,100%\r\n"
                 "\"'=A1;\"\"x\"\"\",\"110101199003071234\t\",\"\",\"No\",0,0,\"\",,\"No\",0,0,\"\",,,\r\n"));
    EXPECT_THAT(class_report(class_of_two(), {}),
                StartsWith("\uFEFF\"姓名\",\"登录名\",\"车型\",\"科目二可约考\","));
}

TEST(ClassReport, ReadsBackAsARoster) {
    for (const Language language : {Language::zh, Language::en}) {
        const RosterFile roster = read_roster(class_report(class_of_two(), {language}));
        ASSERT_TRUE(roster.sound());
        EXPECT_EQ(roster.rows.at(0).number, "007");
        EXPECT_EQ(roster.rows.at(0).licence, LicenceClass::c1);
        EXPECT_EQ(roster.rows.at(1).name, "=A1;\"x\"");
    }
}

TEST(HistoryReport, ScoresOnlyWhatWasFinished) {
    const std::vector<AttemptSummary> attempts{{.id = "a",
                                                .finished_at = "2026-03-01T08:30:00Z",
                                                .name = "@Ann",
                                                .outcome = Outcome::passed,
                                                .score = 90},
                                               {.id = "b",
                                                .finished_at = "2026-03-01T00:30:00Z",
                                                .name = "Ann",
                                                .item = ItemKind::bay,
                                                .score = 100}};
    EXPECT_THAT(
        history_report(attempts, {Language::en, std::chrono::hours(-1)}),
        EndsWith("2026-03-01 07:30:00,\"'@Ann\",\"C2\",\"Subject 2\",\"Mock test\",\"Passed\",90,\"a\"\r\n"
                 "2026-02-28 23:30:00,\"Ann\",\"C2\",\"Subject 2\",\"Reverse into bay\",\"Not finished\",,"
                 "\"b\"\r\n"));
}

}  // namespace
}  // namespace lukao
