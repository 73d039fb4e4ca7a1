#include "lukao/data/table.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace lukao {
namespace {

constexpr std::size_t max_title_rows = 200;

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

/// A header cell such as "# RTT ms" or "x [m]".
struct Heading {
    std::string name;
    std::string unit;

    explicit Heading(std::string_view cell) : name(in_lower_case(cell)) {
        const std::size_t bracket = name.find_first_of("([");
        if (bracket != std::string::npos && (name.ends_with(')') || name.ends_with(']'))) {
            unit = name.substr(bracket + 1, name.size() - bracket - 2);
            name.erase(bracket);
        }
        name.erase(name.find_last_not_of(' ') + 1);
        name.erase(0, name.find_first_not_of("# "));
        std::ranges::replace(name, ' ', '_');
        std::ranges::replace(name, '-', '_');
    }

    bool names(const Table::Column& column) const {
        return name == column.name || name + "_" + unit == column.name;
    }
};

std::vector<std::string_view> missing_columns(const csv::Row& row,
                                              const std::vector<Table::Column>& columns) {
    std::vector<std::string_view> missing;
    for (const Table::Column& column : columns) {
        const auto names_it = [&](const std::string& cell) {
            return Heading(cell).names(column);
        };
        if (column.required && std::ranges::none_of(row.cells, names_it)) {
            missing.push_back(column.name);
        }
    }
    return missing;
}

std::string listed_names(const std::vector<std::string_view>& names) {
    std::string list;
    for (const std::string_view name : names) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", name);
    }
    return list;
}

/// What a spreadsheet shows for a formula that failed, such as "#DIV/0!" or "#N/A", or for a narrow column.
bool is_error_cell(std::string_view cell) {
    return cell.size() > 1 && cell.find(' ') == std::string_view::npos &&
           cell.find_first_of("0123456789+-.") != 1;
}

/// Removes the marks from "12,345,678". False if they do not set off groups of three.
bool remove_grouping(std::string& digits, char mark) {
    const std::size_t start = digits.starts_with('-') || digits.starts_with('+') ? 1 : 0;
    const std::size_t length = digits.size() - start;
    if (length % 4 == 0 || digits[start] == '0') {
        return false;
    }
    for (std::size_t place = 1; place <= length; ++place) {
        if ((digits[digits.size() - place] == mark) != (place % 4 == 0)) {
            return false;
        }
    }
    std::erase(digits, mark);
    return true;
}

std::optional<double> number_in(std::string_view cell, char decimal_mark) {
    const std::size_t point = std::min(cell.find(decimal_mark), cell.size());
    std::string text(cell.substr(0, point));
    for (const char mark : {decimal_mark == '.' ? ',' : '.', ' ', '\''}) {
        if (text.find(mark) != std::string::npos && !remove_grouping(text, mark)) {
            return std::nullopt;
        }
    }
    if (point < cell.size()) {
        text += fmt::format(".{}", cell.substr(point + 1));
    }
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string::npos) {
        return std::nullopt;
    }
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

Result<Table> Table::parse(std::string_view bytes, std::string file_name,
                           const std::vector<Column>& columns) {
    Table table;
    table.file_name_ = std::move(file_name);
    const std::string text = csv::normalise(bytes);
    if (text.find('\0') != std::string::npos) {
        return bad_input("{}: this is not a text file; save it as CSV", table.file_name_);
    }

    // The row that comes nearest to being the header, under any delimiter.
    const std::vector<std::string_view> required = missing_columns({}, columns);
    std::vector<std::string_view> missing = required;
    csv::Row header{.line = 1};
    for (const char delimiter : {',', ';', '\t', '|', ' '}) {
        for (csv::Row& row : csv::split(text, delimiter, max_title_rows)) {
            if (auto lacking = missing_columns(row, columns); lacking.size() < missing.size()) {
                missing = std::move(lacking);
                header = std::move(row);
                table.delimiter_ = delimiter;
            }
        }
    }
    if (!missing.empty()) {
        return table.error_on_line(
            header.line, missing == required
                             ? fmt::format("no header row names the columns {}", listed_names(required))
                             : fmt::format("the header lacks {}; it needs the columns {}",
                                           listed_names(missing), listed_names(required)));
    }
    if (const Result<> read = table.read_header(header, columns); !read) {
        return error_of(read);
    }

    std::vector<csv::Row> rows = csv::split(text, table.delimiter_, std::numeric_limits<std::size_t>::max());
    std::erase_if(rows, [&](const csv::Row& row) {
        const bool is_whole = row.cells.size() >= table.names_.size();
        const bool is_data = is_whole && (table.names_[0].empty() || is_error_cell(row.cells[0]));
        const bool is_comment = row.cells[0].starts_with('#') && !is_data;
        return row.line <= header.line || row.cells == header.cells || is_comment;
    });
    if (rows.empty()) {
        return table.error_on_line(header.line, "no rows follow the header");
    }
    if (const Result<> read = table.read_rows(std::move(rows)); !read) {
        return error_of(read);
    }
    table.detect_decimal_mark();
    return table;
}

