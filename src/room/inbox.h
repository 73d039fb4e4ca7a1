#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "lukao/protocol/messages.h"
#include "lukao/sync/ring.h"

namespace lukao {

/// One tick's input.
struct Move {
    std::uint32_t placement = 0;
    Tick tick = 0;
    Controls controls;
    const wire::View* view = nullptr;  ///< The inbox's, until the last move of its batch has been popped.
    std::optional<sync::SimTime> batch_arrived;  ///< In the last of each batch.
};

/// A driver's inputs and requests, in the order sent, each held until its time and given out once.
class Inbox {
public:
    using Entry = std::variant<Move, wire::Request>;

    /// Ticks that have come before are left out. False, with nothing added, if any is too early.
    bool add(const wire::Inputs& inputs, sync::SimTime now);
    void add(const wire::Request& request);
    /// The first entry, if its time has come. It stays valid until `pop` or the next change.
    const Entry* due(sync::SimTime now) const;
    void pop();
    /// Drops all that waits, for a client that will send again what follows `last_applied`.
    void restart(Tick last_applied);

    /// How late inputs have come, at worst, over the last few seconds.
    double delay_s() const {
        return delay_s_;
    }

private:
    sync::Ring<Entry> entries_;
    /// The first `views_used_` are those of the batches in `entries_`, in order. The rest are spare.
    std::vector<std::unique_ptr<wire::View>> views_;
    std::size_t views_used_ = 0;
    Tick last_tick_ = 0;
    double delay_s_ = 0.0;
};

}  // namespace lukao
