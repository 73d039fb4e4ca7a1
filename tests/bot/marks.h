#pragma once

#include <gmock/gmock.h>

#include "lukao/bot/solo_attempt.h"
#include "support/built_in.h"

namespace lukao {

inline Mistake mistake_named(Subject subject, const std::string& rule) {
    const std::vector<Mistake> mistakes = must(load_mistakes(subject));
    const auto found = std::ranges::find(mistakes, rule, &Mistake::rule);
    if (found == mistakes.end()) {
        throw std::runtime_error("the bot has no way to break " + rule);
    }
    return *found;
}

inline std::vector<std::string> rules_broken(const Marks& marks) {
    std::vector<std::string> rules;
    std::ranges::transform(marks.faults, std::back_inserter(rules), &Fault::rule);
    return rules;
}

/// That an attempt broke one rule, and lost just what that rule costs.
inline void expect_only(const Rule& rule, const Marks& marks) {
    std::vector<std::string> expected{rule.id};
    if (rule.id == "missed-gear-twice") {
        // The first of the two misses is a fault of its own.
        expected.insert(expected.begin(), "gear-clash");
    }
    ASSERT_EQ(rules_broken(marks), expected);
    EXPECT_EQ(marks.faults.back().clause, rule.clause);
    EXPECT_EQ(marks.score, 100 - rule.points);
    EXPECT_EQ(marks.verdict, rule.points == 100 ? Verdict::failed : Verdict::passed);
}

}  // namespace lukao
