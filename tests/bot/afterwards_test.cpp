#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bot/marks.h"
#include "lukao/bot/bot.h"
#include "lukao/loopback/loopback.h"
#include "lukao/recording/playback.h"

namespace lukao {

TEST(Afterwards, EveryBuiltInRuleHasAdviceInBothLanguages) {
    for (const Subject subject : {Subject::yard, Subject::road}) {
        for (const Rule& rule : built_in_content()->rules_for(subject).rules) {
            EXPECT_FALSE(rule.advice.zh.empty()) << rule.id;
            EXPECT_NE(rule.advice.zh, rule.advice.en) << rule.id;
        }
    }
}

TEST(Afterwards, ASheetGivesEachFaultItsAdviceAndAnItemToPractise) {
    // The belt is missed on the way to the first item, and the other within its own.
    for (const auto& [id, item] :
         {std::pair("seat-belt", "bay"), std::pair("parallel-no-signal", "parallel")}) {
        const SoloAttempt attempt =
            must(take_solo_attempt(built_in_content(), {.mistake = mistake_named(Subject::yard, id)}));
        const nlohmann::json fault = nlohmann::json::parse(attempt.record.sheet_json)["faults"].at(0);
        const Rule& rule = *std::ranges::find(built_in_content()->rules.rules, id, &Rule::id);
        EXPECT_EQ(fault["advice"], (nlohmann::json{{"zh", rule.advice.zh}, {"en", rule.advice.en}}));
        EXPECT_EQ(fault["practise"], item);
    }
}

TEST(Afterwards, AReplayHasAnotherLearnerWhereTheyWereThoughCarsPassThrough) {
    Loopback network(built_in_content());
    Client& first = network.join({"First", LicenceClass::c2});
    Client& second = network.join({"Second", LicenceClass::c1});
    std::array<Bot, 2> bots{Bot(built_in_content()), Bot(built_in_content())};
    network.drive(first, [&](const CarState& car) { return bots[0].drive(first, car); });
    network.drive(second, [&](const CarState& car) { return bots[1].drive(second, car); });
    network.run_for(2.0);
    first.practise(ItemKind::parallel, 0);
    second.practise(ItemKind::bay, 2);
    ASSERT_TRUE(network.run_until([&] { return first.status().examined(); }, 1.0));
    network.run_for(10.0);
    const CarShape& shape = manual_car().shape;
    const Vec2 middle = middle_of(body_outline(shape, second.car().pose));
    ASSERT_TRUE(network.run_until([&] { return !network.attempts().empty(); }, 120.0));

    const Playback playback(must(Recording::from_bytes(network.attempts().front().recording)));
    const std::vector<TrafficUser> others = playback.users_at(10.0);
    ASSERT_EQ(others.size(), 1U);
    EXPECT_EQ(others.front().kind, UserKind::learner);
    EXPECT_EQ(others.front().variant, static_cast<int>(LicenceClass::c1));
    EXPECT_LT(glm::distance(others.front().pose.position, middle), 0.15);
}

TEST(Afterwards, ARoadTestInFullTrafficTakesUnder500kBForTenMinutes) {
    const SoloAttempt attempt = must(take_solo_attempt(
        built_in_content(),
        {.licence_class = LicenceClass::c1, .subject = Subject::road, .room = {.density = 1.0}}));
    const Playback playback(must(Recording::from_bytes(attempt.record.recording)));
    ASSERT_GT(playback.duration_s(), 420.0);
    EXPECT_GT(playback.users_at(playback.duration_s() / 2.0).size(), 2U);
    RecordProperty("seconds", static_cast<int>(playback.duration_s()));
    RecordProperty("bytes", static_cast<int>(attempt.record.recording.size()));
    EXPECT_LT(static_cast<double>(attempt.record.recording.size()) * 600.0 / playback.duration_s(), 500e3);
}

}  // namespace lukao
