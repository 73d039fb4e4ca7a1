#include "lukao/school/roster_cells.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lukao/school/roster.h"

namespace lukao {
namespace {

constexpr auto roster_headings = std::to_array<std::pair<RosterHeading, std::string_view>>({
    {RosterHeading::name,
     " 姓名 名字 学员 学员姓名 学员名称 学生 学生姓名 name names fullname learner learnername student "
     "studentname "},
    {RosterHeading::licence,
     " 车型 准驾车型 培训车型 报考车型 报名车型 申请车型 驾照类型 licence license licenceclass licenseclass "
     "licencetype licensetype gearbox transmission "},
    {RosterHeading::student_number,
     " 学号 学员号 学员编号 编号 账号 登录名 id number studentid studentno studentnumber learnerid learnerno "
     "learnernumber login username "},
    {RosterHeading::telephone,
     " 手机 手机号 手机号码 电话 电话号码 联系电话 联系方式 phone phoneno phonenumber mobile mobilephone "
     "mobilenumber tel telephone "},
    {RosterHeading::identity_number,
     " 身份证 身份证号 身份证号码 证件号 证件号码 idcard idno idnumber idcardnumber nationalid "},
});

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Of UTF-8, the lead bytes of U+3000 to U+9FFF.
bool starts_chinese(char byte) {
    const auto lead = static_cast<unsigned char>(byte);
    return lead >= 0xe3 && lead <= 0xe9;
}

/// U+FF01 to U+FF5E, which a Chinese input method types, stand for ASCII.
std::string half_width(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool wide = text.size() >= 3 && text.substr(0, 3) >= "\uFF01" && text.substr(0, 3) <= "\uFF5E";
        plain += wide ? static_cast<char>(((text[1] & 1) << 6) + (text[2] & 0x3f) + ' ') : text.front();
        text.remove_prefix(wide ? 3 : 1);
    }
    return plain;
}

/// In lower case, without spaces, punctuation or a remark in brackets.
std::string bare_word(std::string_view cell) {
    std::string word = folded_login(half_width(cell));
    word.erase(std::min(word.find_first_of("(["), word.size()));
    std::erase_if(word, [](char byte) {
        return is_ascii(byte) && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9');
    });
    return word;
}

std::string_view without_text_marks(std::string_view cell) {
    if (cell.size() >= 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
        return cell.substr(2, cell.size() - 3);
    }
    return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

/// As 13,800,138,000 is by commas.
bool is_grouped_by(char mark, std::string_view number) {
    for (std::size_t index = 0; index < number.size(); ++index) {
        const bool digit = number[index] >= '0' && number[index] <= '9';
        const bool between_groups = index > 0 && (number.size() - index) % 4 == 0;
        if (between_groups ? number[index] != mark : !digit) {
            return false;
        }
    }
    return true;
}

/// Undoes a column's number format. One point alone is no mark of thousands, as in 2026.001.
std::string bare_digits(std::string number) {
    const std::size_t point = number.find_first_not_of("0123456789,");
    if (point != std::string::npos && point > 0 && number[point] == '.' &&
        number.find_first_not_of('0', point + 1) == std::string::npos) {
        number.resize(point);
    }
    if (is_grouped_by(',', number) || (is_grouped_by('.', number) && std::ranges::count(number, '.') > 1)) {
        std::erase_if(number, [](char byte) { return byte == ',' || byte == '.'; });
    }
    return number;
}

}  // namespace

std::optional<RosterHeading> roster_heading(std::string_view cell) {
    // A heading may be in both languages, as "姓名 Name" is.
    const std::string word = bare_word(cell);
    std::string chinese = word;
    std::erase_if(chinese, is_ascii);
    const std::string wanted = ' ' + (chinese.empty() ? word : chinese) + ' ';
    for (const auto& [heading, spellings] : roster_headings) {
        if (spellings.find(wanted) != std::string_view::npos) {
            return heading;
        }
    }
    return std::nullopt;
}

std::string name_in_cell(std::string_view cell) {
    std::string name;
    bool spaced = false;
    for (const char byte : without_text_marks(cell)) {
        if (byte == ' ') {
            spaced = !name.empty();
            continue;
        }
        const bool padding =
            starts_chinese(byte) && name.size() >= 3 && starts_chinese(name[name.size() - 3]);
        if (std::exchange(spaced, false) && !padding) {
            name += ' ';
        }
        name += byte;
    }
    return name;
}

std::string number_in_cell(std::string_view cell) {
    std::string number = half_width(without_text_marks(cell));
    std::erase_if(number, [](char byte) { return byte == ' ' || byte == '\t'; });
    return is_placeholder(number) ? "" : bare_digits(number);
}

std::optional<LicenceClass> licence_in_cell(std::string_view cell) {
    const std::string word = bare_word(cell);
    const auto has = [&](std::string_view part) {
        return word.find(part) != std::string::npos;
    };
    const bool manual = has("c1") || has("手动") || has("manual");
    const bool automatic = has("c2") || has("自动") || has("auto");
    if (manual == automatic) {
        return std::nullopt;
    }
    return manual ? LicenceClass::c1 : LicenceClass::c2;
}

bool is_rounded_number(std::string_view number) {
    return folded_login(number).find("e+") != std::string::npos &&
           number.find_first_not_of("0123456789.,Ee+") == std::string_view::npos;
}

bool is_total(std::string_view cell) {
    const std::string word = bare_word(cell);
    return word == "total" || word.starts_with("合计") || word.starts_with("总计");
}

bool is_footnote(std::string_view cell) {
    return half_width(cell).find(':') != std::string::npos || bare_word(cell).empty();
}

bool is_placeholder(std::string_view cell) {
    constexpr auto spellings =
        std::to_array<std::string_view>({"n/a", "nan", "none", "null", "无", "暂无", "—"});
    const bool dashes = cell.find_first_not_of("-/") == std::string_view::npos;
    return dashes || std::ranges::count(spellings, folded_login(cell)) > 0;
}

bool is_formula_error(std::string_view cell) {
    return cell == "#N/A" ||
           (cell.starts_with('#') && std::string_view("!?#").find(cell.back()) != std::string_view::npos);
}

}  // namespace lukao
