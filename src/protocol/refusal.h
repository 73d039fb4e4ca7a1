#pragma once

#include <cstdint>
#include <string>

#include "lukao/data/names.h"
#include "lukao/data/text.h"

namespace lukao {

/// Why a connection was closed. Values and names never change; new ones go at the end.
enum class RefusalCode : std::uint8_t {
    malformed,
    wrong_version,
    wrong_content,
    room_full,
    bad_name,
    bad_secret,
    inputs_too_early,
    too_many_messages,
    replaced,  ///< The same seat token joined again, as from a duplicated tab.
    timed_out,
    room_closed,
    not_a_coach,
    removed,
};
template <>
inline constexpr auto enum_names<RefusalCode> = names(
    "malformed", "wrong-version", "wrong-content", "room-full", "bad-name", "bad-secret", "inputs-too-early",
    "too-many-messages", "replaced", "timed-out", "room-closed", "not-a-coach", "removed");

struct Refusal {
    RefusalCode code = RefusalCode::malformed;
    std::string detail;  ///< In English, for logs and small print.

    bool operator==(const Refusal&) const = default;
};

/// What happened and what to do about it, for the learner.
Text explain(RefusalCode code);

/// Whether connecting again, with nothing changed, is likely to work.
bool worth_reconnecting(RefusalCode code);

}  // namespace lukao
