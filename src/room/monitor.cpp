#include "lukao/room/monitor.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lukao {
namespace {

/// As often as a learner's inputs come, so that the wheel of a ridden car turns smoothly.
constexpr Tick ticks_per_overview = 3;
constexpr double overview_interval_s = ticks_per_overview * tick_s;
constexpr double whole_site_m = std::numeric_limits<double>::infinity();
/// A stall may bunch this much of the coach's voice together.
constexpr double voice_burst_s = 2.0;
constexpr double good_delay_s = 0.15;
constexpr double fair_delay_s = 0.6;

/// With the traffic's, at most 16 kB/s. When that is not enough, those near the ridden car go first.
constexpr sync::SenderSettings all_cars{
    .interval_s = overview_interval_s,
    .enter_range_m = whole_site_m,
    .leave_range_m = whole_site_m,
    .budget_bytes = 500,
};

constexpr sync::SenderSettings all_traffic{
    .interval_s = overview_interval_s,
    .policy = sync::Policy::threshold,
    .heartbeat_s = 4.0,
    .falloff_m = 25.0,
    .enter_range_m = whole_site_m,
    .leave_range_m = whole_site_m,
    .budget_bytes = 300,
};

LinkReport link_report(const Seat& seat, sync::SimTime now) {
    if (seat.away(now)) {
        return {seat.id(), seat.paused && !seat.left_at ? LinkQuality::paused : LinkQuality::lost};
    }
    // Inputs that have stopped coming are at least this late already.
    const double delay_s = std::max(seat.inbox.delay_s(), seat.silent_s(now) - good_delay_s);
    const LinkQuality worse = delay_s < fair_delay_s ? LinkQuality::fair : LinkQuality::poor;
    return {seat.id(), delay_s < good_delay_s ? LinkQuality::good : worse,
            static_cast<int>(std::lround(std::min(delay_s, 60.0) * 1000.0))};
}

}  // namespace

Monitor::Monitor(ConnectionId connection, sync::SimTime now)
    : connection_(connection), cars_(all_cars), traffic_(all_traffic), talked_until_(now) {}

bool Monitor::acknowledge(const sync::Ack& seen) {
    return cars_.acknowledge(seen) && traffic_.acknowledge(seen);
}

bool Monitor::may_talk(std::size_t samples, sync::SimTime now) {
    if (talked_until_ - now > voice_burst_s) {
        return false;
    }
    talked_until_ = std::max(talked_until_, now) + static_cast<double>(samples) / voice_samples_per_s;
    return true;
}

void Monitor::send_lesson(const Lesson& lesson, Postbag& post) {
    if (lesson_sent_ != lesson) {
        lesson_sent_ = lesson;
        post.send(connection_, lesson);
    }
}

bool Monitor::due(sync::SimTime now) const {
    return tick_at(now) >= next_overview_;
}

void Monitor::send_overview(const Seats& seats, const Scenes& scenes, sync::SimTime now, Postbag& post) {
    next_overview_ = (tick_at(now) / ticks_per_overview + 1) * ticks_per_overview;
    send_reports(seats, post);
    send_links(seats, now, post);

    auto& overview = std::get<wire::Overview>(overview_);
    overview.ride.reset();
    overview.cars.clear();
    overview.traffic.clear();
    Vec3 middle(0.0);
    if (const auto found = std::ranges::find(seats, ridden_, &Seat::id); found != seats.end()) {
        const Seat& seat = **found;
        const Timeline::Moment& present = seat.timeline.present();
        overview.ride = {ridden_, present.car, present.intervention.conditions, seat.status().timer};
        middle = position_of(present.car);
    }
    sync::BitWriter cars_writer(overview.cars);
    cars_.write(cars_writer, scenes.cars, {middle}, now);
    sync::BitWriter traffic_writer(overview.traffic);
    traffic_.write(traffic_writer, scenes.traffic, {Vec3(Vec2(middle), 0.0)}, now);
    post.send(connection_, overview_);
}

void Monitor::send_reports(const Seats& seats, Postbag& post) {
    std::erase_if(status_sent_, [&](const auto& sent) {
        return !std::ranges::binary_search(seats, sent.first, {}, &Seat::id);
    });
    for (const auto& seat : seats) {
        if (std::exchange(status_sent_[seat->id()], seat->status_version()) != seat->status_version()) {
            post.send(connection_, LearnerReport{seat->id(), seat->status(), seat->tally()});
        }
    }
}

void Monitor::send_links(const Seats& seats, sync::SimTime now, Postbag& post) {
    if (tick_at(now) < next_links_) {
        return;
    }
    next_links_ = tick_at(now) + ticks_per_second;
    auto& links = std::get<wire::Links>(links_);
    links.reports.clear();
    for (const auto& seat : seats) {
        links.reports.push_back(link_report(*seat, now));
    }
    post.send(connection_, links_);
}

}  // namespace lukao
