#include <gmock/gmock.h>

#include "lukao/lab/bot_drives.h"
#include "lukao/lab/codec_trial.h"
#include "lukao/lab/made_drives.h"
#include "lukao/lab/reckon_trial.h"
#include "lukao/lab/statistics.h"
#include "support/built_in.h"
#include "support/outside_data.h"

namespace lukao::lab {
namespace {

using sync::Model;

TEST(Statistics, QuantilesAndCorrelations) {
    EXPECT_EQ(quantile({4.0, 1.0, 3.0, 2.0}, 0.5), 2.0);
    EXPECT_EQ(quantile({4.0, 1.0, 3.0, 2.0}, 0.95), 4.0);
    const std::vector<double> alternating{1.0, 3.0, 1.0, 3.0, 1.0, 3.0, 1.0};
    EXPECT_NEAR(autocorrelation(alternating, 1), -1.0, 1e-12);
    EXPECT_NEAR(autocorrelation(alternating, 2), 1.0, 1e-12);
}

TEST(ReckonTrial, UpdatesAreAnIntervalLessTenMillisecondsApart) {
    Drive drive;
    for (const double time_s : {0.0, 0.1, 0.189, 0.19, 0.3, 0.45, 0.5}) {
        drive.states.push_back({{time_s}});
    }
    const auto at = [](double time_s) {
        return testing::Field(&sync::EntityState::time, sync::SimTime{time_s});
    };
    EXPECT_THAT(drive.updates(0.2), testing::ElementsAre(at(0.0), at(0.19), at(0.45)));
}

TEST(ReckonTrial, ThePapersDriveGivesThePapersFigures) {
    const std::array drives{surging_drive()};
    const ReckonScore plain = must(score_reckoning(drives, Model::velocity, {0.2, 0.38}));
    EXPECT_NEAR(plain.velocity_error_mps, 2.12, 0.1);
    EXPECT_NEAR(plain.position_error_m, 0.40, 0.01);
    EXPECT_LT(must(score_reckoning(drives, Model::fit1, {0.2, 0.38})).share, 0.4);
}

TEST(ReckonTrial, ACommonClockAndAFitEachReduceTheirError) {
    const std::array drives{surging_drive()};
    const auto errors = [&](Model model, double clock_error_s, bool common_clock) {
        return must(score_exports(drives, model, {0.2, {.delay_s = 0.1}, clock_error_s, common_clock}));
    };
    // The drive's mean speed is 17 m/s.
    EXPECT_NEAR(errors(Model::velocity, 0.0, false).after_m, 17.0 * 0.1, 0.02);
    EXPECT_NEAR(errors(Model::velocity, 0.05, true).after_m, 17.0 * 0.05, 0.02);
    EXPECT_LT(errors(Model::velocity, 0.0, true).after_m, 0.05);
    EXPECT_LT(errors(Model::fit1, 0.0, true).before_m, errors(Model::velocity, 0.0, true).before_m / 2.0);
}

TEST(ReckonTrial, APredictionOwesNothingToLaterRows) {
    const Drive whole = road_drive();
    Drive start = whole;
    start.states.resize(whole.states.size() / 3);
    const std::vector<sync::EntityState> early = predict(start, Model::adaptive, {0.2, 1.0});
    EXPECT_TRUE(std::equal(early.begin(), early.end(), predict(whole, Model::adaptive, {0.2, 1.0}).begin()));
}

void expect_targets_on(const std::vector<Drive>& drives, double share_at_one_second) {
    EXPECT_LE(must(score_reckoning(drives, Model::adaptive, {0.2, 0.2})).share, 0.42);
    EXPECT_LE(must(score_reckoning(drives, Model::adaptive, {0.2, 1.0})).share, share_at_one_second);
    for (const Drive& drive : drives) {
        SCOPED_TRACE(drive.name);
        EXPECT_LE(must(score_reckoning({&drive, 1}, Model::adaptive, {0.2, 0.2})).share, 1.0);
        EXPECT_LE(must(score_reckoning({&drive, 1}, Model::adaptive, {0.2, 1.0})).share, 1.0);
        const CodecScore codec = must(score_codec({&drive, 1}, {.link = *sync::named_link("lan")}));
        EXPECT_LE(codec.bytes_per_moving_update, 7.0);
        EXPECT_THAT(codec.max_position_error_m, testing::AllOf(testing::Gt(0.004), testing::Le(0.0087)));
    }
}

TEST(Targets, ReckoningAndBytesOnRecordedDrives) {
    if (outside_files("traces").empty()) {
        GTEST_SKIP() << "there are no recorded drives beside the checkout";
    }
    expect_targets_on(must(load_drives(outside_files("traces"))), 0.38);
}

TEST(Targets, ReckoningAndBytesOnMadeDrives) {
    std::vector<Drive> drives = must(bot_drives());
    drives.push_back(road_drive());
    // These change their minds more abruptly than people do.
    expect_targets_on(drives, 0.5);
}

}  // namespace
}  // namespace lukao::lab
