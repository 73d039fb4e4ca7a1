#include "lukao/room/marshal.h"

#include <algorithm>

#include "lukao/room/contact.h"

namespace lukao {
namespace {

/// A car joins an item's queue this near its entry: early enough to stop for it under seconds of delay.
constexpr double claim_within_m = 25.0;
constexpr double keep_claim_within_m = 40.0;
/// How far short of the waiting line a car's nose may be, and still be the first in the queue.
constexpr double at_line_within_m = 2.0;
constexpr double doze_after_s = 30.0;
constexpr double held_up_within_m = 10.0;

bool is_in_yard(const Seat& seat) {
    return seat.status().subject == Subject::yard;
}

bool has_candidate_near(const Seats& seats, const Seat& seat, double within_m, bool standing_only = false) {
    return std::ranges::any_of(seats, [&](const auto& other) {
        return other.get() != &seat && other->examined() && !other->ghost() &&
               (!standing_only || is_still(*other)) && distance_between(seat, *other) < within_m;
    });
}

/// An attempt ends just past its last item, where a parked car would stop the next candidate inside it.
bool blocks_an_exit(const Seats& seats, const Seat& seat) {
    return seat.status().mode != Mode::free && !seat.recorded() && is_still(seat) &&
           has_candidate_near(seats, seat, claim_within_m);
}

}  // namespace

void Marshal::update(const Seats& seats, sync::SimTime now) {
    std::erase_if(notes_, [&](const auto& note) {
        return !std::ranges::binary_search(seats, note.first, {}, &Seat::id);
    });
    in_yard_.clear();
    for (const auto& seat : seats) {
        if (is_in_yard(*seat)) {
            in_yard_.push_back(seat.get());
            watch(seats, *seat, now);
        }
    }

    take_claims(now);
    for (Seat* seat : in_yard_) {
        // A ghost in a queue stays one until its turn, so that it never blocks those who came first.
        if (seat->ghost() && !is_sidelined(*seat, now) && !seat->timeline.offered() &&
            !queues_.is_behind_another(seat->id()) && !is_on_anothers_item(*seat) &&
            is_clear_of_others(content_, seats, *seat, now)) {
            seat->set_ghost(false);
        }
    }
    take_claims(now);

    for (Seat* seat : in_yard_) {
        if (!seat->examined() || seat->status().current_item) {
            seat->set_must_wait(false);
        } else if (!is_sidelined(*seat, now)) {
            seat->set_must_wait(queues_.must_wait(seat->id()));
        }
    }
}

void Marshal::watch(const Seats& seats, Seat& seat, sync::SimTime now) {
    Note& note = notes_[seat.id()];
    const bool placed = note.placement != seat.timeline.latest().placement;
    if (placed) {
        note.placement = seat.timeline.latest().placement;
        queues_.forget(seat.id());
    }
    if (placed || !is_still(seat) || queues_.must_wait(seat.id())) {
        note.still_since = now;
        note.dozing = false;
    } else if (note.dozing) {
        // A candidate stays out of the queue until they move; anyone else, only until the road is free.
        note.dozing = seat.examined() || has_candidate_near(seats, seat, held_up_within_m);
    } else if (now - note.still_since > doze_after_s) {
        note.dozing = queues_.keeps_others_waiting(seat.id()) ||
                      has_candidate_near(seats, seat, held_up_within_m, true);
    }
    note.blocks_exit = blocks_an_exit(seats, seat);
    if (placed || is_sidelined(seat, now) || is_on_anothers_item(seat)) {
        seat.set_ghost(true);
    }
}

bool Marshal::is_sidelined(const Seat& seat, sync::SimTime now) const {
    const Note& note = notes_.at(seat.id());
    return seat.away(now) || note.dozing || note.blocks_exit;
}

void Marshal::take_claims(sync::SimTime now) {
    claims_.clear();
    for (const Seat* seat : in_yard_) {
        if (const std::optional<Claim> claim = claim_of(*seat); claim && !is_sidelined(*seat, now)) {
            claims_.push_back(*claim);
        }
    }
    queues_.update(claims_);
}

std::optional<Claim> Marshal::claim_of(const Seat& seat) const {
    const Status& status = seat.status();
    if (status.current_item) {
        return Claim{seat.id(), *status.current_item, true, seat.ghost()};
    }
    if (!status.next_item) {
        return std::nullopt;
    }
    const Item& item = content_.site.items[*status.next_item];
    const Timeline::Moment& moment = seat.timeline.latest();
    const double distance_m =
        glm::distance(moment.car.pose.position, item.frame.to_world(item.entry.position));
    if (distance_m >
        (queues_.has_claim(seat.id(), *status.next_item) ? keep_claim_within_m : claim_within_m)) {
        return std::nullopt;
    }
    const double nose_to_line_m =
        distance_m - content_.car(moment.licence_class).shape.nose_m() - waiting_line_m;
    return Claim{seat.id(), *status.next_item, nose_to_line_m < at_line_within_m, seat.ghost()};
}

bool Marshal::is_on_anothers_item(const Seat& seat) const {
    const Timeline::Moment& moment = seat.timeline.present();
    const Vec2 middle = Frame(moment.car.pose)
                            .to_world(Vec2(content_.car(moment.licence_class).shape.wheelbase_m / 2.0, 0.0));
    const std::optional<std::size_t> item = content_.site.item_at(middle);
    return item && queues_.holder(*item).value_or(seat.id()) != seat.id();
}

}  // namespace lukao
