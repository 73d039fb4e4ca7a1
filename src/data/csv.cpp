#include "lukao/data/csv.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace lukao::csv {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::string text;
    const auto append = [&](unsigned byte) {
        text.push_back(static_cast<char>(byte));
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned first = static_cast<std::uint8_t>(bytes[at]);
        const unsigned second = static_cast<std::uint8_t>(bytes[at + 1]);
        unsigned unit = big_endian ? first << 8U | second : second << 8U | first;
        // No name or number needs the planes beyond the first.
        unit = unit >= 0xD800 && unit < 0xE000 ? 0xFFFD : unit;
        if (unit < 0x80) {
            append(unit);
            continue;
        }
        if (unit < 0x800) {
            append(0xC0U | unit >> 6U);
        } else {
            append(0xE0U | unit >> 12U);
            append(0x80U | (unit >> 6U & 0x3FU));
        }
        append(0x80U | (unit & 0x3FU));
    }
    return text;
}

std::string trimmed(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(" \t");
    if (first == std::string_view::npos) {
        return {};
    }
    return std::string(cell.substr(first, cell.find_last_not_of(" \t") + 1 - first));
}

class Scanner {
public:
    Scanner(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    bool at_end() const {
        return rest_.empty();
    }

    Row row() {
        Row row{.line = line_};
        do {
            skip_padding();
            row.cells.push_back(trimmed(take('"') ? quoted(row) : plain()));
        } while (take(delimiter_));
        line_ += take('\n') ? 1 : 0;
        return row;
    }

private:
    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    void skip_padding() {
        while (take(' ') || (delimiter_ != '\t' && take('\t'))) {
        }
    }

    std::string take_until(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return std::string(taken);
    }

    std::string plain() {
        const std::array stops{delimiter_, '\n'};
        return take_until({stops.data(), stops.size()});
    }

    std::string quoted(Row& row) {
        std::string cell = take_until("\"");
        while (rest_.starts_with("\"\"")) {
            rest_.remove_prefix(2);
            cell += '"' + take_until("\"");
        }
        line_ += static_cast<int>(std::ranges::count(cell, '\n'));
        const bool closed = take('"');
        const bool followed = !trimmed(plain()).empty();
        row.well_quoted = row.well_quoted && closed && !followed;
        return cell;
    }

    std::string_view rest_;
    char delimiter_;
    int line_ = 1;
};

}  // namespace

std::string normalise(std::string_view bytes) {
    std::string converted;
    if (bytes.size() >= 2) {
        const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes[0] == '\0';
        if (big_endian || bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') {
            converted = from_utf16(bytes, big_endian);
            bytes = converted;
        }
    }
    // Line ends, the byte-order mark, the end-of-file mark of DOS, spaces that do not break or are invisible
    // or wide, and the typographer's minus.
    using Replacement = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Replacement, 10> replacements{{{"\r\r\n", "\n"},
                                                               {"\r\n", "\n"},
                                                               {"\r", "\n"},
                                                               {"\uFEFF", ""},
                                                               {"\x1A", ""},
                                                               {"\u00A0", " "},
                                                               {"\u202F", " "},
                                                               {"\u200B", ""},
                                                               {"\u3000", " "},
                                                               {"\u2212", "-"}}};
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto match = std::ranges::find_if(
            replacements, [&](const Replacement& each) { return bytes.starts_with(each.first); });
        const Replacement step =
            match != replacements.end() ? *match : Replacement(bytes.substr(0, 1), bytes.substr(0, 1));
        text += step.second;
        bytes.remove_prefix(step.first.size());
    }
    return text;
}

std::vector<Row> split(std::string_view text, char delimiter, std::size_t max_rows) {
    std::vector<Row> rows;
    for (Scanner scanner(text, delimiter); !scanner.at_end() && rows.size() < max_rows;) {
        Row row = scanner.row();
        if (!row.well_quoted || !std::ranges::all_of(row.cells, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

}  // namespace lukao::csv
