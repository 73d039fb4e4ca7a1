#pragma once

#include "server/server_fixture.h"

namespace lukao {

/// A server, and people who are put straight into its records, which spares the tests a hash for each.
class SchoolFixture : public ServerFixture {
protected:
    struct Member {
        std::string id;
        std::string cookie;
    };

    Member add_member(const std::string& name, Role role, const std::string& class_id = "") {
        const std::string id =
            records.accounts.add({.login = name, .name = name, .role = role, .class_id = class_id}).id;
        return {id, "Cookie: lukao_session=" + records.sessions.start(id, SessionKind::own)};
    }

    std::string add_class(const Member& coach) {
        return records.classes.add({.name = "三月班", .coach = coach.id}, 1);
    }

    Reply ask_as(const Member& member, const std::string& line, const nlohmann::json& body = nullptr) const {
        return ask(line, {member.cookie}, body.is_null() ? "" : body.dump());
    }

    /// The session that a reply has begun.
    static Member signed_in_by(const Reply& reply) {
        const std::string& set = reply.headers.at("Set-Cookie");
        return {.cookie = "Cookie: " + set.substr(0, set.find(';'))};
    }

    Store store = store_with_content(settings.data);
    Records records = opened<Records>(settings.data);
};

}  // namespace lukao
