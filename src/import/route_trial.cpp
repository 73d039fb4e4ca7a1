#include "lukao/import/route_trial.h"

#include <algorithm>
#include <future>

#include "lukao/bot/solo_attempt.h"
#include "lukao/bundle/local_settings.h"
#include "lukao/exam/road/route_tracker.h"
#include "lukao/files/content_files.h"
#include "lukao/files/file.h"
#include "lukao/files/work_folder.h"
#include "lukao/import/town_builder.h"
#include "lukao/site/town_file.h"
#include "lukao/vehicle/step.h"

namespace lukao {
namespace {

/// The site as it would be with this town.
Result<std::shared_ptr<const Content>> content_with(const std::filesystem::path& folder, const Town& town) {
    const WorkFolder copy;
    for (const std::string_view name : {std::string_view("site.toml"), local_file_name}) {
        if (std::filesystem::exists(folder / name)) {
            std::filesystem::copy_file(folder / name, copy.path() / name);
        }
    }
    return write_file(copy.path() / town_file_name, encode_town(town)).and_then([&] {
        return load_content({.site = copy.path()});
    });
}

std::optional<TrialMishap> mishap_in(const SoloAttempt& attempt, const Content& content,
                                     const CarShape& shape) {
    // Two turns of the slowest lights.
    constexpr double longest_wait_s = 240.0;
    const Marks& marks = attempt.record.marks;
    const RoadRoute& route = content.site.routes.front();
    const double end_s = marks.faults.empty() ? marks.duration_s : marks.faults.front().time_s;
    const std::size_t ticks = std::min(attempt.drive.size(), static_cast<std::size_t>(end_s / tick_s));
    RouteTracker tracker(content.site.network, route, shape, 0);
    std::vector<double> waits_s(route.streets.size());
    std::size_t step = 0;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        step = tracker.follow(attempt.drive[tick].pose).step;
        // The first street's wait is the walk-round and the lights drill.
        waits_s[step] += step > 0 && attempt.drive[tick].speed_mps == 0.0 ? tick_s : 0.0;
    }

    const bool failed = marks.verdict != Verdict::passed;
    if (!marks.faults.empty()) {
        const Fault& fault = marks.faults.front();
        const Vec2 place = fault.evidence.car.position;
        return TrialMishap{
            failed, route.streets[step],
            fmt::format(R"(broke the rule "{}" at [{:.0f}, {:.0f}])", fault.rule, place.x, place.y)};
    }
    const auto longest = std::ranges::max_element(waits_s);
    if (!failed && *longest < longest_wait_s) {
        return std::nullopt;
    }
    const StreetId street =
        route.streets[failed ? step : static_cast<std::size_t>(longest - waits_s.begin())];
    return TrialMishap{failed, street,
                       fmt::format(R"(was held up on "{}")", content.site.network.streets[street].id)};
}

std::optional<TrialMishap> take_trial(const std::shared_ptr<const Content>& content,
                                      LicenceClass licence_class) {
    constexpr std::uint64_t seed = 1;
    SoloSettings settings{
        .licence_class = licence_class, .subject = Subject::road, .link = *sync::named_link("lan")};
    settings.link.seed = seed;
    settings.room.seed = seed;
    const Result<SoloAttempt> attempt = take_solo_attempt(content, settings);
    if (!attempt) {
        return TrialMishap{true, std::nullopt, "did not finish in half an hour"};
    }
    return mishap_in(*attempt, *content, content->car(licence_class).shape);
}

}  // namespace

Result<std::optional<TrialMishap>> try_route(const std::filesystem::path& folder, Town town,
                                             const std::vector<StreetId>& streets) {
    town.routes.clear();
    town.road_items.clear();
    return add_route(town, "1", streets)
        .and_then([&] { return content_with(folder, town); })
        .map([](const std::shared_ptr<const Content>& content) {
            auto in_manual = std::async(std::launch::async, take_trial, content, LicenceClass::c1);
            const std::optional<TrialMishap> automatic = take_trial(content, LicenceClass::c2);
            const std::optional<TrialMishap> manual = in_manual.get();
            return !automatic || (manual && manual->failed) ? manual : automatic;
        });
}

}  // namespace lukao
