#include "lukao/server/rate_limit.h"

#include <algorithm>

namespace lukao {

RateLimit::RateLimit(int tries_at_once, Clock::duration earned_after, std::size_t most_keys)
    : tries_at_once_(tries_at_once), earned_after_(earned_after), most_keys_(most_keys) {}

bool RateLimit::try_from(const std::string& key, Clock::time_point now) {
    if (now >= next_sweep_) {
        next_sweep_ = now + std::chrono::seconds(1);
        std::erase_if(rested_at_, [&](const auto& entry) { return entry.second <= now; });
    }
    if (rested_at_.size() >= most_keys_ && !rested_at_.contains(key)) {
        return false;
    }
    Clock::time_point& rested_at = rested_at_.try_emplace(key, now).first->second;
    if (rested_at - now > earned_after_ * (tries_at_once_ - 1)) {
        return false;
    }
    rested_at = std::max(rested_at, now) + earned_after_;
    return true;
}

void RateLimit::refund(const std::string& key) {
    if (const auto entry = rested_at_.find(key); entry != rested_at_.end()) {
        entry->second -= earned_after_;
    }
}

}  // namespace lukao
