#pragma once

#include <string>
#include <string_view>

// Statements are written as SQLite takes them. These respell the little that PostgreSQL writes otherwise.

namespace lukao::sql {

/// `?` and `?2` become `$1` and `$2`, except in quotes.
std::string postgres_statement(std::string_view statement);

std::string postgres_schema(std::string statements);

}  // namespace lukao::sql
