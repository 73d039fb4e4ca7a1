#include "lukao/room/contact.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr double clearance_m = 0.1;
constexpr double reaction_s = 2.0;
constexpr double longest_lag_s = 5.0;

/// A car's body, and the ground that it will cover before its driver can see a change and react to it.
Quad ground_needed(const Content& content, const Seat& seat, sync::SimTime now) {
    const Timeline::Moment& moment = seat.timeline.present();
    const CarShape& shape = content.car(moment.licence_class).shape;
    const double round_trip_s = 2.0 * std::clamp(now - time_of(moment.tick), 0.0, longest_lag_s);
    const double travel_m = moment.car.speed_mps * (round_trip_s + reaction_s);
    const Box ground{{std::min(travel_m, 0.0) - shape.rear_overhang_m, -shape.width_m / 2.0},
                     {std::max(travel_m, 0.0) + shape.nose_m(), shape.width_m / 2.0}};
    return place(Frame(moment.car.pose), ground.grown(clearance_m));
}

}  // namespace

std::optional<BothViews> both_views(const Seat& seat, const Seat& other, const Move& move, Vec2 position,
                                    double range_m) {
    if (&other == &seat || other.ghost()) {
        return std::nullopt;
    }
    const std::optional<sync::EntityState> actual = other.timeline.solid_near(position, range_m, move.tick);
    const std::optional<sync::EntityState> seen =
        actual ? seat.feed.solid_in(*move.view, other.id()) : std::nullopt;
    return seen ? std::optional(BothViews{*actual, *seen}) : std::nullopt;
}

void add_cars_in_the_way(const Scenery& scenery, const Seat& seat, const Move& move,
                         std::vector<OtherCar>& cars) {
    const Vec2 position = seat.timeline.present().car.pose.position;
    const auto outline = [&](const sync::EntityState& state, Tick tick) {
        return outline_at(state, scenery.content.car(appearance_of(state).licence_class).shape, tick);
    };
    for (const auto& other : scenery.solid_seats) {
        const std::optional<BothViews> views =
            both_views(seat, *other, move, position, wire::contact_range_m);
        if (!views) {
            continue;
        }
        const auto sighting = std::ranges::find(move.view->shown, other->id(), &wire::Sighting::car);
        const Tick shown = move.tick - (sighting == move.view->shown.end() ? 0 : sighting->behind_ticks);
        cars.push_back(
            {outline(views->actual, move.tick), outline(views->seen, shown), views->seen.position.z});
    }
}

bool is_clear_of_others(const Content& content, const Seats& seats, const Seat& seat, sync::SimTime now) {
    const Quad ground = ground_needed(content, seat, now);
    return std::ranges::none_of(seats, [&](const auto& other) {
        return !other->ghost() && overlap_depth(ground, ground_needed(content, *other, now)) > 0.0;
    });
}

bool is_still(const Seat& seat) {
    return !is_moving(seat.timeline.present().car);
}

double distance_between(const Seat& one, const Seat& other) {
    return glm::distance(one.timeline.present().car.pose.position,
                         other.timeline.present().car.pose.position);
}

}  // namespace lukao
