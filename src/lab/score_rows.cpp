#include "lukao/lab/score_rows.h"

namespace lukao::lab {

Row row_of(sync::Model model) {
    return {label("model", sync::model_names[static_cast<std::size_t>(model)], "Model")};
}

Row row_of(const ReckonScore& score) {
    return {
        measure("position_error_m", score.position_error_m, "Position error (m)", 4),
        measure("velocity_error_mps", score.velocity_error_mps, "Velocity error (m/s)", 4),
        measure("share_of_velocity", score.share, "Share of velocity's", 3),
    };
}

Row row_of(const ExportErrors& errors) {
    return {
        measure("before_export_error_m", errors.before_m, "Before export (m)", 4),
        measure("after_export_error_m", errors.after_m, "After export (m)", 4),
    };
}

Row row_of(const CodecScore& score) {
    return {
        measure("bytes_per_update", score.bytes_per_update, "Bytes per update", 2),
        measure("bytes_per_moving_update", score.bytes_per_moving_update, "Bytes while moving", 2),
        measure("ack_bytes", score.ack_bytes, "Bytes per acknowledgement", 2),
        measure("max_position_error_m", score.max_position_error_m, "Worst position (mm)", 1, 1000.0),
        measure("max_velocity_error_mps", score.max_velocity_error_mps, "Worst velocity (mm/s)", 1, 1000.0),
        measure("max_attitude_error_deg", to_degrees(score.max_attitude_error_rad), "Worst attitude (deg)",
                3),
    };
}

Row row_of(const ErrorSpread& spread) {
    return {
        measure("p50_ms", 1000.0 * spread.p50_s, "Median error (ms)", 3),
        measure("p95_ms", 1000.0 * spread.p95_s, "95% within (ms)", 3),
    };
}

Row row_of(const ClockScore& score) {
    return {
        count("exchanges", score.exchanges, "Exchanges"),
        measure("within_uncertainty", score.within_uncertainty, "Within its own bound (%)", 1, 100.0),
    };
}

Row row_of(const ElectionScore& score) {
    return {
        measure("max_disagreement_ms", 1000.0 * score.max_disagreement_s, "Worst disagreement (ms)", 3),
        measure("failover_s", score.failover_s, "Failover (s)", 2),
        count("backward_steps", score.backward_steps, "Backward steps"),
        count("bases", static_cast<int>(score.accessions.size()), "Bases in turn"),
        measure("mean_drift_ppm", 1e6 * score.mean_drift, "Mean drift (ppm)", 1),
        measure("standard_drift_ppm", 1e6 * score.standard_drift, "Agreed time's drift (ppm)", 1),
    };
}

Row row_of(const SmoothTrial& trial, const SmoothScore& score) {
    return {
        label("scheme", sync::scheme_names[static_cast<std::size_t>(trial.scheme)], "Scheme"),
        measure("state_hz", trial.state_hz, "Hz", 0),
        measure("rtt_s", 2.0 * trial.link.delay_s, "Round trip (s)", 2),
        measure("own_jump_m", score.own_jump_m, "Own jump (mm)", 1, 1000.0),
        measure("remote_jump_m", score.remote_jump_m, "Remote jump (mm)", 1, 1000.0),
        measure("remote_path_error_m", score.remote_path_error_m, "Path error (cm)", 1, 100.0),
        measure("remote_delay_s", score.remote_delay_s, "Delay (s)", 3),
        measure("remote_present_error_m", score.remote_present_error_m, "From the present (m)", 3),
    };
}

Row joined(Row left, const Row& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

}  // namespace lukao::lab
