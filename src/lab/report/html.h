#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lukao/lab/figures.h"

/// The report's markup. Every argument is plain text.
namespace lukao::lab::html {

std::string escaped(std::string_view text);
std::string heading(std::string_view text);
std::string paragraph(std::string_view text);
/// Set apart: how a result differs from the paper's, and why.
std::string difference(std::string_view text);
std::string table(std::span<const Row> rows);

}  // namespace lukao::lab::html
