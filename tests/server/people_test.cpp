#include <archive.h>
#include <archive_entry.h>

#include "server/school_fixture.h"

namespace lukao {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// By their paths.
std::map<std::string, std::string> files_in_zip(const std::string& zip) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    archive_read_open_memory(reader.get(), zip.data(), zip.size());
    std::map<std::string, std::string> files;
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        std::string& bytes = files[archive_entry_pathname(entry)];
        bytes.resize(static_cast<std::size_t>(archive_entry_size(entry)));
        archive_read_data(reader.get(), bytes.data(), bytes.size());
    }
    return files;
}

class People : public SchoolFixture {
protected:
    Reply import_roster(const std::string& csv, const std::string& step = "roster") const {
        return ask("POST /api/classes/" + group + "/" + step, {coach.cookie}, csv);
    }

    Reply use_code(const std::string& code) const {
        return ask("POST /api/password", {}, json{{"code", code}, {"password", "my own password"}}.dump());
    }

    std::size_t attempts_of(const std::string& header) const {
        return ask("GET /api/attempts", {header}).json().at("attempts").size();
    }

    Member administrator = add_member("校长", Role::administrator);
    Member coach = add_member("王教练", Role::coach);
    std::string group = add_class(coach);
    Member ann = add_member("Ann", Role::learner, group);
};

TEST_F(People, ALearnerFromARosterChoosesAPasswordWithACodeThatWorksOnce) {
    const json slip = import_roster("姓名,学号,车型\n李雷,s007,C1\n").json()["slips"].at(0);
    EXPECT_EQ(ask("POST /api/session", {}, R"({"name": "s007", "password": ""})").status, 401);

    std::string typed = slip["code"];
    std::ranges::replace(typed, '-', ' ');
    std::ranges::transform(typed, typed.begin(), [](char letter) { return std::toupper(letter); });
    const json session = ask_as(signed_in_by(use_code(typed)), "GET /api/session").json();
    EXPECT_EQ(session["account"]["name"], "李雷");
    EXPECT_EQ(session["account"]["licence"], "C1");
    EXPECT_EQ(session["class"]["id"], group);
    EXPECT_EQ(use_code(slip["code"]).error(), "403 wrong-code");
    EXPECT_EQ(ask("POST /api/session", {}, R"({"name": "S007", "password": "my own password"})").status, 200);
}

TEST_F(People, ARosterIsImportedWholeOrNotAtAll) {
    const std::string clashing = "Name\nBo\nAnn\n王教练\n";
    const json rows = import_roster(clashing, "preview").json()["rows"];
    EXPECT_EQ(rows[0]["problem"], nullptr);
    EXPECT_EQ(rows[1]["enrolled"], true);
    EXPECT_THAT(rows[2]["problem"]["zh"].get<std::string>(), HasSubstr("同名"));
    EXPECT_EQ(import_roster(clashing).error(), "400 bad-roster");

    // The second row then fails in the database, after the first has gone in.
    run_sql(settings.data, "CREATE UNIQUE INDEX no_namesakes ON accounts (name)");
    EXPECT_EQ(import_roster("Name,ID\nCy,1\nCy,2\n").error(), "503 storage-failed");
    EXPECT_EQ(records.accounts.learners_of(group).size(), 1U);

    EXPECT_EQ(import_roster("Name\nBo\nAnn\n").json()["slips"].size(), 1U);
}

TEST_F(People, AFullClassIsImportedWithoutAPasswordHash) {
    std::string roster = "Name,ID\n";
    for (int number = 1; number < most_in_a_class; ++number) {
        roster += fmt::format("Learner,{:018}\n", number);
    }
    EXPECT_EQ(import_roster(roster).json()["slips"].size(), most_in_a_class - 1U);
    EXPECT_FALSE(records.database->row("SELECT 1 FROM accounts WHERE password_hash <> ''"));
    EXPECT_THAT(import_roster("Name\nOne more\n", "preview").body, HasSubstr("would have 501 learners"));
}

