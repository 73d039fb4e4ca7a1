#pragma once

#include <vector>

#include "lukao/exam/rule_book.h"

namespace lukao {

/// What is said straight after a fault's title.
Text deduction_of(const Prompts& prompts, int points);

/// All that can be said under a rule book, with repeats. A fault's title and its deduction come apart.
std::vector<Text> phrases_of(const RuleBook& book);

}  // namespace lukao
