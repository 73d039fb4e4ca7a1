#include "lukao/files/toml_text.h"

#include <toml++/toml.h>

#include <nlohmann/json.hpp>
#include <sstream>

namespace lukao {
namespace {

toml::table to_table(const nlohmann::json& object);
toml::array to_array(const nlohmann::json& list);

template <class Put>
void put_value(const nlohmann::json& value, const Put& put) {
    if (value.is_object()) {
        toml::table table = to_table(value);
        // A name in two languages, or a pose, reads best on one line.
        table.is_inline(value.contains("zh") || value.contains("at"));
        put(std::move(table));
    } else if (value.is_array()) {
        put(to_array(value));
    } else if (value.is_number_integer()) {
        put(value.get<std::int64_t>());
    } else if (value.is_number()) {
        put(value.get<double>());
    } else if (value.is_boolean()) {
        put(value.get<bool>());
    } else if (value.is_string()) {
        put(value.get<std::string>());
    }
}

toml::table to_table(const nlohmann::json& object) {
    toml::table table;
    for (const auto& entry : object.items()) {
        put_value(entry.value(),
                  [&]<class T>(T&& value) { table.insert(entry.key(), std::forward<T>(value)); });
    }
    return table;
}

/// Its tables get a [[heading]] each, so that more can be appended to the file.
toml::array to_array(const nlohmann::json& list) {
    toml::array array;
    for (const nlohmann::json& element : list) {
        if (element.is_object()) {
            array.push_back(to_table(element));
        } else {
            put_value(element, [&]<class T>(T&& value) { array.push_back(std::forward<T>(value)); });
        }
    }
    return array;
}

}  // namespace

std::string toml_text(const nlohmann::json& document) {
    const toml::table table = to_table(document);
    std::ostringstream text;
    text << toml::toml_formatter(
                table, toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements)
         << '\n';
    return std::move(text).str();
}

}  // namespace lukao
