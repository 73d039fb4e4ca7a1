#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lukao/protocol/session.h"

namespace lukao {

/// A driver who wants an item, or is on it. Nobody claims two, so no cycle of waiting can form.
struct Claim {
    DriverId driver = 0;
    std::size_t item = 0;
    bool in_front = false;  ///< At the waiting line or past it.
    bool ghost = false;     ///< Keeps a place in the queue, but cannot hold the item.
};

/// Grants each item to one driver at a time: first come, first served, except that a car which stands at the
/// waiting line goes before those whom it blocks.
class ItemQueues {
public:
    /// Takes all the claims that there are now. A driver whose claim is missing loses their place.
    void update(std::span<const Claim> claims);
    /// Sends a driver to the back, as for a new attempt.
    void forget(DriverId driver);

    std::optional<DriverId> holder(std::size_t item) const;
    bool has_claim(DriverId driver, std::size_t item) const;
    /// The driver has a claim, and the item is another's or, while only ghosts want it, is next for another.
    bool must_wait(DriverId driver) const;
    /// The driver need not wait for an item that another wants.
    bool keeps_others_waiting(DriverId driver) const;
    /// The driver has a claim, and another claimed the same item earlier.
    bool is_behind_another(DriverId driver) const;

private:
    struct Entry {
        Claim claim;
        bool holds = false;
    };

    const Entry* entry_of(DriverId driver) const;
    void grant(std::size_t item);

    std::vector<Entry> entries_;  ///< For all items, in order of arrival.
};

}  // namespace lukao
