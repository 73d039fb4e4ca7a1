#pragma once

#include <string>
#include <string_view>

namespace lukao {

/// CSV that Excel and WPS open as it was meant, in any language. Text never becomes a formula, a number or a
/// date.
class Spreadsheet {
public:
    Spreadsheet& text(std::string_view cell);
    /// A number, a percentage or a date that the program made, for the spreadsheet to read as one.
    Spreadsheet& figure(std::string_view cell);
    Spreadsheet& figure(int cell);
    void end_row();

    const std::string& bytes() const;

private:
    /// Without the byte-order mark, Excel takes the file to be in the system's old encoding.
    std::string bytes_ = "\uFEFF";
    bool row_begun_ = false;
};

}  // namespace lukao
