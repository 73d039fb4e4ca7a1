#include "lukao/lab/csv_output.h"

#include "lukao/files/file.h"
#include "lukao/lab/frames.h"
#include "lukao/sync/attitude.h"

namespace lukao::lab {
namespace {

std::string cells_of(Vec3 vector) {
    return fmt::format("{:.6f},{:.6f},{:.6f}", vector.x, vector.y, vector.z);
}

std::string states_csv(const std::vector<sync::EntityState>& states) {
    std::string csv = "t,x,y,z,vx,vy,vz,yaw\n";
    for (const sync::EntityState& state : states) {
        csv += fmt::format("{:.6f},{},{},{:.6f}\n", state.time.s, cells_of(state.position),
                           cells_of(state.velocity), sync::angles_of(state.attitude).yaw_rad);
    }
    return csv;
}

std::string frames_csv(const Drive& drive) {
    std::vector<sync::EntityState> frames;
    for (int frame = 0; frame <= drive.duration_s() * frames_per_s; ++frame) {
        frames.push_back(drive.smoothly_at({static_cast<double>(frame) / frames_per_s}));
    }
    return states_csv(frames);
}

std::string arrivals_csv(const std::vector<Arrival>& arrivals) {
    std::string csv = "t_arrived,t,x,y,z\n";
    for (const auto& [time_s, state] : arrivals) {
        csv += fmt::format("{:.6f},{:.6f},{}\n", time_s, state.time.s, cells_of(state.position));
    }
    return csv;
}

std::string link_csv(const sync::LinkSettings& link, double duration_s) {
    constexpr double step_s = 0.01;
    sync::Path up(link, sync::Transport::datagram, 0);
    sync::Path down(link, sync::Transport::datagram, 1);
    std::string csv = "t,up_s,down_s\n";
    for (int step = 0; step * step_s < duration_s; ++step) {
        const double sent_s = step * step_s;
        csv += fmt::format("{:.2f}", sent_s);
        for (sync::Path* path : {&up, &down}) {
            const std::optional<double> arrival_s = path->arrival_s(sent_s);
            csv += arrival_s ? fmt::format(",{:.6f}", *arrival_s - sent_s) : ",";
        }
        csv += '\n';
    }
    return csv;
}

}  // namespace

std::string predictions_csv(const Drive& drive, sync::Model model, const ReckonTrial& trial) {
    std::string csv = "t_sent,t,x,y,z\n";
    for (const sync::EntityState& expected : predict(drive, model, trial)) {
        const double time_s = drive.start_s + expected.time.s;
        csv +=
            fmt::format("{:.6f},{:.6f},{}\n", time_s - trial.horizon_s, time_s, cells_of(expected.position));
    }
    return csv;
}

Result<> export_trial(const std::filesystem::path& folder, std::span<const Drive> drives,
                      const SmoothTrial& trial, double link_duration_s) {
    std::vector<std::pair<std::string, std::string>> files{
        {"link.csv", link_csv(trial.link, link_duration_s)}};
    for (std::size_t index = 0; index < drives.size(); ++index) {
        const Result<SmoothScore> score = score_smoothness(drives.subspan(index, 1), trial);
        if (!score) {
            return error_of(score);
        }
        const Drive& drive = drives[index];
        files.emplace_back(fmt::format("{}-updates.csv", index + 1),
                           states_csv(drive.updates(1.0 / trial.state_hz)));
        files.emplace_back(fmt::format("{}-frames.csv", index + 1), frames_csv(drive));
        files.emplace_back(fmt::format("{}-arrivals.csv", index + 1), arrivals_csv(score->arrivals));
    }
    Result<> written = make_folder(folder);
    for (const auto& [name, csv] : files) {
        written = written ? write_file(folder / name, csv) : written;
    }
    return written;
}

}  // namespace lukao::lab
