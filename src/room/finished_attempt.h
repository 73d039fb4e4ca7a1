#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lukao/protocol/session.h"

namespace lukao {

/// The next part of the recording of a driver's attempt.
struct RecordedPiece {
    DriverId driver = 0;
    bool bot = false;
    Bytes bytes;
};

/// Everything worth keeping about an attempt.
struct FinishedAttempt {
    std::uint32_t serial = 0;  ///< Names it to Room::report_saved.
    DriverId driver = 0;
    std::string account;  ///< Empty for a guest, whose attempts are filed under the key.
    std::string driver_key;
    std::string name;
    bool bot = false;
    LicenceClass licence_class = LicenceClass::c2;
    Subject subject = Subject::yard;
    Mode mode = Mode::practice;
    std::optional<ItemKind> item;  ///< The one practised.
    int attempt = 1;
    Outcome outcome = Outcome::abandoned;
    std::optional<VoidReason> void_reason;
    Marks marks;
    std::string content_revision;
    Bytes recording;         ///< What follows the pieces that the host has taken, if it takes any.
    std::string sheet_json;  ///< Self-contained; see docs/protocol.md.
};

}  // namespace lukao
