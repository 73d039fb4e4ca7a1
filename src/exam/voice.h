#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "lukao/data/text.h"

namespace lukao {

/// Something that the examiner says aloud.
struct Announcement {
    Text text;
    std::optional<std::size_t> fault;  ///< Index into Marks::faults, if it announces one.
};

/// Collects what is said in one attempt.
class Voice {
public:
    /// Returns how many announcements a driver must have heard to have heard this one.
    std::uint32_t say(Text text, std::optional<std::size_t> fault = std::nullopt) {
        unsent_.push_back({std::move(text), fault});
        return ++said_;
    }

    std::vector<Announcement> take() {
        return std::exchange(unsent_, {});
    }

private:
    std::vector<Announcement> unsent_;
    std::uint32_t said_ = 0;
};

}  // namespace lukao
