#include "lukao/lab/reckon_trial.h"

#include <cmath>

#include "lukao/lab/frames.h"
#include "lukao/lab/statistics.h"

namespace lukao::lab {
namespace {

ReckonScore mean_errors(const Drive& drive, sync::Model model, const ReckonTrial& trial) {
    Mean position_m;
    Mean velocity_mps;
    for (const sync::EntityState& expected : predict(drive, model, trial)) {
        if (expected.time.s <= drive.duration_s() + 1e-9) {
            const sync::EntityState truth = drive.at(expected.time);
            position_m.add(glm::distance(expected.position, truth.position));
            velocity_mps.add(glm::distance(expected.velocity, truth.velocity));
        }
    }
    return {position_m.value(), velocity_mps.value()};
}

void add_export_errors(const Drive& drive, sync::Model model, const ExportTrial& trial, Mean& before_m,
                       Mean& after_m) {
    constexpr double frame_s = 1.0 / frames_per_s;
    sync::Link<sync::EntityState> link(trial.link, sync::Transport::datagram, 0);
    for (const sync::EntityState& update : drive.updates(trial.interval_s)) {
        link.send(update, update.time.s);
    }

    sync::Reckoner reckoner(model);
    std::optional<sync::SimTime> newest;
    while (link.next_arrival_s() <= drive.duration_s() - frame_s) {
        const sync::SimTime frame{(std::floor(link.next_arrival_s() / frame_s) + 1.0) * frame_s};
        const auto error_m = [&] {
            return glm::distance(reckoner.at(frame + trial.clock_error_s).position, drive.at(frame).position);
        };
        const double stale_error_m = error_m();
        const std::optional<sync::SimTime> had = newest;
        do {
            const double arrival_s = link.next_arrival_s();
            sync::EntityState update = *link.receive(arrival_s);
            if (update.time > newest) {
                newest = update.time;
                update.time =
                    trial.common_clock ? update.time : sync::SimTime{arrival_s + trial.clock_error_s};
                reckoner.update(update);
            }
        } while (link.next_arrival_s() < frame.s);
        if (had && newest != had) {
            before_m.add(stale_error_m);
            after_m.add(error_m());
        }
    }
}

}  // namespace

std::vector<sync::EntityState> predict(const Drive& drive, sync::Model model, const ReckonTrial& trial) {
    sync::Reckoner reckoner(model);
    std::vector<sync::EntityState> states = drive.updates(trial.interval_s);
    for (sync::EntityState& state : states) {
        reckoner.update(state);
        state = reckoner.at(state.time + trial.horizon_s);
    }
    return states;
}

Result<ReckonScore> score_reckoning(std::span<const Drive> drives, sync::Model model,
                                    const ReckonTrial& trial) {
    // Keeps the share finite for a drive that constant velocity foretells exactly.
    constexpr double least_error_m = 1e-9;
    Mean position_m;
    Mean velocity_mps;
    Mean log_share;
    for (const Drive& drive : drives) {
        if (drive.duration_s() < trial.horizon_s) {
            return bad_input("{}: the drive lasts {:g} s, which is less than the horizon of {:g} s",
                             drive.name, drive.duration_s(), trial.horizon_s);
        }
        const ReckonScore errors = mean_errors(drive, model, trial);
        const double plain_m = mean_errors(drive, sync::Model::velocity, trial).position_error_m;
        position_m.add(errors.position_error_m);
        velocity_mps.add(errors.velocity_error_mps);
        log_share.add(std::log((errors.position_error_m + least_error_m) / (plain_m + least_error_m)));
    }
    return ReckonScore{position_m.value(), velocity_mps.value(), std::exp(log_share.value())};
}

Result<ExportErrors> score_exports(std::span<const Drive> drives, sync::Model model,
                                   const ExportTrial& trial) {
    Mean before_m;
    Mean after_m;
    for (const Drive& drive : drives) {
        add_export_errors(drive, model, trial, before_m, after_m);
    }
    if (before_m.count() == 0) {
        return bad_input("fewer than two updates cross this link before the drive ends");
    }
    return ExportErrors{before_m.value(), after_m.value()};
}

}  // namespace lukao::lab
