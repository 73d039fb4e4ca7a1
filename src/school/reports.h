#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "lukao/data/text.h"
#include "lukao/protocol/session.h"
#include "lukao/school/class_progress.h"

// Records as spreadsheets.

namespace lukao {

/// A line of a driver's history.
struct AttemptSummary {
    std::string id;
    std::string finished_at;  ///< ISO 8601, in UTC.
    std::string name;
    LicenceClass licence_class = LicenceClass::c2;
    Subject subject = Subject::yard;
    Mode mode = Mode::practice;
    std::optional<ItemKind> item;
    Outcome outcome = Outcome::abandoned;
    int score = 0;
};

/// Whom a report is for.
struct Audience {
    Language language = Language::zh;
    std::chrono::minutes utc_offset{0};
};

/// A row for each learner: readiness, the weakest item, and the pass rate of each item that anybody has
/// tried.
std::string class_report(const ClassProgress& progress, const Audience& audience);

/// A row for each attempt.
std::string history_report(std::span<const AttemptSummary> attempts, const Audience& audience);

}  // namespace lukao
