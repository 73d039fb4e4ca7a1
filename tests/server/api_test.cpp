#include "server/server_fixture.h"
#include "support/program.h"

namespace lukao {
namespace {

using Api = ServerFixture;

TEST_F(Api, DescribesTheStandingRoom) {
    const nlohmann::json expected{
        {"id", "main"},   {"collisions", false}, {"drivers", 0},
        {"capacity", 64}, {"density", 0.5},      {"seed", 1},
        {"night", false}, {"weather", "clear"},  {"judge_looks", true},
        {"bots", 0},      {"coach", false},      {"content", builtin_content()->revision}};
    EXPECT_EQ(ask("GET /api/rooms/main").json(), expected);
    EXPECT_EQ(ask("GET /api/rooms/unknown").error(), "404 no-such-room");
    EXPECT_EQ(WebSocket(port(), "unknown").handshake().error(), "404 no-such-room");
}

TEST_F(Api, MakesARoomWhoseLinkOutlivesARestart) {
    const Reply made =
        ask("POST /api/rooms", {}, R"({"collisions": true, "bots": 2, "density": 0.3, "seed": 77,
        "night": true, "weather": "rain", "judge_looks": false})");
    ASSERT_EQ(made.status, 201);
    EXPECT_EQ(made.json()["collisions"], true);
    EXPECT_EQ(made.json()["bots"], 2);
    const std::string id = made.json()["id"];

    restart();
    EXPECT_EQ(ask("GET /api/rooms/" + id).json(), made.json());
    const RoomSettings asked{.collide = true,
                             .density = 0.3,
                             .seed = 77,
                             .night = true,
                             .weather = Weather::rain,
                             .judge_looks = false};
    EXPECT_EQ(learners.join(port(), "Ann", id).client.room_settings(), asked);
}

TEST_F(Api, GivesRoomsWithoutASeedEachTheirOwn) {
    EXPECT_NE(ask("POST /api/rooms").json()["seed"], ask("POST /api/rooms").json()["seed"]);
}

TEST_F(Api, NamesWhatIsWrongWithARoomsSettings) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"bots": 64})", "bots"},
        {R"({"bots": -1})", "bots"},
        {R"({"bots": 1.5})", "bots"},
        {R"({"collisions": "yes"})", "collisions"},
        {R"({"colide": true})", "colide"},
        {R"({"density": 1.5})", "density"},
        {R"({"seed": -1})", "seed"},
        {R"({"weather": "snow"})", "fog"},
        {"[]", "JSON object"},
        {"{", "JSON object"},
    };
    for (const auto& [body, cause] : cases) {
        const Reply reply = ask("POST /api/rooms", {}, body);
        EXPECT_EQ(reply.error(), "400 bad-request") << body;
        EXPECT_THAT(reply.body, testing::HasSubstr(cause));
    }
}

TEST_F(Api, TakesPostsAndSocketsOnlyFromItsOwnPage) {
    const std::string own = fmt::format("Origin: http://127.0.0.1:{}", port());
    EXPECT_EQ(ask("POST /api/rooms", {own}).status, 201);
    EXPECT_EQ(WebSocket(port(), "main", {own}).handshake().status, 101);

    for (const std::string& other :
         std::vector<std::string>{"Origin: null", "Origin: http://127.0.0.1", own + "0", own + ".example"}) {
        EXPECT_EQ(ask("POST /api/rooms", {other}).error(), "403 wrong-origin") << other;
        EXPECT_EQ(WebSocket(port(), "main", {other}).handshake().error(), "403 wrong-origin") << other;
    }
}

TEST_F(Api, StoresOnlySoManyRooms) {
    settings.most_stored_rooms = 1;
    restart();
    make_room();
    EXPECT_EQ(ask("POST /api/rooms").error(), "503 too-many-rooms");
}

TEST_F(Api, ServesThisContentAndEarlierOnes) {
    store_with_content(settings.data);

    Reply current = ask("GET /api/content/" + builtin_content()->revision);
    EXPECT_EQ(current.body, builtin_content()->bundle);
    EXPECT_THAT(current.headers["Cache-Control"], testing::HasSubstr("immutable"));
    EXPECT_EQ(ask("GET /api/content/" + sample_revision).body, R"({"site":"old"})");
    EXPECT_EQ(ask("GET /api/content/ffffffffffffffff").error(), "404 no-such-content");
    EXPECT_EQ(must(must(open_store<Store>(settings.data)).content(builtin_content()->revision)),
              current.body);
}

TEST_F(Api, GzipsContentForThoseWhoAcceptIt) {
    store_with_content(settings.data);
    const auto unzipped = [&](const std::string& revision) {
        Reply reply = ask("GET /api/content/" + revision, {"Accept-Encoding: gzip"});
        EXPECT_EQ(reply.headers["Content-Encoding"], "gzip");
        put_file(scratch / "content.gz", reply.body);
        Program gzip(scratch / "", {"/bin/gzip", "--decompress", "--force", "content.gz"});
        EXPECT_EQ(gzip.exit_status(), 0);
        return must(read_file(scratch / "content"));
    };
    EXPECT_TRUE(unzipped(builtin_content()->revision) == builtin_content()->bundle);
    EXPECT_EQ(unzipped(sample_revision), R"({"site":"old"})");
}

TEST_F(Api, ShowsAttemptsOnlyToTheirDriver) {
    const std::string id = must(store_with_content(settings.data).add_attempt(sample_attempt("mine")));
    const std::string attempt = "GET /api/attempts/" + id;
    const std::string mine = "Authorization: Bearer mine";
    const std::string yours = "Authorization: bearer yours";

    nlohmann::json listed = ask("GET /api/attempts", {mine}).json()["attempts"].at(0);
    const nlohmann::json sheet{
        {"id", id}, {"finished_at", listed["finished_at"]}, {"sheet", {{"format", 1}}}};
    EXPECT_EQ(ask(attempt, {mine}).json(), sheet);
    EXPECT_EQ(ask(attempt + "/recording", {mine}).body, std::string("\0\xff\0\x07", 4));
    listed.erase("finished_at");
    EXPECT_EQ(listed, nlohmann::json({{"id", id},
                                      {"name", "李雷'); --"},
                                      {"class", "C1"},
                                      {"subject", "yard"},
                                      {"mode", "practice"},
                                      {"item", "s-curve"},
                                      {"outcome", "passed"},
                                      {"score", 90}}));

    EXPECT_EQ(ask("GET /api/attempts", {yours}).body, R"({"attempts":[],"more":false})");
    EXPECT_EQ(ask("GET /api/attempts").error(), "401 no-key");
    for (const std::string& line : {attempt, attempt + "/recording"}) {
        EXPECT_EQ(ask(line, {yours}).error(), "404 no-such-attempt");
        EXPECT_EQ(ask(line, {"Authorization: Bearer"}).error(), "401 no-key");
    }
}

TEST_F(Api, SaysWhenTheDatabaseFails) {
    run_sql(settings.data, "DROP TABLE rooms");
    EXPECT_EQ(ask("POST /api/rooms").error(), "503 storage-failed");
    EXPECT_EQ(ask("GET /api/rooms/main").status, 200);
}

}  // namespace
}  // namespace lukao
