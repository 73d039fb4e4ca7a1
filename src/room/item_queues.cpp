#include "lukao/room/item_queues.h"

#include <algorithm>

namespace lukao {

void ItemQueues::update(std::span<const Claim> claims) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return std::ranges::none_of(claims, [&](const Claim& claim) {
            return claim.driver == entry.claim.driver && claim.item == entry.claim.item;
        });
    });
    for (const Claim& claim : claims) {
        const auto known = std::ranges::find_if(
            entries_, [&](const Entry& entry) { return entry.claim.driver == claim.driver; });
        if (known == entries_.end()) {
            entries_.push_back({claim});
        } else {
            known->claim = claim;
        }
    }
    for (const Claim& claim : claims) {
        grant(claim.item);
    }
}

void ItemQueues::grant(std::size_t item) {
    const auto rank = [](const Entry& entry) {
        return (entry.claim.in_front ? 2 : 0) + (entry.holds ? 1 : 0);
    };
    Entry* best = nullptr;
    for (Entry& entry : entries_) {
        if (entry.claim.item == item && !entry.claim.ghost &&
            (best == nullptr || rank(entry) > rank(*best))) {
            best = &entry;
        }
    }
    for (Entry& entry : entries_) {
        if (entry.claim.item == item) {
            entry.holds = &entry == best;
        }
    }
}

void ItemQueues::forget(DriverId driver) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.claim.driver == driver; });
}

std::optional<DriverId> ItemQueues::holder(std::size_t item) const {
    for (const Entry& entry : entries_) {
        if (entry.holds && entry.claim.item == item) {
            return entry.claim.driver;
        }
    }
    return std::nullopt;
}

bool ItemQueues::has_claim(DriverId driver, std::size_t item) const {
    const Entry* own = entry_of(driver);
    return own != nullptr && own->claim.item == item;
}

bool ItemQueues::must_wait(DriverId driver) const {
    const Entry* own = entry_of(driver);
    return own != nullptr && !own->holds && (holder(own->claim.item) || is_behind_another(driver));
}

bool ItemQueues::keeps_others_waiting(DriverId driver) const {
    const Entry* own = entry_of(driver);
    return own != nullptr && !must_wait(driver) && std::ranges::any_of(entries_, [&](const Entry& entry) {
               return &entry != own && entry.claim.item == own->claim.item;
           });
}

bool ItemQueues::is_behind_another(DriverId driver) const {
    const Entry* own = entry_of(driver);
    return own != nullptr && std::any_of(entries_.data(), own, [&](const Entry& entry) {
               return entry.claim.item == own->claim.item;
           });
}

const ItemQueues::Entry* ItemQueues::entry_of(DriverId driver) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.claim.driver == driver; });
    return found == entries_.end() ? nullptr : &*found;
}

}  // namespace lukao