bool Table::has(std::string_view column) const {
    return std::ranges::find(names_, column) != names_.end();
}

Result<std::vector<double>> Table::numbers(std::string_view column) const {
    const auto cells = numbers_or_blanks(column);
    if (!cells) {
        return error_of(cells);
    }
    std::vector<double> values;
    for (const std::optional<double>& value : *cells) {
        if (!value) {
            return error_at(values.size(), fmt::format("{} is empty, and needs a number", column));
        }
        values.push_back(*value);
    }
    return values;
}

Result<std::vector<double>> Table::rising_numbers(std::string_view column) const {
    Result<std::vector<double>> values = numbers(column);
    for (std::size_t row = 1; values && row < size(); ++row) {
        if ((*values)[row] <= (*values)[row - 1]) {
            return error_at(row, fmt::format("{} must rise from row to row, but {} follows {}", column,
                                             cell(row, column), cell(row - 1, column)));
        }
    }
    return values;
}

Result<std::vector<std::optional<double>>> Table::numbers_or_blanks(std::string_view column) const {
    std::vector<std::optional<double>> values;
    for (std::size_t row = 0; row < size(); ++row) {
        const std::string_view text = cell(row, column);
        const std::optional<double> with_point = number_in(text, '.');
        const std::optional<double> with_comma = number_in(text, ',');
        const std::optional<double> value = decimal_mark_ == ',' ? with_comma : with_point;
        if (!text.empty() && !with_point && !with_comma) {
            return error_at(row, fmt::format("{} is \"{:.40}\", which is not a number", column, text));
        }
        if (!text.empty() && !value) {
            return error_at(row, fmt::format("{} is \"{}\", but the file's other numbers have a decimal {}",
                                             column, text, decimal_mark_ == ',' ? "comma" : "point"));
        }
        // Semicolons suggest a locale in which a point sets off thousands.
        const bool doubtful = delimiter_ == ';' || text.find(',') != std::string_view::npos;
        if (!decimal_mark_ && doubtful && with_point != with_comma) {
            return error_at(row,
                            fmt::format("{} is \"{}\", which may be {} or {}; write it without a thousands "
                                        "mark, or with another number of decimals",
                                        column, text, *with_point, *with_comma));
        }
        values.push_back(value);
    }
    return values;
}

std::vector<std::string> Table::words(std::string_view column) const {
    std::vector<std::string> values;
    values.reserve(size());
    for (std::size_t row = 0; row < size(); ++row) {
        values.push_back(in_lower_case(cell(row, column)));
    }
    return values;
}

tl::unexpected<Error> Table::error_at(std::size_t row, std::string_view cause) const {
    return error_on_line(rows_[row].line, cause);
}

Result<> Table::read_header(const csv::Row& header, const std::vector<Column>& columns) {
    std::size_t width = header.cells.size();
    while (header.cells[width - 1].empty()) {
        --width;
    }
    names_.resize(width);
    for (std::size_t index = 0; index < width; ++index) {
        const Heading heading(header.cells[index]);
        const auto column =
            std::ranges::find_if(columns, [&](const Column& each) { return heading.names(each); });
        if (column == columns.end()) {
            continue;
        }
        if (has(column->name)) {
            return error_on_line(header.line,
                                 fmt::format("two columns are named {}; rename one", column->name));
        }
        if (!heading.unit.empty() && !column->unit.empty() && heading.unit != column->unit) {
            return error_on_line(header.line, fmt::format("{} is in {}, and must be in {}", column->name,
                                                          heading.unit, column->unit));
        }
        names_[index] = column->name;
    }
    return {};
}

Result<> Table::read_rows(std::vector<csv::Row> rows) {
    rows_ = std::move(rows);
    for (csv::Row& row : rows_) {
        if (!row.well_quoted) {
            return error_on_line(row.line, "a quote is not closed, or text follows the closing one");
        }
        while (row.cells.size() > names_.size() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        // There is no telling which cell is the missing or the extra one.
        if (row.cells.size() != names_.size()) {
            const bool split_numbers = delimiter_ == ',' && row.cells.size() > names_.size();
            return error_on_line(
                row.line,
                fmt::format("the header has {} cells and this row has {}{}", names_.size(), row.cells.size(),
                            split_numbers ? "; is there a decimal comma in it?" : ""));
        }
    }
    return {};
}

std::string_view Table::cell(std::size_t row, std::string_view column) const {
    const auto name = std::ranges::find(names_, column);
    return name == names_.end() ? std::string_view() : rows_[row].cells[name - names_.begin()];
}

void Table::detect_decimal_mark() {
    for (const csv::Row& row : rows_) {
        for (std::size_t index = 0; index < names_.size(); ++index) {
            const bool with_point = number_in(row.cells[index], '.').has_value();
            if (!names_[index].empty() && with_point != number_in(row.cells[index], ',').has_value()) {
                decimal_mark_ = with_point ? '.' : ',';
                return;
            }
        }
    }
}

tl::unexpected<Error> Table::error_on_line(int line, std::string_view cause) const {
    return bad_input("{}, line {}: {}", file_name_, line, cause);
}

}  // namespace lukao
