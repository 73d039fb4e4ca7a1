#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "lukao/data/result.h"
#include "lukao/protocol/session.h"

namespace lukao {

struct LoadSettings {
    std::string url;  ///< Such as "http://127.0.0.1:8080".
    int drivers = 32;
    int room_size = 32;
    double seconds = 30.0;  ///< Counted from when all have joined.
    Subject subject = Subject::yard;
    bool collide = false;
    double density = 0.5;
};

struct LoadReport {
    int connected = 0;    ///< Drivers who got a seat.
    int dropped = 0;      ///< Those of them who then lost their connection.
    std::string trouble;  ///< Why the first to be refused or dropped was.
    /// From sending inputs to hearing that they were applied, which comes with the next state.
    double ack_p50_ms = 0.0;
    double ack_p99_ms = 0.0;
    /// For one driver. Bytes are WebSocket payload.
    double down_bytes_per_s = 0.0;
    double up_bytes_per_s = 0.0;
    double up_messages_per_s = 0.0;
    /// How far from where they truly are the first driver of a room draws the other learners within 50 m.
    double near_error_p99_m = 0.0;
    double share_examined = 0.0;
    std::int64_t corrections = 0;
    std::int64_t attempts_saved = 0;
    /// Of one core. Near 1, the generator is the limit rather than the server.
    double generator_cpu = 0.0;
};

/// Makes rooms on a running server, and fills them with bots that join as guests and take mock tests.
/// `tell` is given a line of progress now and then.
Result<LoadReport> run_load(const LoadSettings& settings,
                            const std::function<void(const std::string&)>& tell);

}  // namespace lukao
