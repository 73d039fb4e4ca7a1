// The guided mode, for the module's seat. web/core/guide.ts reads these.

#include "lukao/bot/guide/gaps.h"
#include "lukao/exam/fault_json.h"
#include "lukao/wasm/buffer.h"
#include "lukao/wasm/content_exports.h"
#include "lukao/wasm/frame_rows.h"
#include "lukao/wasm/page_seat.h"

namespace lukao::page {
namespace {

const Guide* present_guide() {
    return page_seat().tutor().guide(page_seat().client());
}

Json cue_json(const Cue& cue) {
    const CarSpec& spec = page_seat().client().spec();
    return {{"phrase", phrase_of(cue)},
            {"turns", cue.steers() ? Json(travel_of(spec, cue.wheel) * spec.turns_to_lock) : Json()}};
}

Json upcoming_json(const Upcoming& upcoming) {
    Json landmark;
    if (const std::optional<Landmark>& mark = upcoming.landmark) {
        landmark = {{"marker", name_of(mark->marker)},
                    {"line", mark->line != nullptr ? as_json(*mark->line) : Json()},
                    {"past_m", mark->past_m}};
    }
    return {{"cue", cue_json(upcoming.cue)}, {"distance_m", upcoming.distance_m}, {"landmark", landmark}};
}

Json gap_json(const std::optional<Gap>& gap) {
    const auto on_ground = [](Vec2 point) {
        return Json{point.x, point.y, loaded_content()->site.height_m(point)};
    };
    return gap ? Json{{"width_m", gap->width_m},
                      {"span", {on_ground(gap->span.from), on_ground(gap->span.to)}}}
               : Json();
}

Vec2 read_point(const Json& point) {
    return {point.at(0).get<double>(), point.at(1).get<double>()};
}

}  // namespace

LUKAO_EXPORT(set_sight_lines) void lukao_set_sight_lines() {
    const Json sight = argument();
    page_seat().tutor().sight = {
        .under_mirror = read_point(sight.at("under_mirror")),
        .over_bonnet_left = read_point(sight.at("over_bonnet_left")),
        .over_bonnet_right = read_point(sight.at("over_bonnet_right")),
        .mirror_m = sight.at("mirror_m").get<double>(),
        .shoulder_m = sight.at("shoulder_m").get<double>(),
    };
}

/// Null outside a guided attempt.
LUKAO_EXPORT(take_guidance) void lukao_take_guidance() {
    const std::optional<Cue> said = page_seat().take_cue();
    const Guide* guide = present_guide();
    if (guide == nullptr) {
        answer(Json());
        return;
    }
    const Client& client = page_seat().client();
    const std::optional<Cue> pending = guide->pending();
    const std::optional<Upcoming> upcoming = guide->upcoming(page_seat().tutor().sight);
    const Gaps gaps = measure_gaps(guide->item(), client.spec().shape, client.car().pose);
    answer({
        {"said", said ? cue_json(*said) : Json()},
        {"pending", pending ? cue_json(*pending) : Json()},
        {"upcoming", upcoming ? upcoming_json(*upcoming) : Json()},
        {"will_clear", guide->will_clear()},
        {"gaps",
         {{"left", gap_json(gaps.left)},
          {"right", gap_json(gaps.right)},
          {"ahead", gap_json(gaps.ahead)},
          {"behind", gap_json(gaps.behind)}}},
    });
}

/// Where the wheels will roll if the steering stays as it is. Empty outside a guided attempt.
LUKAO_EXPORT(predict_wheels) void lukao_predict_wheels() {
    constexpr int steps = 24;
    constexpr double step_m = 0.3;
    std::vector<float> rows;
    if (const Guide* guide = present_guide()) {
        const Client& client = page_seat().client();
        const CarState& car = client.car();
        const int way = gear_direction(car.gear) != 0 ? gear_direction(car.gear) : guide->direction();
        Pose pose = client.drawn().pose;
        for (int step = 0; step <= steps; ++step) {
            append_wheels(rows, loaded_content()->site, client.spec().shape, pose);
            pose = rolled(client.spec(), pose, steering_travel(car.controls.steering), way * step_m);
        }
    }
    answer_bytes(rows);
}

}  // namespace lukao::page