TEST_F(People, JoinByTheClassesCodeWhileItIsOpen) {
    const auto open = [&] {
        ask_as(coach, "POST /api/classes/" + group + "/joining");
        return "/api/joining/" +
               ask_as(coach, "GET /api/classes").json()["classes"][0]["join_code"].get<std::string>();
    };
    const std::string path = open();
    EXPECT_EQ(ask("GET " + path).json()["name"], "三月班");
    EXPECT_EQ(ask("POST " + path, {}, R"({"name": "ann", "password": "long enough"})").error(),
              "409 login-taken");
    EXPECT_EQ(ask("POST " + path, {}, R"({"name": "a\nb", "password": "long enough"})").error(),
              "400 bad-name");
    const Reply joined =
        ask("POST " + path, {}, R"({"name": "Ann", "login": "138", "password": "long enough"})");
    EXPECT_EQ(ask_as(signed_in_by(joined), "GET /api/rooms/" + group).json()["class_name"], "三月班");

    ask_as(coach, "DELETE /api/classes/" + group + "/joining");
    EXPECT_EQ(ask("GET " + path).error(), "404 joining-closed");
    const std::string again = open();
    EXPECT_EQ(ask("GET " + path).status, 404);
    records.database->run("UPDATE classes SET join_until = join_until - 86400");
    EXPECT_EQ(ask("GET " + again).status, 404);
}

