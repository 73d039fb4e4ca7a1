#include "lukao/sync/bits.h"

#include <gmock/gmock.h>

#include "sync/motions.h"

namespace lukao::sync {
namespace {

struct Sampler {
    int seat = 0;
    std::int64_t debt = 0;
    std::uint64_t count = 0;
    double ratio = 0.0;
    std::string name;
    std::optional<std::uint32_t> code;

    bool operator==(const Sampler&) const = default;

    void describe(auto& stream) {
        stream.bounded(seat, -3, 40);
        stream.varint(debt);
        stream.varint(count, 5);
        stream.real(ratio);
        stream.text(name, 12);
        stream.optional(code, [&](std::uint32_t& present) { stream.bits(present, 32); });
    }
};

Sampler any_sampler(Random& random) {
    const Bytes name = any_bytes(random, 12);
    return {
        .seat = static_cast<int>(random.below(44)) - 3,
        .debt = static_cast<std::int64_t>(random.next()) >> random.below(64),
        .count = random.next() >> random.below(64),
        .ratio = random.normal(0.0, 1e6),
        .name = {name.begin(), name.end()},
        .code = random.chance(0.5) ? std::optional(random.below(1U << 31U)) : std::nullopt,
    };
}

TEST(Bits, AnyMessageInRangeArrivesUnchanged) {
    Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const Sampler message = any_sampler(random);
        ASSERT_EQ(decode<Sampler>(encode(message)), message);
    }
    const Sampler extreme{.debt = INT64_MIN, .count = UINT64_MAX};
    EXPECT_EQ(decode<Sampler>(encode(extreme)), extreme);
}

TEST(Bits, AValueOutOfRangeIsNotWritten) {
    EXPECT_THAT(encode(Sampler{.seat = 41}), testing::IsEmpty());
    EXPECT_THAT(encode(Sampler{.ratio = std::numeric_limits<double>::infinity()}), testing::IsEmpty());
    EXPECT_THAT(encode(Sampler{.name = "thirteen long"}), testing::IsEmpty());
}

TEST(Bits, AMessageCutShortOrWithMoreAfterItIsRefused) {
    Bytes bytes = encode(Sampler{.name = "Ann"});
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_FALSE(decode<Sampler>(std::span(bytes).first(size)));
    }
    bytes.push_back(0);
    EXPECT_FALSE(decode<Sampler>(bytes));
}

TEST(Bits, WhateverIsAcceptedHasExactlyOneEncoding) {
    Random random(2);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        Bytes bytes = encode(any_sampler(random));
        bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] ^=
            static_cast<std::uint8_t>(1U << random.below(8));
        if (const std::optional<Sampler> message = decode<Sampler>(bytes)) {
            ASSERT_EQ(encode(*message), bytes);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 1000);
}

TEST(Bits, RewindingLeavesNoTrace) {
    Bytes bytes;
    BitWriter writer(bytes);
    unsigned ones = 7;
    writer.bits(ones, 3);
    writer.object(Sampler{.seat = 40, .debt = -1});
    writer.rewind(3);
    EXPECT_EQ(bytes, Bytes{7});
}

}  // namespace
}  // namespace lukao::sync
