#include "lukao/lab/smooth_trial.h"

#include <gmock/gmock.h>

#include "lukao/lab/made_drives.h"
#include "support/built_in.h"

namespace lukao::lab {
namespace {

using sync::Scheme;

SmoothScore on_the_road(const SmoothTrial& trial) {
    static const std::array drives{road_drive()};
    return must(score_smoothness(drives, trial));
}

std::vector<SmoothTrial> nine_settings_of(Scheme scheme, double loss, std::uint64_t seed) {
    sync::LinkSettings link = *sync::named_link("lan");
    link.loss = loss;
    link.seed = seed;
    std::vector<SmoothTrial> trials = smooth_trials(link);
    std::erase_if(trials, [&](const SmoothTrial& trial) { return trial.scheme != scheme; });
    EXPECT_EQ(trials.size(), 9);
    return trials;
}

TEST(Targets, TheDefaultIsSmoothAtAllNineSettings) {
    for (const SmoothTrial& trial : nine_settings_of(Scheme::standard, 0.0, 1)) {
        const SmoothScore score = on_the_road(trial);
        EXPECT_LE(score.own_jump_m, 0.005);
        EXPECT_LE(score.remote_jump_m, 0.005);
        EXPECT_LE(score.remote_path_error_m, 0.1);
        EXPECT_LE(score.remote_delay_s, 2.0 * trial.link.delay_s + 1.0 / trial.state_hz);
        EXPECT_EQ(score.corrections, 0);
    }
}

TEST(Targets, WithFivePercentLossTheJumpStaysWithinACentimetre) {
    // Under the last two, losses fall just where a forecast is most likely to swerve or brake too hard.
    for (const std::uint64_t seed : {1, 111, 116}) {
        for (const SmoothTrial& trial : nine_settings_of(Scheme::standard, 0.05, seed)) {
            const SmoothScore score = on_the_road(trial);
            EXPECT_LE(std::max(score.own_jump_m, score.remote_jump_m), 0.01);
        }
    }
}

TEST(Targets, OnWanAtTenHertzOthersAreShownAtThePresent) {
    const SmoothScore score = on_the_road({Scheme::standard, 10.0, *sync::named_link("wan")});
    EXPECT_NEAR(score.remote_delay_s, 0.0, 0.002);
    EXPECT_LE(score.remote_present_error_m, 0.05);
}

TEST(SmoothTrial, V1ShakesV2JumpsAndThePapersSchemeDoesNeither) {
    const auto score_of = [](Scheme scheme) {
        return on_the_road({scheme, 2.0, {.delay_s = 1.0}});
    };
    EXPECT_GT(score_of(Scheme::v1).remote_jump_m, 0.05);
    EXPECT_GT(score_of(Scheme::v2).remote_jump_m, 9.0);
    EXPECT_LT(score_of(Scheme::paper).remote_jump_m, 0.005);
}

TEST(SmoothTrial, ACollisionJumpsInThePapersSchemeAndIsFadedInTheDefault) {
    const SmoothScore paper = on_the_road({Scheme::paper, 1.0, {.delay_s = 1.0}, 0.5});
    const SmoothScore faded = on_the_road({Scheme::standard, 1.0, {.delay_s = 1.0}, 0.5});
    EXPECT_NEAR(paper.own_jump_m, 0.5, 0.01);
    EXPECT_LE(faded.own_jump_m, 0.005);
    EXPECT_EQ(faded.corrections, 1);
}

}  // namespace
}  // namespace lukao::lab
