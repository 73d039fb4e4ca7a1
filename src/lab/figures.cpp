#include "lukao/lab/figures.h"

#include <fmt/core.h>

#include <algorithm>

namespace lukao::lab {

Figure measure(std::string_view key, double value, std::string_view heading, int decimals, double scale) {
    return {key, value, heading, fmt::format("{:.{}f}", value * scale, decimals)};
}

Figure count(std::string_view key, int value, std::string_view heading) {
    return {key, value, heading, std::to_string(value)};
}

Figure label(std::string_view key, std::string_view value, std::string_view heading) {
    return {key, value, heading, std::string(value)};
}

nlohmann::json as_json(const Row& row) {
    nlohmann::json object = nlohmann::json::object();
    for (const Figure& figure : row) {
        object[figure.key] = figure.value;
    }
    return object;
}

std::string as_list(const Row& row) {
    std::size_t width = 0;
    for (const Figure& figure : row) {
        width = std::max(width, figure.heading.size());
    }
    std::string text;
    for (const Figure& figure : row) {
        text += fmt::format("{:<{}}{:>10}\n", figure.heading, width, figure.text);
    }
    return text;
}

std::string as_table(std::span<const Row> rows) {
    std::vector<std::string> lines(rows.size() + 1);
    for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
        const Figure& first = rows.front()[column];
        std::vector<std::string_view> cells{first.heading};
        for (const Row& row : rows) {
            cells.emplace_back(row[column].text);
        }
        const std::size_t width = std::ranges::max(cells, {}, &std::string_view::size).size();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += first.value.is_string() ? fmt::format("{:<{}}  ", cells[line], width)
                                                   : fmt::format("{:>{}}  ", cells[line], width);
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

}  // namespace lukao::lab
