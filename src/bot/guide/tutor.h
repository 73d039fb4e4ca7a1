#pragma once

#include <memory>
#include <optional>

#include "lukao/bot/guide/guide.h"
#include "lukao/client/client.h"

namespace lukao {

/// Sits beside a client's driver, and guides each attempt at a single item in the yard. It has nothing to
/// give in a mock test.
class Tutor {
public:
    explicit Tutor(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

    /// Call it from a ControlSource. Gives what to say, if anything.
    std::optional<Cue> watch(const Client& client, const CarState& car);

    /// Null unless the client is in a guided attempt.
    const Guide* guide(const Client& client) const;

    SightLines sight;

private:
    std::shared_ptr<const Content> content_;
    std::uint32_t placements_ = 0;
    std::optional<Guide> guide_;
};

}  // namespace lukao
