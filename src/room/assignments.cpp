#include "lukao/room/assignments.h"

#include <algorithm>
#include <tuple>

#include "lukao/room/road_assignments.h"

namespace lukao {
namespace {

template <class Predicate>
std::ptrdiff_t count_others(const Seats& seats, const Seat& seat, Predicate predicate) {
    return std::ranges::count_if(
        seats, [&](const auto& other) { return other.get() != &seat && predicate(*other); });
}

/// The items of a course that a request covers: all of them, or the first of the kind to be practised.
std::vector<std::size_t> items_for(const wire::Request& request, const Site& site, const Course& course) {
    std::vector<std::size_t> items;
    for (const Stage& stage : course.stages) {
        if (request.kind != wire::Request::Kind::practise) {
            items.push_back(stage.item);
        } else if (site.items[stage.item].kind == request.item) {
            return {stage.item};
        }
    }
    return items;
}

std::optional<std::size_t> choose_course(const wire::Request& request, const Site& site, const Seats& seats,
                                         const Seat& seat) {
    std::optional<std::size_t> best;
    std::tuple<std::ptrdiff_t, std::ptrdiff_t, bool> least_load;
    for (std::size_t index = 0; index < site.courses.size(); ++index) {
        const Course& course = site.courses[index];
        const std::vector<std::size_t> items = items_for(request, site, course);
        if (course.licence_class != seat.status().licence_class || items.empty() ||
            request.course.value_or(index) != index) {
            continue;
        }
        const auto in_the_way = [&](const Seat& other) {
            const Status& status = other.status();
            const auto item = status.current_item ? status.current_item : status.next_item;
            return !other.left_at && item && std::ranges::count(items, *item) > 0;
        };
        const auto on_course = [&](const Seat& other) {
            return !other.left_at && other.status().course == index;
        };
        // Other things being equal, a retry is on the same ground.
        const std::tuple load{count_others(seats, seat, in_the_way), count_others(seats, seat, on_course),
                              seat.status().course != index};
        if (!best || load < least_load) {
            best = index;
            least_load = load;
        }
    }
    return best;
}

std::optional<Assignment> yard_attempt_for(const wire::Request& request, int attempt, const Desk& desk,
                                           const Seat& seat) {
    const Content& content = desk.content;
    const std::optional<std::size_t> course = choose_course(request, content.site, desk.seats, seat);
    if (!course) {
        return std::nullopt;
    }
    const LicenceClass licence_class = seat.status().licence_class;
    const bool practice = request.kind == wire::Request::Kind::practise;
    const Status brief{.mode = practice ? Mode::practice : Mode::test,
                       .licence_class = licence_class,
                       .course = course,
                       .items = items_for(request, content.site, content.site.courses[*course]),
                       .attempt = attempt};
    if (practice) {
        const Item& item = content.site.items[brief.items.front()];
        const Pose start = practice_start(item, content.car(licence_class).shape.length_m);
        return Assignment{brief, placed_car(content, licence_class, start, Readiness::running)};
    }
    return Assignment{
        brief, placed_car(content, licence_class, content.site.courses[*course].start, Readiness::cold)};
}

std::optional<Assignment> attempt_for(const wire::Request& request, Subject subject, int attempt,
                                      const Desk& desk, const Seat& seat) {
    return subject == Subject::road ? road_attempt_for(request, attempt, desk, seat)
                                    : yard_attempt_for(request, attempt, desk, seat);
}

}  // namespace

CarState placed_car(const Content& content, LicenceClass licence_class, const Pose& pose, Readiness readiness,
                    double near_m) {
    return parked_car(content.car(licence_class), pose, readiness, SiteSurroundings(content), near_m);
}

std::ptrdiff_t cars_on(const Quad& ground, const Desk& desk, const Seat& seat) {
    const Box reach = bounds(ground).grown(2.0 * Solids::reach_m);
    return count_others(desk.seats, seat, [&](const Seat& other) {
        const Timeline::Moment& moment = other.timeline.latest();
        const CarShape& shape = desk.content.car(moment.licence_class).shape;
        return reach.contains(moment.car.pose.position) &&
               overlap_depth(ground, body_outline(shape, moment.car.pose)) > 0.0;
    });
}

Assignment free_drive(const Desk& desk, const Seat& seat, LicenceClass licence_class, Subject subject) {
    const Content& content = desk.content;
    const std::vector<Pose>& places = content.site.parking;
    if (places.empty() || (subject == Subject::road && !content.site.routes.empty())) {
        return free_drive_in_town(desk, seat, licence_class);
    }
    const auto cars_in = [&](const Pose& place) {
        return cars_on(body_outline(content.car(licence_class).shape, place), desk, seat);
    };
    auto place = std::ranges::find(places, 0, cars_in);
    if (place == places.end()) {
        place = std::ranges::min_element(places, {}, cars_in);
    }
    return {{.licence_class = licence_class}, placed_car(content, licence_class, *place, Readiness::running)};
}

std::optional<Assignment> assignment_for(const wire::Request& request, const Desk& desk, const Seat& seat) {
    const Status& status = seat.status();
    const Subject subject = request.subject.value_or(status.subject);
    switch (request.kind) {
        case wire::Request::Kind::drive_freely:
            return free_drive(desk, seat, status.licence_class, subject);
        case wire::Request::Kind::practise:
            return attempt_for(request, subject_of(request.item), 1, desk, seat);
        case wire::Request::Kind::start_test:
            return attempt_for(request, subject, 1, desk, seat);
        case wire::Request::Kind::retake:
            if (status.can_retake) {
                // A void attempt does not count.
                return attempt_for(
                    {.kind = request.kind, .course = status.course ? status.course : status.route},
                    status.subject, status.attempt + (status.void_reason ? 0 : 1), desk, seat);
            }
            break;
        case wire::Request::Kind::change_class:
            if (!seat.examined()) {
                return free_drive(desk, seat, request.licence_class, status.subject);
            }
            break;
    }
    return std::nullopt;
}

}  // namespace lukao
