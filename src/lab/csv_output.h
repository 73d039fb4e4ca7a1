#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "lukao/lab/reckon_trial.h"
#include "lukao/lab/smooth_trial.h"

namespace lukao::lab {

/// The columns `t_sent,t,x,y,z` for every update, on the clock of the drive's file.
std::string predictions_csv(const Drive& drive, sync::Model model, const ReckonTrial& trial);

/// Writes a trial's inputs into `folder`, so that other software can be tried on the same:
///
///     link.csv           t,up_s,down_s: the delay of a packet sent in each 10 ms, empty for a loss
///     N-updates.csv      drive N, from 1, at the trial's rate, with the columns that `read_drive` reads
///     N-frames.csv       the same at 60 Hz
///     N-arrivals.csv     t_arrived,t,x,y,z: the states that reach the observer, in order of arrival
Result<> export_trial(const std::filesystem::path& folder, std::span<const Drive> drives,
                      const SmoothTrial& trial, double link_duration_s);

}  // namespace lukao::lab
