#include "lukao/store/classes.h"

#include "lukao/store/accounts.h"
#include "lukao/store/queries.h"
#include "lukao/store/tokens.h"

namespace lukao {
namespace {

constexpr std::size_t class_id_length = 10;
constexpr std::size_t join_code_length = 12;

SchoolClass read_class(const sql::Row& row) {
    return {.id = row.text("id"),
            .name = row.text("name"),
            .coach = row.text("coach"),
            .site = row.text("site"),
            .readiness = {row.small_integer("ready_passes"), row.small_integer("ready_tests")},
            .join_code = row.integer("join_until") > unix_time_s() ? row.text("join_code") : "",
            .learners = row.small_integer("learners")};
}

template <class... Values>
std::vector<SchoolClass> classes_where(sql::Connection& database, std::string_view condition,
                                       const Values&... values) {
    const std::string query = fmt::format(
        "SELECT classes.*, site, (SELECT count(*) FROM accounts WHERE class = classes.id) AS learners "
        "FROM classes JOIN rooms ON rooms.id = classes.id WHERE {} ORDER BY name, classes.id",
        condition);
    return read_each(database.rows(query, values...), read_class);
}

std::optional<SchoolClass> first_class(const std::vector<SchoolClass>& found) {
    return found.empty() ? std::nullopt : std::optional(found.front());
}

}  // namespace

std::optional<SchoolClass> Classes::find(const std::string& id) {
    return first_class(classes_where(database_, "classes.id = ?", id));
}

std::optional<SchoolClass> Classes::with_join_code(const std::string& code) {
    return first_class(classes_where(database_, "join_code = ? AND join_until > ?", code, unix_time_s()));
}

std::vector<SchoolClass> Classes::taught_by(const Account& account) {
    return account.role == Role::administrator ? classes_where(database_, "1 = 1")
                                               : classes_where(database_, "coach = ?", account.id);
}

bool Classes::can_drive_on(const std::string& site) {
    return site.empty() ||
           database_.row("SELECT 1 FROM site_revisions WHERE site = ? AND content IS NOT NULL LIMIT 1", site);
}

std::string Classes::add(const SchoolClass& group, std::uint64_t seed) {
    std::string id = random_token(class_id_length);
    insert_room(database_, {.id = id, .settings = {.seed = seed}, .site = group.site});
    database_.run(
        "INSERT INTO classes (id, name, coach, ready_passes, ready_tests, join_until) VALUES (?, ?, ?, ?, ?, "
        "0)",
        id, group.name, group.coach, group.readiness.passes, group.readiness.tests);
    return id;
}

void Classes::update(const SchoolClass& group) {
    database_.run("UPDATE classes SET name = ?, coach = ?, ready_passes = ?, ready_tests = ? WHERE id = ?",
                  group.name, group.coach, group.readiness.passes, group.readiness.tests, group.id);
    database_.run("UPDATE rooms SET site = ? WHERE id = ?", null_if_empty(group.site), group.id);
}

void Classes::hand_over(const std::string& from_coach, const std::string& to_coach) {
    database_.run("UPDATE classes SET coach = ? WHERE coach = ?", to_coach, from_coach);
}

void Classes::remove(const std::string& id) {
    Accounts accounts(database_);
    for (const Account& learner : accounts.learners_of(id)) {
        accounts.remove(learner.id);
    }
    database_.run("DELETE FROM classes WHERE id = ?", id);
    database_.run("DELETE FROM rooms WHERE id = ?", id);
}

void Classes::open_joining(const std::string& id) {
    database_.run("UPDATE classes SET join_code = ?, join_until = ? WHERE id = ?",
                  random_token(join_code_length), unix_time_s() + day_s, id);
}

void Classes::close_joining(const std::string& id) {
    database_.run("UPDATE classes SET join_code = NULL, join_until = 0 WHERE id = ?", id);
}

}  // namespace lukao
