#include <algorithm>
#include <array>

#include "lukao/lab/made_drives.h"
#include "lukao/lab/report/html.h"
#include "lukao/lab/report/plot.h"
#include "lukao/lab/report/sections.h"
#include "lukao/lab/score_rows.h"
#include "lukao/lab/statistics.h"

namespace lukao::lab {
namespace {

using sync::Model;

constexpr ReckonTrial papers_trial{.interval_s = 0.2, .horizon_s = 0.38};
constexpr std::array all_models{Model::hold, Model::velocity, Model::acceleration, Model::fit1,
                                Model::fit2, Model::fit3,     Model::adaptive};

std::string model_name(Model model) {
    return row_of(model).front().text;
}

Result<std::string> models_table(std::span<const Drive> drives, const ReckonTrial& trial) {
    std::vector<Row> rows;
    for (const Model model : all_models) {
        const Result<ReckonScore> score = score_reckoning(drives, model, trial);
        if (!score) {
            return error_of(score);
        }
        rows.push_back(joined(row_of(model), row_of(*score)));
    }
    return html::table(rows);
}

/// For each model, one measure of what it expected against what was true.
template <class Measure>
std::vector<Series> series_for(const Drive& drive, std::initializer_list<Model> models,
                               const ReckonTrial& trial, Measure measure_of) {
    std::vector<Series> all;
    for (const Model model : models) {
        Series& series = all.emplace_back(Series{model_name(model)});
        for (const sync::EntityState& expected : predict(drive, model, trial)) {
            if (expected.time.s <= drive.duration_s()) {
                series.points.emplace_back(expected.time.s, measure_of(expected, drive.at(expected.time)));
            }
        }
    }
    return all;
}

double speed_expected(const sync::EntityState& expected, const sync::EntityState& /*truth*/) {
    return glm::length(expected.velocity);
}

double position_error(const sync::EntityState& expected, const sync::EntityState& truth) {
    return glm::distance(expected.position, truth.position);
}

double velocity_error(const sync::EntityState& expected, const sync::EntityState& truth) {
    return glm::distance(expected.velocity, truth.velocity);
}

std::string speed_plot(const Drive& drive, const ReckonTrial& trial, Plot::Range window) {
    Series truth{"true"};
    for (const sync::EntityState& state : drive.updates(0.1)) {
        truth.points.emplace_back(state.time.s, glm::length(state.velocity));
    }
    std::vector<Series> series =
        series_for(drive, {Model::fit1, Model::adaptive, Model::fit3}, trial, speed_expected);
    series.insert(series.begin(), truth);
    return draw(
        {fmt::format("Speed, true and foretold {:g} s ahead (m/s)", trial.horizon_s), series, window});
}

Result<std::string> exports_table(std::span<const Drive> drives) {
    struct Case {
        std::string_view name;
        double clock_error_s = 0.0;
        bool common_clock = true;
    };
    const sync::LinkSettings link{.delay_s = papers_trial.horizon_s - papers_trial.interval_s};
    std::vector<Row> rows;
    for (const Case& each : {Case{"none", 0.0, false}, Case{"common, 10 ms out", 0.01}, Case{"common"}}) {
        for (const Model model : {Model::velocity, Model::fit1, Model::adaptive}) {
            const auto errors = score_exports(
                drives, model, {papers_trial.interval_s, link, each.clock_error_s, each.common_clock});
            if (!errors) {
                return error_of(errors);
            }
            rows.push_back(joined(joined({label("", each.name, "Clock")}, row_of(model)), row_of(*errors)));
        }
    }
    return html::table(rows);
}

/// Between the present velocity and a past one, on the axis along which it varies most quickly.
Row correlations_of(const Drive& drive) {
    constexpr double step_s = 0.2;
    std::array<std::vector<double>, 2> axes;
    for (int step = 0; step * step_s <= drive.duration_s(); ++step) {
        const Vec3 velocity = drive.at({step * step_s}).velocity;
        axes[0].push_back(velocity.x);
        axes[1].push_back(velocity.y);
    }
    using Lag = std::pair<std::size_t, std::string_view>;
    Row row{label("", drive.name, "Drive"), measure("", drive.duration_s(), "Lasts (s)", 0)};
    for (const auto& [steps, heading] : {Lag{1, "0.2 s ago"}, Lag{2, "0.4 s"}, Lag{3, "0.6 s"},
                                         Lag{4, "0.8 s"}, Lag{5, "1 s"}, Lag{10, "2 s"}, Lag{20, "4 s"}}) {
        const double least = std::min(autocorrelation(axes[0], steps), autocorrelation(axes[1], steps));
        row.push_back(measure("", least, heading, 3));
    }
    return row;
}

}  // namespace

Result<std::string> surging_section(std::span<const Drive> /*drives*/) {
    const std::array drives{surging_drive()};
    const Result<std::string> models = models_table(drives, papers_trial);
    const Result<std::string> exports = exports_table(drives);
    if (!models || !exports) {
        return error_of(models ? exports : models);
    }
    const Plot::Range window{30.0, 50.0};
    const auto plotted = {Model::velocity, Model::fit1, Model::adaptive, Model::fit3};
    return html::paragraph(
               "Zhang and others did not publish their drive. They say that a car speeds up and slows down "
               "by "
               "turns, is sent every 0.2 s, and costs constant velocity 2.12 m/s and 0.40 m. A steady 5.6 "
               "m/s², "
               "seen 0.38 s ahead, gives both figures. This drive turns from one sign to the other every 5 "
               "s, "
               "which is our guess.") +
           *models + speed_plot(drives[0], papers_trial, window) +
           draw({"Velocity error (m/s)", series_for(drives[0], plotted, papers_trial, velocity_error),
                 window}) +
           draw(
               {"Position error (m)", series_for(drives[0], plotted, papers_trial, position_error), window}) +
           html::difference(
               "Constant velocity scores a little less than theirs, because part of its error cancels where "
               "the "
               "acceleration changes sign. As they found, the linear fit is far better except at those "
               "moments, "
               "and higher degrees add little. Their experiment leaves out the acceleration between the last "
               "two updates, "
               "which does best on this drive because the drive has no noise to average out.") +
           html::heading("Before and after export") +
           html::paragraph(
               "A receiver draws at 60 Hz, behind a delay of 0.18 s. Before export is its error as an update "
               "is "
               "about to take effect, and after export what then remains. Without a common clock, it cannot "
               "tell how old an update is.") +
           *exports +
           html::difference(
               "They expect the clock to reduce the second error and the fit the first. Here the clock "
               "reduces "
               "both, and by far the most: the way travelled during the delay is in every frame. Only with "
               "the "
               "clock does the model matter, and at these speeds a clock 10 ms out undoes much of the fit's "
               "gain.");
}

Result<std::string> reckoning_section(std::span<const Drive> drives) {
    std::vector<Row> correlations{correlations_of(surging_drive())};
    for (const Drive& drive : drives) {
        correlations.push_back(correlations_of(drive));
    }
    std::string markup =
        html::heading("Velocity correlation") +
        html::paragraph(
            "Pearson's correlation between the present velocity and a past one: the lower of east and north. "
            "The paper's drive comes first, and the rest of this section uses the others.") +
        html::table(correlations);
    constexpr ReckonTrial far{.horizon_s = 1.0};
    for (const ReckonTrial& trial : {ReckonTrial{}, far}) {
        const Result<std::string> models = models_table(drives, trial);
        if (!models) {
            return error_of(models);
        }
        markup += html::heading(fmt::format("Updates every 0.2 s, foretold {:g} s ahead", trial.horizon_s)) +
                  *models;
    }
    const Drive& drive = drives.front();
    const Plot::Range window{0.0, std::min(drive.duration_s(), 80.0)};
    const auto errors =
        series_for(drive, {Model::velocity, Model::fit1, Model::adaptive}, far, position_error);
    return markup +
           html::paragraph("Shares are geometric means over the drives. The plots show the start of " +
                           drive.name + ".") +
           speed_plot(drive, far, window) + draw({"Position error, 1 s ahead (m)", errors, window}) +
           html::difference(
               "They chose a one-second window from such correlations. But velocity stays correlated mostly "
               "because it changes slowly, and constant velocity already uses that. On a drive whose "
               "acceleration "
               "keeps changing, a straight line through a whole second lags, and a cubic runs away when "
               "carried "
               "a second on. They left open how to suit the model to the motion: adaptive learns that for "
               "each "
               "entity, from its earlier updates alone.");
}

Result<std::string> codec_section(std::span<const Drive> drives) {
    struct Case {
        std::string_view name;
        std::string_view link;
        sync::Policy policy = sync::Policy::fixed_rate;
        int cars = 1;
    };
    std::vector<Row> rows;
    for (const Case& each : {Case{"one car", "lan"}, Case{"one car", "wan"}, Case{"one car", "mobile"},
                             Case{"8 cars a packet", "lan", sync::Policy::fixed_rate, 8},
                             Case{"on a threshold", "lan", sync::Policy::threshold}}) {
        const auto score = score_codec(drives, {0.1, *sync::named_link(each.link), each.policy, each.cars});
        if (!score) {
            return error_of(score);
        }
        rows.push_back(
            joined({label("", each.name, "Sending"), label("", each.link, "Link")}, row_of(*score)));
    }
    return html::paragraph(
               "Whole packets, for each car, at ten updates a second: header, id, time, position to 1 cm, "
               "velocity "
               "to 2 cm/s and attitude to 0.1°. The threshold is 5 cm or 2°. A parked car costs one "
               "heartbeat "
               "a second. None of the papers counts bytes.") +
           html::table(rows);
}

}  // namespace lukao::lab
