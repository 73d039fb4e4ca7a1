#include "lukao/server/school/descriptions.h"

namespace lukao {

nlohmann::json account_json(const Account& account) {
    return {{"id", account.id},
            {"login", account.login},
            {"name", account.name},
            {"role", name_of(account.role)},
            {"licence", name_or_null(account.licence)},
            {"has_password", account.has_password}};
}

nlohmann::json class_label_json(const SchoolClass& group) {
    return {{"id", group.id}, {"name", group.name}};
}

nlohmann::json class_json(const SchoolClass& group) {
    return {{"id", group.id},
            {"name", group.name},
            {"coach", group.coach},
            {"site", group.site},
            {"ready_passes", group.readiness.passes},
            {"ready_tests", group.readiness.tests},
            {"join_code", group.join_code},
            {"learners", group.learners}};
}

nlohmann::json slip_json(const Account& account, const std::string& code) {
    return {{"name", account.name}, {"login", account.login}, {"code", code}};
}

}  // namespace lukao
