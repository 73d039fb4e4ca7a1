#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lukao/school/people.h"
#include "lukao/sql/connection.h"

namespace lukao {

/// Classes, each with a standing room.
class Classes {
public:
    explicit Classes(sql::Connection& database) : database_(database) {}

    std::optional<SchoolClass> find(const std::string& id);
    std::optional<SchoolClass> with_join_code(const std::string& code);
    std::vector<SchoolClass> taught_by(const Account& account);
    bool can_drive_on(const std::string& site);

    /// Returns its id. The seed is its room's.
    std::string add(const SchoolClass& group, std::uint64_t seed);
    /// Its name, coach, site and readiness.
    void update(const SchoolClass& group);
    void hand_over(const std::string& from_coach, const std::string& to_coach);
    /// With its learners and all their records.
    void remove(const std::string& id);

    /// Gives it a new join code, which works for a day.
    void open_joining(const std::string& id);
    void close_joining(const std::string& id);

private:
    sql::Connection& database_;
};

}  // namespace lukao
