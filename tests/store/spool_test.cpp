#include "lukao/store/spool.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace lukao {
namespace {

/// Ten megabytes in all, which is more than SQLite's cache, on five reels by turns.
std::map<Spool::Reel, Bytes> fill_reels(Spool& spool) {
    std::map<Spool::Reel, Bytes> reels;
    for (int number = 0; number < 2500; ++number) {
        const Bytes piece(4000, static_cast<std::uint8_t>(number));
        spool.append(number % 5, piece);
        Bytes& reel = reels[number % 5];
        reel.insert(reel.end(), piece.begin(), piece.end());
    }
    return reels;
}

TEST(Spool, GivesEachReelsPiecesBackInOrderAndOnce) {
    Spool spool;
    for (const auto& [reel, bytes] : fill_reels(spool)) {
        EXPECT_TRUE(spool.take(reel).value() == bytes);
        EXPECT_TRUE(spool.take(reel).value().empty());
    }
}

TEST(Spool, LosesNothingToADiskThatIsFullForAWhile) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1'000'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);

    Spool spool;
    setrlimit(RLIMIT_FSIZE, &small);
    const std::map<Spool::Reel, Bytes> reels = fill_reels(spool);
    setrlimit(RLIMIT_FSIZE, &usual);
    for (const auto& [reel, bytes] : reels) {
        EXPECT_TRUE(spool.take(reel).value() == bytes);
    }
}

}  // namespace
}  // namespace lukao
