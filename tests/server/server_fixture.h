#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <optional>

#include "lukao/server/server.h"
#include "server/learners.h"
#include "store/fixtures.h"

namespace lukao {

inline void put_file(const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
}

/// A server in this process, on a free port, with a small page and a data folder of its own.
class ServerFixture : public testing::Test {
protected:
    ServerFixture() {
        put_file(settings.page / "index.html", "<h1>Lukao</h1>");
        restart();
    }

    void restart() {
        server.reset();
        server.emplace(must(Server::start(settings)));
    }

    std::uint16_t port() const {
        return server->port();
    }

    Reply ask(const std::string& line, const std::vector<std::string>& headers = {},
              const std::string& body = "") const {
        return Wire(port()).ask(line, headers, body);
    }

    /// Returns its id.
    std::string make_room(const std::string& body = "{}") const {
        return ask("POST /api/rooms", {}, body).json().at("id");
    }

    ScratchFolder scratch;
    ServerSettings settings{
        .content = builtin_content(),
        .page = scratch / "web",
        .data = scratch / "data",
        .database = place_of(scratch / "data").url,
        .port = 0,
        .threads = 2,
    };
    std::optional<Server> server;
    /// After the server, so that they hang up first and it need not wait for them.
    Learners learners;
};

}  // namespace lukao
