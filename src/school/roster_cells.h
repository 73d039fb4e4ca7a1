#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lukao/data/licence_class.h"

// What the cells of a roster mean. Private to this folder.

namespace lukao {

/// Of the kinds of number, the earliest that a roster has is the one that is kept.
enum class RosterHeading : std::uint8_t { name, licence, student_number, telephone, identity_number };

std::optional<RosterHeading> roster_heading(std::string_view cell);

/// Without the marks that keep a cell as text, and without the spaces that line up Chinese names.
std::string name_in_cell(std::string_view cell);
/// The same, with no spaces at all, no number format, and full-width digits and letters made plain.
std::string number_in_cell(std::string_view cell);
std::optional<LicenceClass> licence_in_cell(std::string_view cell);

/// Such as 1.10101E+17, which is all that a spreadsheet saves of a long number that was not kept as text.
bool is_rounded_number(std::string_view number);
/// Whether a row that starts with this cell sums up the others.
bool is_total(std::string_view cell);
/// Such as "制表：王教练", or a rule of dashes.
bool is_footnote(std::string_view cell);
/// Empty, or a way to say so: "-", "n/a" or "无".
bool is_placeholder(std::string_view cell);
/// Such as #REF!, which a formula leaves when it fails.
bool is_formula_error(std::string_view cell);

}  // namespace lukao
