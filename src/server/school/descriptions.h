#pragma once

#include <nlohmann/json.hpp>

#include "lukao/school/people.h"

// As web/school/model/types.ts has them.

namespace lukao {

template <class Enum>
nlohmann::json name_or_null(const std::optional<Enum>& value) {
    return value ? nlohmann::json(name_of(*value)) : nlohmann::json();
}

nlohmann::json account_json(const Account& account);
/// What its learners may know of it.
nlohmann::json class_label_json(const SchoolClass& group);
nlohmann::json class_json(const SchoolClass& group);
/// What somebody is handed, to choose a password with.
nlohmann::json slip_json(const Account& account, const std::string& code);

}  // namespace lukao
