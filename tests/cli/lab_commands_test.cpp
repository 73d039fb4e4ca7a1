#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/command_line.h"

namespace lukao {
namespace {

using testing::HasSubstr;

class LabCommands : public CommandLine {
protected:
    LabCommands() : CommandLine({"lab"}) {
        // Ten seconds at 2 m/s² from 5 m/s, ten rows a second.
        std::string csv = "t,x,y,z,vx,vy,vz,yaw\n";
        for (int row = 0; row <= 100; ++row) {
            const double t = row / 10.0;
            csv += fmt::format("{},{},0,0,{},0,0,0\n", t, (5.0 + t) * t, 5.0 + 2.0 * t);
        }
        EXPECT_TRUE(write_file(scratch.path() / "a<b>.csv", csv));
        EXPECT_TRUE(write_file(scratch.path() / "trace.csv", "t,rtt_ms\n0,40\n1,\n1.1,60\n"));
    }
};

TEST_F(LabCommands, ReckonScoresEveryModelAndSavesPredictions) {
    const nlohmann::json models = json_of({"reckon", "a<b>.csv", "--interval", "0.2", "--horizon", "1",
                                           "--model", "velocity", "--predictions", "out.csv"})["models"];
    for (const char* name : {"hold", "velocity", "acceleration", "fit1", "fit2", "fit3", "adaptive"}) {
        EXPECT_TRUE(models.at(name).at("position_error_m").is_number());
    }
    EXPECT_NEAR(models["velocity"].at("position_error_m"), 1.0, 1e-9);
    EXPECT_NEAR(models["velocity"].at("velocity_error_mps"), 2.0, 1e-9);
    EXPECT_FALSE(models["velocity"].contains("after_export_error_m"));

    const std::string saved = must(read_file(scratch.path() / "out.csv"));
    EXPECT_EQ(std::ranges::count(saved, '\n'), 1 + 51);
    EXPECT_THAT(saved, testing::EndsWith("\n10.000000,11.000000,175.000000,0.000000,0.000000\n"));
}

TEST_F(LabCommands, ReckonAddsTheExportErrorsGivenALinkOrAClockError) {
    const auto with_link = json_of({"reckon", "a<b>.csv", "--link", "trace.csv"})["models"]["velocity"];
    EXPECT_GT(with_link.at("before_export_error_m"), with_link.at("after_export_error_m"));
    const auto with_error = json_of({"reckon", "a<b>.csv", "--clock-error-ms", "-100"})["models"]["fit1"];
    EXPECT_NEAR(with_error.at("after_export_error_m"), 1.5, 0.05);
}

TEST_F(LabCommands, CodecUsesTheBotsDrivesWhenGivenNone) {
    const nlohmann::json result = json_of({"codec", "--interval", "0.1"});
    EXPECT_THAT(result.at("bytes_per_update"), testing::AllOf(testing::Gt(2.0), testing::Le(7.0)));
    EXPECT_LE(result.at("max_position_error_m"), 0.01);
}

TEST_F(LabCommands, ClockRepeatsWithItsSeed) {
    const auto run = [&](const char* seed) {
        return json_of({"clock", "--link", "wan", "--drift-ppm", "-50", "--seconds", "300", "--seed", seed});
    };
    const nlohmann::json result = run("7");
    EXPECT_LT(result.at("filtered").at("p95_ms"), result.at("raw").at("p50_ms"));
    EXPECT_GT(result.at("exchanges"), 30);
    EXPECT_EQ(run("7"), result);
    EXPECT_NE(run("8"), result);
}

TEST_F(LabCommands, ElectAndSmoothGiveTheirKeys) {
    const nlohmann::json election = json_of({"elect", "--nodes", "3"});
    EXPECT_LT(election.at("max_disagreement_ms"), 0.3);
    EXPECT_GT(election.at("failover_s"), 1.0);
    EXPECT_EQ(election.at("backward_steps"), 0);

    const nlohmann::json settings = json_of({"smooth", "a<b>.csv"});
    ASSERT_EQ(settings.size(), 36);
    EXPECT_EQ(settings[35].at("scheme"), "default");
    EXPECT_EQ(settings[35].at("state_hz"), 1.0);
    EXPECT_EQ(settings[35].at("rtt_s"), 3.0);
    for (const char* key : {"own_jump_m", "remote_jump_m", "remote_path_error_m", "remote_delay_s"}) {
        EXPECT_GT(settings[35].at(key), 0.0);
    }
    EXPECT_EQ(json_of({"smooth", "a<b>.csv", "--link", "wan", "--state-hz", "10"})[3].at("rtt_s"), 0.05);
}

TEST_F(LabCommands, TheReportIsOnePageInWhichAFilesNameStaysText) {
    EXPECT_EQ(json_of({"report", "a<b>.csv", "--out", "new/folder"}).at("page"), "new/folder/index.html");
    const std::string page = must(read_file(scratch.path() / "new/folder/index.html"));
    for (const char* part : {"Velocity correlation", "Before and after export", "Clock error on wan",
                             "nearest the mean", "The nine settings", "Against the paper", "a&#60;b&#62;"}) {
        EXPECT_THAT(page, HasSubstr(part));
    }
    for (const char* part : {"a<b>", "http", "src=", "nan ", ">nan", "Lnan", "Linf"}) {
        EXPECT_EQ(page.find(part), std::string::npos) << part;
    }
}

TEST_F(LabCommands, BadInputIsExplainedWithStatusTwo) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "name a command"},
        {{"reckon", "absent.csv"}, "absent.csv: No such file"},
        {{"reckon", "trace.csv"}, "trace.csv, line 1: the header lacks x"},
        {{"reckon", "a<b>.csv", "--interval", "0"}, "--interval: 0 is not a number from"},
        {{"reckon", "a<b>.csv", "--horizon", "11"}, "less than the horizon"},
        {{"reckon", "a<b>.csv", "--model", "psychic"}, "--model: psychic"},
        {{"reckon", "a<b>.csv", "--predictions", "./a<b>.csv"}, "would overwrite the drive"},
        {{"codec", "a<b>.csv", "--loss", "1"}, "no packet crosses this link"},
        {{"clock", "--link", "dial-up"}, "the named links are lan, wan and mobile"},
        {{"clock", "--drift-ppm", "nan"}, "--drift-ppm: nan"},
        {{"elect", "--nodes", "1"}, "--nodes: 1"},
        {{"node", "--listen", "127.0.0.1"}, "--listen 127.0.0.1 is not HOST:PORT"},
        {{"node", "--listen", "127.0.0.1:0", "--peer", "127.0.0.1:99999"}, "--peer 127.0.0.1:99999 is not"},
        {{"report", "a<b>.csv", "--out", "trace.csv"}, "trace.csv: cannot be made a folder"},
    };
    for (const auto& [arguments, message] : cases) {
        EXPECT_THAT(run(arguments), testing::Pair(2, HasSubstr(message)));
    }
}

}  // namespace
}  // namespace lukao
