#pragma once

#include "lukao/lab/clock_trial.h"
#include "lukao/lab/codec_trial.h"
#include "lukao/lab/election_trial.h"
#include "lukao/lab/figures.h"
#include "lukao/lab/reckon_trial.h"
#include "lukao/lab/smooth_trial.h"

/// The trials' scores under the keys and headings that the commands and the report share.
namespace lukao::lab {

Row row_of(sync::Model model);
Row row_of(const ReckonScore& score);
Row row_of(const ExportErrors& errors);
Row row_of(const CodecScore& score);
Row row_of(const ErrorSpread& spread);
Row row_of(const ClockScore& score);
Row row_of(const ElectionScore& score);
Row row_of(const SmoothTrial& trial, const SmoothScore& score);

Row joined(Row left, const Row& right);

}  // namespace lukao::lab
