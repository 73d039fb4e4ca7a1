#include <gmock/gmock.h>

#include "lukao/files/file.h"
#include "lukao/lab/csv_output.h"
#include "lukao/lab/latency_trace.h"
#include "lukao/lab/made_drives.h"
#include "lukao/sync/attitude.h"
#include "support/built_in.h"
#include "support/scratch_folder.h"

namespace lukao::lab {
namespace {

using testing::HasSubstr;

class LabFiles : public testing::Test {
protected:
    std::filesystem::path holding(std::string_view text) const {
        const std::filesystem::path path = scratch.path() / "file.csv";
        EXPECT_TRUE(write_file(path, text));
        return path;
    }

    ScratchFolder scratch;
};

TEST_F(LabFiles, ADriveFromASpreadsheetKeepsItsOwnClock) {
    const Drive drive =
        must(read_drive(holding("\xEF\xBB\xBFYaw;Note;VZ;VY;VX;Z;Y;X;T\r\n\r\n"
                                "0,5;start;0;0;2;3;2;1;100\r\n0,5;;0;0;2;3;2;2;100,5\r\n")));
    EXPECT_EQ(drive.duration_s(), 0.5);
    EXPECT_EQ(drive.at({0.25}).position, Vec3(1.5, 2.0, 3.0));
    EXPECT_NEAR(sync::angles_of(drive.states[0].attitude).yaw_rad, 0.5, 1e-12);
    EXPECT_THAT(predictions_csv(drive, sync::Model::velocity, {0.2, 1.0}),
                testing::StartsWith("t_sent,t,x,y,z\n100.000000,101.000000,3.000000,2.000000,3.000000\n"));
}

TEST_F(LabFiles, ADoubtfulDriveIsRefusedWithItsLineAndCause) {
    const auto refusal = [&](const std::string& second_row) {
        const Result<Drive> drive =
            read_drive(holding("t,x,y,z,vx,vy,vz,yaw\n0,0,0,0,0,5,0,0\n" + second_row));
        return drive ? "accepted" : drive.error().message;
    };
    EXPECT_THAT(refusal(""), HasSubstr("line 2: this is the only row"));
    EXPECT_THAT(refusal("0,0,0,0,0,0,0,0"), HasSubstr("line 3: t must rise"));
    EXPECT_THAT(refusal("1,0,5,0,0,5,0,90"), HasSubstr("line 3: yaw is 90, which looks like degrees"));
    EXPECT_THAT(refusal("1,1e9,0,0,0,0,0,0"), HasSubstr("line 3: x is 1000000000, which is too large"));
    EXPECT_EQ(refusal("1,0,5,0,0,5,0,7.854"), "accepted");
}

TEST_F(LabFiles, ALatencyTraceHasLossesButNoNegativeTimes) {
    const auto trace = must(read_latency_trace(holding("RTT_MS;t\n20;0\n;0,5\n30,5;1\n")));
    ASSERT_EQ(trace.size(), 3);
    EXPECT_EQ(trace[1].round_trip_s, std::nullopt);
    EXPECT_DOUBLE_EQ(*trace[2].round_trip_s, 0.0305);
    EXPECT_THAT(read_latency_trace(holding("t,rtt_ms\n0,20\n1,-1\n")).error().message,
                HasSubstr("line 3: rtt_ms is negative"));
    EXPECT_THAT(read_latency_trace(holding("t,rtt_ms\n0,\n")).error().message,
                HasSubstr("empty in every row"));
}

TEST_F(LabFiles, AnExportedDriveCanBeReadAgain) {
    const std::array drives{road_drive()};
    ASSERT_TRUE(export_trial(scratch.path() / "new", drives, {.link = {.delay_s = 0.02}}, 1.0));
    const Drive again = must(read_drive(scratch.path() / "new" / "1-frames.csv"));
    EXPECT_LT(glm::distance(again.at({40.0}).position, drives[0].at({40.0}).position), 1e-5);
    EXPECT_THAT(must(read_file(scratch.path() / "new" / "link.csv")),
                HasSubstr("\n0.99,0.020000,0.020000\n"));
}

}  // namespace
}  // namespace lukao::lab
