#include <gtest/gtest.h>

#include "lukao/math/random.h"
#include "targets/targets.h"

namespace lukao::fuzz {
namespace {

std::string mutated(std::string bytes, Random& random) {
    const std::size_t at = random.below(static_cast<std::uint32_t>(bytes.size()));
    const std::size_t length = 1 + random.below(12);
    switch (random.below(5)) {
        case 0:
            return bytes.erase(at, length);
        case 1:
            return bytes.insert(at,
                                bytes.substr(random.below(static_cast<std::uint32_t>(bytes.size())), length));
        case 2:
            return bytes.substr(0, at);
        default:
            bytes[at] = static_cast<char>(bytes[at] ^ (1U << random.below(8)));
            return bytes;
    }
}

class Parsers : public testing::TestWithParam<std::size_t> {};

TEST_P(Parsers, TakeTheirSeedsAndSurviveDamageToThem) {
    const Target target = all_targets().at(GetParam());
    Random random(1);
    int refused = 0;
    for (const std::string& seed : target.seeds()) {
        ASSERT_TRUE(target.run(seed)) << seed.substr(0, 60);
        for (int round = 0; round < 40; ++round) {
            refused += target.run(mutated(seed, random)) ? 0 : 1;
        }
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Parsers, testing::Range<std::size_t>(0, all_targets().size()),
                         [](const auto& each) { return std::string(all_targets().at(each.param).name); });

}  // namespace
}  // namespace lukao::fuzz
