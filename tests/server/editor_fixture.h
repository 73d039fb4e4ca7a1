#pragma once

#include "server/server_fixture.h"
#include "support/wait_until.h"

namespace lukao {

/// A server with no importer, and an administrator once `set_up` has been called.
class EditorFixture : public ServerFixture {
protected:
    Reply accept_invitation(const std::string& invitation,
                            const std::string& password = "reverse slowly") const {
        const nlohmann::json body{{"name", "王教练"}, {"password", password}, {"invitation", invitation}};
        return ask("POST /api/administrator", {}, body.dump());
    }

    Reply sign_in(const std::string& password, const std::string& name = "王教练") const {
        return ask("POST /api/session", {}, nlohmann::json{{"name", name}, {"password", password}}.dump());
    }

    static std::string cookie_from(const Reply& reply) {
        const std::string& set = reply.headers.at("Set-Cookie");
        return "Cookie: theme=dark; " + set.substr(0, set.find(';'));
    }

    void set_up() {
        cookie = cookie_from(accept_invitation(server->invitation()));
    }

    Reply edit(const std::string& line, const std::string& body = "") const {
        return ask(line, {cookie}, body);
    }

    /// The job's last report.
    nlohmann::json do_job(const nlohmann::json& order) const {
        const std::string id = edit("POST /api/editor/jobs", order.dump()).json().at("id");
        nlohmann::json report;
        wait_until([&] {
            report = edit("GET /api/editor/jobs/" + id).json();
            return !report.contains("progress");
        });
        return report;
    }

    std::string cookie;
};

}  // namespace lukao
