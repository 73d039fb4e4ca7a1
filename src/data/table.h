#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lukao/data/csv.h"
#include "lukao/data/result.h"

namespace lukao {

/// A CSV file as people save it: UTF-8 or UTF-16; commas, semicolons, tabs, bars or spaces between cells;
/// decimal points or commas; quotes, title rows, comments and blank lines; columns in any order or case,
/// among others. What could be read in two ways is refused. Every error names the file, the line and the
/// cause.
class Table {
public:
    struct Column {
        /// In lower case.
        std::string_view name;
        /// A header may add it in brackets, as in "x (m)". Any other unit there is refused.
        std::string_view unit = {};
        bool required = true;
    };

    /// The header is the first row that names all the required columns. At least one row must follow it.
    static Result<Table> parse(std::string_view bytes, std::string file_name,
                               const std::vector<Column>& columns);

    std::size_t size() const {
        return rows_.size();
    }

    bool has(std::string_view column) const;

    /// Each of these gives one value for each row. The cells of an absent column count as empty.
    Result<std::vector<double>> numbers(std::string_view column) const;
    /// Numbers that must rise from row to row, such as times.
    Result<std::vector<double>> rising_numbers(std::string_view column) const;
    Result<std::vector<std::optional<double>>> numbers_or_blanks(std::string_view column) const;
    /// Trimmed, and in lower case.
    std::vector<std::string> words(std::string_view column) const;

    /// For the caller's own checks: an error that names the file and this row's line.
    tl::unexpected<Error> error_at(std::size_t row, std::string_view cause) const;

private:
    Result<> read_header(const csv::Row& header, const std::vector<Column>& columns);
    Result<> read_rows(std::vector<csv::Row> rows);
    std::string_view cell(std::size_t row, std::string_view column) const;
    void detect_decimal_mark();
    tl::unexpected<Error> error_on_line(int line, std::string_view cause) const;

    std::string file_name_;
    char delimiter_ = ',';
    /// Those of the columns asked for; the others' are empty.
    std::vector<std::string> names_;
    std::vector<csv::Row> rows_;
    /// None if no number in the file settles it.
    std::optional<char> decimal_mark_;
};

}  // namespace lukao
