#include "lukao/lab/report/html.h"

#include <fmt/core.h>

namespace lukao::lab::html {
namespace {

std::string cell(std::string_view tag, const Figure& figure, std::string_view text) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag, figure.value.is_string() ? " class=\"label\"" : "",
                       escaped(text));
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        const bool special = letter == '&' || letter == '<' || letter == '>' || letter == '"';
        safe += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return safe;
}

std::string heading(std::string_view text) {
    return fmt::format("<h3>{}</h3>\n", escaped(text));
}

std::string paragraph(std::string_view text) {
    return fmt::format("<p>{}</p>\n", escaped(text));
}

std::string difference(std::string_view text) {
    return fmt::format("<p class=\"difference\"><b>Against the paper.</b> {}</p>\n", escaped(text));
}

std::string table(std::span<const Row> rows) {
    std::string markup = "<div class=\"table\"><table>\n<tr>";
    for (const Figure& figure : rows.front()) {
        markup += cell("th", figure, figure.heading);
    }
    for (const Row& row : rows) {
        markup += "</tr>\n<tr>";
        for (const Figure& figure : row) {
            markup += cell("td", figure, figure.text);
        }
    }
    return markup + "</tr>\n</table></div>\n";
}

}  // namespace lukao::lab::html
