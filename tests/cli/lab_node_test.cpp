#include <gmock/gmock.h>
#include <pwd.h>

#include <list>
#include <nlohmann/json.hpp>

#include "lukao/lab/udp_socket.h"
#include "support/built_in.h"
#include "support/program.h"
#include "support/scratch_folder.h"

namespace lukao {
namespace {

/// Far above what loopback gives, so that a busy machine passes, and far below the nodes' own differences.
constexpr double agreement_s = 0.02;

lab::UdpSocket loopback_socket() {
    return must(lab::UdpSocket::open(must(lab::Endpoint::resolve("127.0.0.1:0"))));
}

/// Real processes, which talk only to each other.
class LabNodes : public testing::Test {
protected:
    LabNodes() {
        const std::array sockets{loopback_socket(), loopback_socket(), loopback_socket()};
        for (const lab::UdpSocket& socket : sockets) {
            addresses.push_back(socket.local().text());
        }
    }

    Program& start(std::size_t index, const std::vector<std::string>& flags) {
        std::vector<std::string> command{LUKAO_PROGRAM, "lab",      "node",
                                         "--json",      "--listen", addresses[index]};
        command.insert(command.end(), flags.begin(), flags.end());
        return programs.emplace_back(scratch.path(), command);
    }

    /// The lines so far in which the node had a time.
    static std::vector<nlohmann::json> statuses_of(const Program& node) {
        std::string output = node.output();
        output.resize(output.rfind('\n') + 1);
        std::vector<nlohmann::json> statuses = nlohmann::json::parse(output.empty() ? "[]" : output + "]");
        std::erase_if(statuses, [](const nlohmann::json& status) { return status["base"].is_null(); });
        return statuses;
    }

    /// Waits until these nodes have one base and one time, and returns the first one's status.
    static nlohmann::json agreement_of(const std::vector<const Program*>& nodes,
                                       const std::string& not_under = "") {
        nlohmann::json first;
        wait_until([&] {
            return std::ranges::all_of(nodes, [&](const Program* node) {
                const std::vector<nlohmann::json> statuses = statuses_of(*node);
                if (statuses.empty()) {
                    return false;
                }
                const nlohmann::json& status = statuses.back();
                first = node == nodes.front() ? status : first;
                return status["base"] == first["base"] && status["base"] != not_under &&
                       std::abs(lead_s(status) - lead_s(first)) < agreement_s;
            });
        });
        return first;
    }

    static double lead_s(const nlohmann::json& status) {
        return status["system_offset_s"];
    }

    ScratchFolder scratch;
    std::vector<std::string> addresses;
    std::list<Program> programs;
};

TEST_F(LabNodes, ThreeAgreeAndCarryOnWithNoStepWhenTheBaseIsKilled) {
    const Program& founder = start(0, {"--peer", addresses[1], "--peer", addresses[2], "--drift-ppm", "80"});
    // The others' machine times are then seconds behind.
    const nlohmann::json founded = agreement_of({&founder});
    const Program& second = start(1, {"--peer", addresses[0], "--peer", addresses[2], "--drift-ppm", "-60"});
    const Program& third = start(2, {"--peer", addresses[0]});
    const nlohmann::json before = agreement_of({&second, &third, &founder});
    EXPECT_EQ(before["base"], addresses[0]);
    EXPECT_GT(before["offset_s"], 2.0);

    founder.signal(SIGKILL);
    const nlohmann::json after = agreement_of({&second, &third}, addresses[0]);
    EXPECT_THAT(after["base"], testing::AnyOf(addresses[1], addresses[2]));
    EXPECT_NEAR(lead_s(after), lead_s(founded), agreement_s);
    for (const Program* node : {&second, &third}) {
        EXPECT_TRUE(std::ranges::is_sorted(statuses_of(*node), {},
                                           [](const auto& status) { return status["time_s"]; }));
    }
}

TEST_F(LabNodes, OneTiedToARealChronydLeadsAnotherToUtc) {
    const std::array places{LUKAO_SOURCE_DIR "/build/tools/usr/sbin/chronyd", "/usr/sbin/chronyd"};
    const auto chronyd =
        std::ranges::find_if(places, [](const char* path) { return std::filesystem::exists(path); });
    if (chronyd == places.end()) {
        GTEST_SKIP() << "there is no chronyd; scripts/test fetches it";
    }
    // It serves this computer's own time, has no source, and with -x cannot set the clock.
    const std::string port = addresses[2].substr(addresses[2].rfind(':') + 1);
    ASSERT_TRUE(write_file(scratch.path() / "chrony.conf",
                           fmt::format("port {}\nbindaddress 127.0.0.1\nallow 127.0.0.1\nlocal stratum 8\n"
                                       "cmdport 0\nbindcmdaddress /\npidfile {}/chronyd.pid\n",
                                       port, scratch.path().string())));
    const Program server(scratch.path(), {*chronyd, "-x", "-d", "-4", "-U", "-u", getpwuid(getuid())->pw_name,
                                          "-f", scratch.path() / "chrony.conf"});

    const Program& founder = start(0, {"--peer", addresses[1]});
    EXPECT_EQ(agreement_of({&founder})["utc"], false);
    const Program& tied = start(1, {"--peer", addresses[0], "--ntp", addresses[2], "--drift-ppm", "300"});
    const nlohmann::json status = agreement_of({&founder, &tied}, addresses[0]);
    EXPECT_EQ(status["base"], addresses[1]) << server.errors();
    EXPECT_EQ(status["utc"], true);
    EXPECT_NEAR(lead_s(status), 0.0, agreement_s);
}

TEST_F(LabNodes, OneAloneShrugsOffNoiseAndEndsItsJsonWhenInterrupted) {
    Program& node = start(0, {});
    wait_until([&] { return !node.errors().empty(); });
    for (const std::size_t size : {0, 1, 48, 2000}) {
        loopback_socket().send(must(lab::Endpoint::resolve(addresses[0])), sync::Bytes(size, 1));
    }
    EXPECT_EQ(agreement_of({&node})["is_base"], true);

    Program& rival = start(0, {});
    EXPECT_EQ(rival.exit_status(), 1);
    EXPECT_THAT(rival.errors(), testing::HasSubstr("cannot listen on " + addresses[0]));

    node.signal(SIGINT);
    EXPECT_EQ(node.exit_status(), 0);
    EXPECT_TRUE(nlohmann::json::parse(node.output()).is_array());
}

}  // namespace
}  // namespace lukao
