#include "lukao/sql/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace lukao::sql {

Row::Row(Names names, std::vector<Cell> cells) : names_(std::move(names)), cells_(std::move(cells)) {}

const Cell& Row::cell(std::string_view name) const {
    const auto found = std::ranges::find(*names_, name);
    if (found == names_->end()) {
        throw Failure(fmt::format("the query has no column {}", name));
    }
    return cells_[found - names_->begin()];
}

bool Row::is_null(std::string_view name) const {
    return std::holds_alternative<std::nullptr_t>(cell(name));
}

std::int64_t Row::integer(std::string_view name) const {
    const auto* whole = std::get_if<std::int64_t>(&cell(name));
    return whole == nullptr ? static_cast<std::int64_t>(real(name)) : *whole;
}

double Row::real(std::string_view name) const {
    const Cell& found = cell(name);
    if (const auto* whole = std::get_if<std::int64_t>(&found)) {
        return static_cast<double>(*whole);
    }
    const auto* number = std::get_if<double>(&found);
    return number == nullptr ? 0.0 : *number;
}

const std::string& Row::text(std::string_view name) const {
    static const std::string nothing;
    const auto* found = std::get_if<std::string>(&cell(name));
    return found == nullptr ? nothing : *found;
}

}  // namespace lukao::sql
