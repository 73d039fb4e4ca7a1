#include <array>

#include "lukao/lab/made_drives.h"
#include "lukao/lab/report/html.h"
#include "lukao/lab/report/plot.h"
#include "lukao/lab/report/sections.h"
#include "lukao/lab/score_rows.h"

namespace lukao::lab {
namespace {

using sync::Scheme;

Result<std::string> smoothness_table(std::span<const Drive> drives, const std::vector<SmoothTrial>& trials) {
    std::vector<Row> rows;
    for (const SmoothTrial& trial : trials) {
        const Result<SmoothScore> score = score_smoothness(drives, trial);
        if (!score) {
            return error_of(score);
        }
        rows.push_back(row_of(trial, *score));
    }
    return html::table(rows);
}

Result<std::string> seen_speed_plot(std::span<const Drive> drives) {
    Plot plot{.title = "Speed that the observer sees, at 1 Hz and 1 s (m/s)",
              .x = Plot::Range{28.0, 56.0},
              .y = Plot::Range{-1.0, 22.0}};
    for (const Scheme scheme : {Scheme::v2, Scheme::v1, Scheme::paper, Scheme::standard}) {
        const SmoothTrial trial{scheme, 1.0, {.delay_s = 0.5}};
        const Result<SmoothScore> score = score_smoothness(drives, trial);
        if (!score) {
            return error_of(score);
        }
        plot.series.push_back({row_of(trial, *score).front().text, score->remote_speeds_mps});
    }
    return draw(plot);
}

}  // namespace

Result<std::string> smoothness_section(std::span<const Drive> /*drives*/) {
    const std::array drives{road_drive()};
    const sync::LinkSettings lan = *sync::named_link("lan");
    const sync::LinkSettings wan = *sync::named_link("wan");
    sync::LinkSettings lossy = lan;
    lossy.loss = 0.05;
    std::vector<SmoothTrial> lossy_trials = smooth_trials(lossy, {.round_trips_s = {2.0}});
    std::erase_if(lossy_trials, [](const SmoothTrial& trial) { return trial.scheme < Scheme::paper; });
    const SmoothTrial shoved{Scheme::paper, 1.0, {.delay_s = 1.0}, 0.5};
    SmoothTrial faded = shoved;
    faded.scheme = Scheme::standard;

    const std::array<std::pair<std::string_view, Result<std::string>>, 5> parts{{
        {"The nine settings", smoothness_table(drives, smooth_trials(lan))},
        {"Braking, a bend and an emergency stop", seen_speed_plot(drives)},
        {"With 5% loss", smoothness_table(drives, lossy_trials)},
        {"On wan at 10 Hz", smoothness_table(drives, smooth_trials(wan, {{10.0}, {2.0 * wan.delay_s}}))},
        {"When the server shoves the car half a metre", smoothness_table(drives, {shoved, faded})},
    }};
    std::string markup = html::paragraph(
        "A driver and an observer each have the stated round trip to a server. The drive has bends at up to "
        "70 km/h, an emergency stop, reversing and creeping. V1 uses velocity alone, V2 position alone, and "
        "paper "
        "predicts the own car and joins the others' states with splines. A jump is the largest second "
        "difference "
        "of the drawn position at 60 Hz; the emergency stop itself has 2.2 mm. Path error is the mean "
        "distance "
        "from the true position at the time being shown, and delay is how far that time lies behind the "
        "present.");
    for (const auto& [title, part] : parts) {
        if (!part) {
            return error_of(part);
        }
        markup += html::heading(title) + *part;
    }
    return markup + html::difference(
                        "Chen and others judged by eye that V1 shakes, V2 jumps and their scheme is smooth "
                        "at all nine "
                        "settings, and the measurements agree, though 3 Hz shows that it needs evenly spaced "
                        "states. But their spline ends when the next state is due, so a lost "
                        "or late one shows; it draws others a whole interval late; and it leaves a collision "
                        "as a jump. "
                        "The default reckons up to 0.3 s past the newest state, and fades every correction. "
                        "It pays for "
                        "that with slightly larger jumps than theirs on a perfect link.");
}

}  // namespace lukao::lab