TEST_F(People, AResetEndsSessionsAndGivesACodeThatExpires) {
    const std::string code = ask_as(coach, "POST /api/people/" + ann.id + "/code").json()["code"];
    EXPECT_EQ(ask_as(ann, "GET /api/session").json()["account"], nullptr);
    EXPECT_EQ(records.accounts.holder_of(code).value().id, ann.id);
    records.database->run("UPDATE codes SET expires_at = expires_at - ?", code_days * 86'400);
    EXPECT_EQ(use_code(code).error(), "403 wrong-code");
}

TEST_F(People, AnAttemptIsFiledUnderTheAccountAndItsName) {
    Learner& driver = learners.join_signed_in(port(), ann.cookie, group);
    const std::string id = learners.fail_an_item_and_wait(driver).id;

    EXPECT_EQ(ask_as(coach, "GET /api/attempts/" + id).json()["sheet"]["name"], "Ann");
    EXPECT_EQ(attempts_of(driver.authorization()), 0U);
    const json yard = ask_as(ann, "GET /api/people/me/progress").json()["yard"];
    EXPECT_EQ(yard["weakest"], "s-curve");
    EXPECT_THAT(yard["faults"].at(0)["title"]["en"].get<std::string>(), HasSubstr("belt"));
}

TEST_F(People, WhoeverLosesTheRightToARoomIsTurnedOutOfIt) {
    settings.pass_check_period = std::chrono::milliseconds(20);
    restart();
    const Member bo = add_member("Bo", Role::learner, group);
    const Learner& stays = learners.join_signed_in(port(), bo.cookie, group);
    const auto expect_turned_out = [&](const Learner& driver, const std::function<void()>& change) {
        change();
        learners.run_until([&] { return driver.socket->farewell().has_value(); });
        EXPECT_EQ(driver.socket->farewell(), "1008 signed-out");
    };
    expect_turned_out(learners.join_signed_in(port(), ann.cookie, "main"),
                      [&] { records.accounts.reset(ann.id); });
    expect_turned_out(learners.join_signed_in(port(), coach.cookie, group),
                      [&] { records.classes.hand_over(coach.id, administrator.id); });
    expect_turned_out(learners.join(port(), "Guest"), [&] { records.accounts.allow_guests(false); });
    EXPECT_EQ(stays.socket->farewell(), std::nullopt);
}

TEST_F(People, AGuestCarriesTheirHistoryToAnotherKeyAndThenToAnAccount) {
    const std::string second = "a-second-browsers-key";
    must(store.add_attempt(sample_attempt("first")));
    must(store.add_attempt(sample_attempt(second)));
    EXPECT_EQ(
        ask("POST /api/history", {"Authorization: Bearer first"}, json{{"to_key", second}}.dump()).status,
        200);
    EXPECT_EQ(attempts_of("Authorization: Bearer first"), 0U);

    const std::string bearer = "Authorization: Bearer " + second;
    const std::string picked = "Cookie: lukao_session=" + records.sessions.start(ann.id, SessionKind::picked);
    EXPECT_EQ(ask("POST /api/history", {bearer, picked}, "{}").error(), "403 no-password");
    EXPECT_EQ(ask("POST /api/history", {bearer, ann.cookie}, "{}").json()["moved"], 2);
    EXPECT_EQ(attempts_of(bearer), 0U);
    EXPECT_EQ(ask_as(ann, "GET /api/people/me/progress").json()["yard"]["attempts"], 2);
}

TEST_F(People, WithGuestsOffOnlyAccountsDriveAndGuestsKeepTheirHistory) {
    must(store.add_attempt(sample_attempt("key")));
    ask_as(administrator, "PUT /api/guests", {{"allowed", false}});
    restart();

    EXPECT_EQ(ask("GET /api/session").json()["guests"], false);
    EXPECT_EQ(WebSocket(port(), "main").handshake().error(), "401 signed-out");
    EXPECT_EQ(ask("POST /api/rooms").error(), "401 signed-out");
    EXPECT_EQ(WebSocket(port(), "main", {ann.cookie}).handshake().status, 101);
    EXPECT_EQ(attempts_of("Authorization: Bearer key"), 1U);
}

TEST_F(People, ASharedComputerShowsAPickedLearnerOnlyWhatTheyDriveThere) {
    records.accounts.add({.login = "110101199003071234", .name = "Bo", .class_id = group});
    must(store.add_attempt(sample_test(ann.id, true)));
    const Member station{.cookie = "Cookie: lukao_station=" +
                                   records.sessions.start(coach.id, SessionKind::station)};
    EXPECT_THAT(ask_as(station, "GET /api/station").body,
                testing::AllOf(HasSubstr("1234"), Not(HasSubstr("1990"))));

    const Member picked = signed_in_by(ask_as(station, "POST /api/station/" + ann.id));
    EXPECT_EQ(attempts_of(picked.cookie), 0U);
    const std::string since = must(store.add_attempt(sample_test(ann.id, true)));
    EXPECT_EQ(attempts_of(picked.cookie), 1U);
    EXPECT_EQ(ask_as(picked, "GET /api/attempts/" + since).status, 200);

    ask_as(coach, "DELETE /api/stations");
    EXPECT_EQ(ask_as(station, "GET /api/station").error(), "403 not-shared");
}

TEST_F(People, SharingAComputerSignsTheCoachOutAndNeverLetsStaffBePicked) {
    const Reply shared = ask_as(coach, "POST /api/stations");
    EXPECT_THAT(shared.headers.at("Set-Cookie"), HasSubstr("\nlukao_session=; "));
    EXPECT_EQ(ask_as(signed_in_by(shared), "GET /api/station").status, 200);
    EXPECT_EQ(ask_as(coach, "GET /api/classes").error(), "401 signed-out");

    const std::string token = records.sessions.start(administrator.id, SessionKind::station);
    EXPECT_EQ(ask("POST /api/station/" + administrator.id, {"Cookie: lukao_station=" + token}).status, 404);
}

TEST_F(People, ACoachCanReachNoOtherCoachesClass) {
    const Member rival = add_member("Rival", Role::coach);
    const std::string theirs = add_class(rival);
    const json move{{"name", "Ann"}, {"login", "Ann"}, {"class", theirs}};

    EXPECT_EQ(ask_as(coach, "GET /api/classes").json()["classes"].size(), 1U);
    EXPECT_EQ(ask_as(coach, "PUT /api/people/" + ann.id, move).error(), "404 no-such-class");
    EXPECT_EQ(ask_as(coach, "POST /api/classes", {{"name", "a"}, {"coach", rival.id}}).status, 403);
    EXPECT_EQ(ask_as(administrator, "PUT /api/people/" + ann.id, move).status, 200);
    EXPECT_EQ(ask_as(coach, "GET /api/people/" + ann.id + "/progress").status, 404);

    EXPECT_EQ(ask_as(administrator, "DELETE /api/people/" + rival.id).status, 200);
    EXPECT_EQ(records.classes.find(theirs).value().coach, administrator.id);
}

TEST_F(People, AClassSetsItsOwnBarForReadiness) {
    for (const bool passed : {true, true, false, true}) {
        must(store.add_attempt(sample_test(ann.id, passed)));
    }
    const auto page = [&] {
        return ask_as(coach, "GET /api/classes/" + group + "/progress").json();
    };
    EXPECT_EQ(page()["learners"][0]["yard"]["ready"], false);
    EXPECT_EQ(page()["yard"]["items"], json::parse(R"([{"kind": "bay", "tried": 4, "passed": 3}])"));

    const std::string put = "PUT /api/classes/" + group;
    EXPECT_EQ(ask_as(coach, put, {{"name", "a"}, {"ready_passes", 4}, {"ready_tests", 3}}).status, 400);
    EXPECT_EQ(ask_as(coach, put, {{"name", "a"}, {"site", "nowhere"}}).status, 400);
    EXPECT_EQ(ask_as(coach, put, {{"name", "a"}, {"ready_passes", 2}, {"ready_tests", 3}}).status, 200);
    EXPECT_EQ(page()["learners"][0]["yard"]["tests"], json({true, false, true}));
    EXPECT_THAT(ask_as(coach, "GET /api/classes/" + group + "/report?utc_offset=480&language=en").body,
                HasSubstr(R"("Ann","Ann","","Yes",2,3,"Reverse into bay")"));
}

TEST_F(People, AnExportHoldsAllOfOneLearnersRecordsAndNoSecret) {
    FinishedAttempt attempt = sample_test(ann.id, false);
    attempt.name = "=1+1";
    const std::string id = must(store.add_attempt(attempt));
    must(store.add_attempt(sample_test(add_member("Bo", Role::learner, group).id, true)));
    records.database->run("UPDATE accounts SET password_hash = '$argon2id$secret'");

    using testing::Pair;
    EXPECT_THAT(files_in_zip(ask_as(ann, "GET /api/people/me/export?language=en").body),
                testing::ElementsAre(
                    Pair("account.json", testing::AllOf(HasSubstr(R"("Ann")"), Not(HasSubstr("secret")))),
                    Pair("attempts.csv", HasSubstr(R"("'=1+1","C1","Subject 2","Mock test","Failed",0,)")),
                    Pair("recordings/" + id + ".bin", testing::ElementsAre('\0', '\xff', '\0', '\7')),
                    Pair("sheets/" + id + ".json", attempt.sheet_json)));
}

TEST_F(People, ALearnerWhoIsDeletedTakesTheirRecordsAndNobodyElses) {
    const Member bo = add_member("Bo", Role::learner, group);
    const std::string hers = must(store.add_attempt(sample_test(ann.id, false)));
    const std::string his = must(store.add_attempt(sample_test(bo.id, true)));

    EXPECT_EQ(ask_as(ann, "DELETE /api/people/me").status, 200);
    EXPECT_EQ(ask_as(ann, "GET /api/session").json()["account"], nullptr);
    EXPECT_FALSE(records.history.find(hers));
    const json page = ask_as(coach, "GET /api/classes/" + group + "/progress").json();
    EXPECT_EQ(page["learners"].size(), 1U);
    EXPECT_EQ(page["yard"]["faults"], json::array());
    EXPECT_EQ(ask_as(coach, "GET /api/attempts/" + his).status, 200);
}

TEST_F(People, AClassThatIsDeletedTakesItsLearnersAndItsRoom) {
    const std::string id = must(store.add_attempt(sample_test(ann.id, true)));

    EXPECT_EQ(ask_as(coach, "DELETE /api/classes/" + group).status, 200);
    EXPECT_FALSE(records.history.find(id));
    EXPECT_FALSE(records.accounts.find(ann.id));
    EXPECT_EQ(ask_as(coach, "GET /api/rooms/" + group).error(), "404 no-such-room");
}

TEST_F(People, ASecondServerOnTheSameDatabaseKnowsThemAll) {
    const Server second = must(Server::start(settings));
    const std::string code =
        ask_as(administrator, "POST /api/staff", {{"name", "Li"}, {"role", "coach"}}).json()["code"];
    const Reply chosen =
        Wire(second.port())
            .ask("POST /api/password", {}, json{{"code", code}, {"password", "long enough"}}.dump());
    EXPECT_EQ(ask_as(signed_in_by(chosen), "GET /api/editor/sites").status, 200);
}

TEST_F(People, ALinkToThisComputerAloneIsSaidToReachNoPhone) {
    const auto reachable = [&](const std::string& link) {
        return ask("POST /api/shared-link", {}, json{{"link", link}}.dump()).json()["reachable"];
    };
    EXPECT_EQ(reachable("http://localhost:8080/school.html"), false);
    EXPECT_EQ(reachable("https://school.example/school.html"), true);
}

}  // namespace
}  // namespace lukao
