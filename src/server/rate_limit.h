#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <unordered_map>

namespace lukao {

/// Gives each key, such as an address, some tries at once, which it earns back one by one.
class RateLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// While `most_keys` are still earning tries back, any other key is refused. That bounds the memory, and
    /// what many keys together can ask for.
    RateLimit(int tries_at_once, Clock::duration earned_after, std::size_t most_keys = 65'536);

    /// Uses up a try, if there is one.
    bool try_from(const std::string& key, Clock::time_point now = Clock::now());
    /// Gives back a try that did no harm.
    void refund(const std::string& key);

private:
    int tries_at_once_;
    Clock::duration earned_after_;
    std::size_t most_keys_;
    std::unordered_map<std::string, Clock::time_point> rested_at_;  ///< When each has all its tries again.
    Clock::time_point next_sweep_;
};

}  // namespace lukao
