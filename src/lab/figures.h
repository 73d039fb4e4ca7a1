#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lukao::lab {

/// One result, as programs read it and as people do.
struct Figure {
    std::string_view key;
    nlohmann::json value;
    std::string_view heading;
    std::string text;
};

using Row = std::vector<Figure>;

/// People see the value times `scale`, in the heading's unit.
Figure measure(std::string_view key, double value, std::string_view heading, int decimals,
               double scale = 1.0);
Figure count(std::string_view key, int value, std::string_view heading);
Figure label(std::string_view key, std::string_view value, std::string_view heading);

nlohmann::json as_json(const Row& row);
/// One line for each figure.
std::string as_list(const Row& row);
/// One line for each row, under the first one's headings. Labels are set left and numbers right.
std::string as_table(std::span<const Row> rows);

}  // namespace lukao::lab
