#include "lukao/server/json_response.h"
#include "lukao/server/school/guards.h"
#include "lukao/server/school/school_routes.h"

namespace lukao {
namespace {

using nlohmann::json;

constexpr int attempts_on_a_page = 100;

/// What the session itself shows, which for a picked learner is not all.
Owner own_attempts(const SignIn& sign_in) {
    return {sign_in.account.id, sign_in.shows_after};
}

json summary_json(const AttemptSummary& attempt) {
    json entry{{"id", attempt.id},
               {"finished_at", attempt.finished_at},
               {"name", attempt.name},
               {"class", name_of(attempt.licence_class)},
               {"subject", name_of(attempt.subject)},
               {"mode", name_of(attempt.mode)},
               {"outcome", name_of(attempt.outcome)},
               {"score", attempt.score}};
    if (attempt.item) {
        entry["item"] = name_of(*attempt.item);
    }
    return entry;
}

Owner owner_asked_for(Records& records, const Call& call) {
    if (const std::string of = query_value(call.request, "of"); !of.empty()) {
        return holder_seen(records, call, of).owner;
    }
    return call.sign_in ? own_attempts(*call.sign_in) : guest_asking(call);
}

HttpResponse get_attempts(Records& records, const Call& call) {
    std::vector<AttemptSummary> attempts = records.history.attempts(
        owner_asked_for(records, call), attempts_on_a_page + 1, query_value(call.request, "before"));
    const bool more = attempts.size() > attempts_on_a_page;
    attempts.resize(attempts.size() - (more ? 1 : 0));
    json list = json::array();
    std::ranges::transform(attempts, std::back_inserter(list), summary_json);
    return json_response({{"attempts", list}, {"more", more}});
}

bool may_see(Records& records, const Call& call, const FiledAttempt& attempt) {
    const std::string key = bearer_token(call.request);
    if (!key.empty() && attempt.shown_to(guest_with_key(key))) {
        return true;
    }
    if (call.sign_in && attempt.shown_to(own_attempts(*call.sign_in))) {
        return true;
    }
    const std::optional<Account> driver = records.accounts.find(attempt.owner);
    return driver && oversees(records, call, *driver);
}

FiledAttempt attempt_seen(Records& records, const Call& call) {
    if (!call.sign_in) {
        guest_asking(call);
    }
    const std::optional<FiledAttempt> attempt = records.history.find(call.id);
    return found_or_deny(attempt && may_see(records, call, *attempt) ? attempt : std::nullopt,
                         error_response(404, "no-such-attempt", "there is no such attempt for you to see"));
}

HttpResponse get_attempt(Records& records, const Call& call) {
    const FiledAttempt attempt = attempt_seen(records, call);
    // The sheet is JSON already, and the other two are the store's own plain text.
    return ok_response(json_type, fmt::format(R"({{"id":"{}","finished_at":"{}","sheet":{}}})", call.id,
                                              attempt.finished_at, records.history.sheet(call.id)));
}

HttpResponse get_recording(Records& records, const Call& call) {
    attempt_seen(records, call);
    return ok_response("application/octet-stream", records.history.recording(call.id));
}

}  // namespace

std::vector<GuardedRoute> attempt_routes(RecordDesk& desk) {
    return {
        {"GET", "/api/attempts", Access::anybody, desk.answers(get_attempts)},
        {"GET", "/api/attempts/*", Access::anybody, desk.answers(get_attempt)},
        {"GET", "/api/attempts/*/recording", Access::anybody, desk.answers(get_recording)},
    };
}

}  // namespace lukao
