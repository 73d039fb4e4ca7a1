#include "lukao/sync/link.h"

#include <gmock/gmock.h>

namespace lukao::sync {
namespace {

TEST(SimulatedLink, MobileHasTheStatedDelayAndLoss) {
    Path path(*named_link("mobile"), Transport::datagram, 0);
    std::vector<double> delays_s;
    double total_s = 0.0;
    for (int packet = 0; packet < 20000; ++packet) {
        if (const std::optional<double> arrival_s = path.arrival_s(0.0)) {
            delays_s.push_back(*arrival_s);
            total_s += *arrival_s;
        }
    }
    const auto arrived = static_cast<double>(delays_s.size());
    EXPECT_NEAR(arrived / 20000.0, 0.95, 0.005);
    EXPECT_NEAR(std::ranges::min(delays_s), 0.04, 1e-4);
    EXPECT_NEAR(total_s / arrived, 0.04 + 0.02 + 0.02 * 0.175, 0.001);
    EXPECT_FALSE(named_link("dial-up"));
}

TEST(SimulatedLink, AStreamLosesNothingAndKeepsOrderButStalls) {
    Link<int> link({.delay_s = 0.01, .loss = 0.05}, Transport::stream, 0);
    for (int packet = 0; packet < 1000; ++packet) {
        link.send(packet, 0.1 * packet);
    }
    double longest_s = 0.0;
    for (int packet = 0; packet < 1000; ++packet) {
        longest_s = std::max(longest_s, link.next_arrival_s() - 0.1 * packet);
        ASSERT_EQ(link.receive(1e9), packet);
    }
    EXPECT_THAT(longest_s, testing::AllOf(testing::Gt(0.9), testing::Le(1.01)));
}

TEST(SimulatedLink, ATraceLoopsWithHalfEachWayAndItsLosses) {
    Path path({.trace = {{5.0, 0.2}, {6.0, std::nullopt}, {7.0, 0.6}}}, Transport::datagram, 0);
    EXPECT_DOUBLE_EQ(*path.arrival_s(0.5), 0.6);
    EXPECT_EQ(path.arrival_s(1.5), std::nullopt);
    EXPECT_DOUBLE_EQ(*path.arrival_s(2.5), 2.8);
    EXPECT_DOUBLE_EQ(*path.arrival_s(3.5), 3.6);
}

TEST(SimulatedLink, ASeedRepeatsAndChannelsDiffer) {
    const auto first_arrival_s = [](std::uint64_t seed, std::uint64_t channel) {
        return Path({.jitter_s = 1.0, .seed = seed}, Transport::datagram, channel).arrival_s(0.0);
    };
    EXPECT_EQ(first_arrival_s(1, 0), first_arrival_s(1, 0));
    EXPECT_NE(first_arrival_s(1, 0), first_arrival_s(1, 1));
    EXPECT_NE(first_arrival_s(1, 1), first_arrival_s(2, 0));
}

}  // namespace
}  // namespace lukao::sync
