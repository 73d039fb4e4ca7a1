#include "lukao/math/random.h"
#include "server/server_fixture.h"

namespace lukao {
namespace {

class Http : public ServerFixture {
protected:
    Http() {
        put_file(settings.page / "assets/core-1a2b.wasm", "plain");
        put_file(settings.page / "assets/core-1a2b.wasm.gz", "packed");
        put_file(settings.page / "assets/main-3c4d.js", std::string(3'000'000, 'j'));
        put_file(scratch / "beside.txt", "not part of the page");
        restart();
    }
};

TEST_F(Http, ServesThePageWhateverTheQuery) {
    Reply page = ask("GET /?room=abc");
    EXPECT_EQ(page.status, 200);
    EXPECT_EQ(page.body, "<h1>Lukao</h1>");
    EXPECT_EQ(page.headers["Content-Type"], "text/html; charset=utf-8");
    EXPECT_EQ(page.headers["Cache-Control"], "no-cache");
}

TEST_F(Http, SendsThePageAgainOnlyOnceItHasChanged) {
    EXPECT_EQ(ask("GET /").headers["Content-Security-Policy"], "frame-ancestors 'self'");
    const std::string cached = "If-None-Match: " + ask("GET /").headers["ETag"];
    EXPECT_EQ(ask("GET /", {cached}).status, 304);

    put_file(settings.page / "index.html", "<h1>Newer</h1>");
    restart();
    EXPECT_EQ(ask("GET /", {cached}).body, "<h1>Newer</h1>");
}

TEST_F(Http, SendsAnAssetsGzipTwinToThoseWhoAcceptIt) {
    const std::string line = "GET /assets/core-1a2b.wasm";
    Reply packed = ask(line, {"Accept-Encoding: deflate, gzip;q=0.5"});
    EXPECT_EQ(packed.body, "packed");
    EXPECT_EQ(packed.headers["Content-Encoding"], "gzip");
    EXPECT_EQ(packed.headers["Content-Type"], "application/wasm");
    EXPECT_THAT(packed.headers["Cache-Control"], testing::HasSubstr("immutable"));

    EXPECT_EQ(ask(line, {"Accept-Encoding: gzip, br"}).body, "packed");
    EXPECT_EQ(ask(line, {"Accept-Encoding: gzip;q=0"}).body, "plain");
    EXPECT_EQ(ask(line).body, "plain");
    EXPECT_FALSE(ask("GET /", {"Accept-Encoding: gzip"}).headers.contains("Content-Encoding"));
}

TEST_F(Http, AnswersManyRequestsOnOneConnection) {
    Wire wire(port());
    EXPECT_EQ(wire.ask("HEAD /assets/main-3c4d.js").headers["Content-Length"], "3000000");
    EXPECT_EQ(wire.ask("GET /assets/main-3c4d.js").body.size(), 3'000'000U);
    EXPECT_EQ(wire.ask("GET /missing").error(), "404 not-found");
    EXPECT_EQ(wire.ask("GET /healthz", {"Connection: close"}).json()["status"], "ok");
    EXPECT_TRUE(wire.at_end());
}

TEST_F(Http, ServesNothingOutsideThePagesFolder) {
    const std::string absolute = scratch / "beside.txt";
    for (const std::string& path : std::vector<std::string>{
             "/../beside.txt", "/assets/../../beside.txt", "/%2e%2e/beside.txt", "/" + absolute, "/assets"}) {
        EXPECT_EQ(ask("GET " + path).error(), "404 not-found") << path;
    }
}

TEST_F(Http, NamesTheMethodThatAnAddressTakes) {
    EXPECT_EQ(ask("DELETE /").error(), "405 wrong-method");
    EXPECT_EQ(ask("GET /api/rooms").headers["Allow"], "POST");
    EXPECT_EQ(ask("GET /api/rooms/main/socket").error(), "426 not-a-socket");
}

TEST_F(Http, RefusesOversizedRequests) {
    EXPECT_EQ(ask("POST /api/rooms", {}, std::string(100'000, ' ')).error(), "413 too-large");
    EXPECT_EQ(ask("GET /", {"Cookie: " + std::string(100'000, 'c')}).error(), "431 too-large");
}

TEST_F(Http, AnswersOthersWhileOneRequestHangs) {
    const Wire slow(port());
    slow.write("GET / HT");
    EXPECT_EQ(ask("GET /healthz").status, 200);
}

TEST_F(Http, ExplainsARequestThatIsNotHttp) {
    Wire wire(port());
    wire.write("\x16\x03\x01 hello\r\n\r\n");
    EXPECT_EQ(wire.read_reply().error(), "400 bad-request");
    EXPECT_TRUE(wire.at_end());
}

TEST_F(Http, AnswersOrRefusesEveryGarbledRequest) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::string line = round % 2 == 0 ? "POST /api/rooms" : "GET /api/attempts/abc/recording";
        std::string body = R"({"collisions":true,"bots":3})";
        std::string& garbled = random.chance(0.5) ? line : body;
        garbled[random.next() % garbled.size()] = static_cast<char>(random.below(256));

        const Reply reply = ask(line, {"Authorization: Bearer key"}, body);
        EXPECT_LT(reply.status, 500) << line << body;
        EXPECT_TRUE(reply.json().contains(reply.status < 400 ? "id" : "error")) << line << body;
    }
}

}  // namespace
}  // namespace lukao
