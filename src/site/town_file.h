#pragma once

#include <string>
#include <string_view>

#include "lukao/data/result.h"
#include "lukao/site/town.h"

namespace lukao {

/// Beside site.toml, in a site's folder.
inline constexpr std::string_view town_file_name = "town.dat";

/// The bytes of a town file. Every quantity is rounded to a thousandth of its unit.
std::string encode_town(const Town& town);

/// A town that is returned is safe to use: every id in it refers to something, and no shape is degenerate.
/// An error's message follows the file's name.
Result<Town> decode_town(std::string_view bytes);

}  // namespace lukao
