#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The lexical side of delimited text. `Table` is the way to read a file.
namespace lukao::csv {

struct Row {
    /// Where it starts, from 1.
    int line = 0;
    /// Unquoted and trimmed.
    std::vector<std::string> cells;
    /// False if a quote is never closed, or text follows its closing.
    bool well_quoted = true;
};

/// UTF-8 with plain newlines and no byte-order marks, from UTF-8 or UTF-16 with any line ends. Other
/// encodings pass through, which serves for ASCII names and numbers.
std::string normalise(std::string_view bytes);

/// The rows of normalised text, leaving out those whose cells are all empty. A `delimiter` of ' ' stands for
/// any run of spaces.
std::vector<Row> split(std::string_view text, char delimiter, std::size_t max_rows);

}  // namespace lukao::csv
