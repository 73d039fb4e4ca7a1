#include "lukao/school/spreadsheet.h"

#include <algorithm>
#include <array>
#include <utility>

namespace lukao {
namespace {

/// In Chinese and Japanese, Excel takes the full-width signs too.
bool looks_like_a_formula(std::string_view cell) {
    constexpr auto signs = std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
    cell.remove_prefix(std::min(cell.find_first_not_of(" \t\r\n"), cell.size()));
    return std::ranges::any_of(signs, [&](std::string_view sign) { return cell.starts_with(sign); });
}

}  // namespace

Spreadsheet& Spreadsheet::text(std::string_view cell) {
    // Always quoted, since where the list separator is a semicolon, one in a name would start a new cell.
    std::string quoted = looks_like_a_formula(cell) ? "\"'" : "\"";
    for (const char byte : cell) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    // The tab cannot be seen. It keeps 007, an identity number and "3-1" as they are.
    const bool looks_like_a_number = !cell.empty() && cell.front() >= '0' && cell.front() <= '9';
    return figure(quoted + (looks_like_a_number ? "\t\"" : "\""));
}

Spreadsheet& Spreadsheet::figure(std::string_view cell) {
    if (std::exchange(row_begun_, true)) {
        bytes_ += ',';
    }
    bytes_ += cell;
    return *this;
}

Spreadsheet& Spreadsheet::figure(int cell) {
    return figure(std::to_string(cell));
}

void Spreadsheet::end_row() {
    bytes_ += "\r\n";
    row_begun_ = false;
}

const std::string& Spreadsheet::bytes() const {
    return bytes_;
}

}  // namespace lukao
