#include "lukao/bot/bot.h"

#include <gmock/gmock.h>

#include <deque>

#include "bot/marks.h"
#include "lukao/loopback/loopback.h"

namespace lukao {
namespace {

/// The built-in content, with the rules that are off by default switched on.
std::shared_ptr<const Content> with_every_rule() {
    auto content = std::make_shared<Content>(*built_in_content());
    for (Rule& rule : content->rules.rules) {
        rule.enabled = true;
    }
    return content;
}

}  // namespace

TEST(YardBot, PassesEveryCourseWithFullMarks) {
    const std::shared_ptr<const Content> content = with_every_rule();
    for (std::size_t index = 0; index < content->site.courses.size(); ++index) {
        const Course& course = content->site.courses[index];
        const Marks marks =
            must(take_solo_attempt(content, {.licence_class = course.licence_class, .course = index}))
                .record.marks;
        EXPECT_EQ(marks.verdict, Verdict::passed);
        EXPECT_THAT(rules_broken(marks), testing::IsEmpty());
        EXPECT_EQ(std::ranges::count(marks.visits, true, &ItemVisit::completed), std::ssize(course.stages));
    }
}

TEST(YardBot, PassesEachItemPractisedAlone) {
    for (const ItemKind item :
         {ItemKind::bay, ItemKind::parallel, ItemKind::s_curve, ItemKind::right_angle, ItemKind::hill}) {
        const Marks marks =
            must(take_solo_attempt(built_in_content(), {.licence_class = LicenceClass::c1, .item = item}))
                .record.marks;
        EXPECT_EQ(marks.verdict, Verdict::passed) << name_of(item);
        EXPECT_THAT(rules_broken(marks), testing::IsEmpty());
        EXPECT_EQ(marks.visits.size(), 1U);
    }
}

TEST(YardBot, EveryRuleCanBeBrokenAndCostsItsPoints) {
    const std::shared_ptr<const Content> content = with_every_rule();
    const std::vector<Mistake> mistakes = must(load_mistakes(Subject::yard));
    for (const Rule& rule : content->rules.rules) {
        const std::vector<LicenceClass> able =
            classes_that_can_break(content->site, Subject::yard, rule, mistakes);
        EXPECT_FALSE(able.empty()) << rule.id;
        for (const LicenceClass licence_class : able) {
            SCOPED_TRACE(fmt::format("{} in {}", rule.id, name_of(licence_class)));
            const Marks marks =
                must(take_solo_attempt(content, {.licence_class = licence_class,
                                                 .mistake = mistake_named(Subject::yard, rule.id)}))
                    .record.marks;
            expect_only(rule, marks);
        }
    }
}

TEST(YardBot, TheNetworkChangesNothing) {
    sync::LinkSettings three_seconds;
    three_seconds.delay_s = 1.5;
    for (const LicenceClass licence_class : {LicenceClass::c1, LicenceClass::c2}) {
        SoloSettings settings{.licence_class = licence_class,
                              .mistake = mistake_named(Subject::yard, "parallel-body-on-line")};
        const Marks nearby = must(take_solo_attempt(built_in_content(), settings)).record.marks;
        ASSERT_EQ(nearby.score, 90);

        settings.room.state_hz = 1;
        for (const sync::LinkSettings& link : {three_seconds, *sync::named_link("mobile")}) {
            settings.link = link;
            const SoloAttempt distant = must(take_solo_attempt(built_in_content(), settings));
            EXPECT_EQ(distant.corrections, 0U);
            EXPECT_EQ(distant.record.marks, nearby);
        }
    }
}

TEST(YardBot, AClassOfThemQueuesAndPassesInACollidingRoom) {
    constexpr std::size_t class_size = 12;
    Loopback network(built_in_content(), {.collide = true});
    std::deque<Bot> bots;
    std::vector<Client*> clients;
    for (std::size_t index = 0; index < class_size; ++index) {
        const auto licence_class = static_cast<LicenceClass>(index % 2);
        Client& client =
            network.join({fmt::format("Bot {}", index), licence_class}, *sync::named_link("wan"));
        Bot& bot = bots.emplace_back(built_in_content());
        network.drive(client, [&](const CarState& car) { return bot.drive(client, car); });
        clients.push_back(&client);
    }

    bool somebody_waited = false;
    const auto all_finished = [&] {
        for (std::size_t index = 0; index < class_size; ++index) {
            bots[index].keep_busy(*clients[index], network.now_s());
            somebody_waited = somebody_waited || clients[index]->status().must_wait;
        }
        return network.attempts().size() >= class_size;
    };
    ASSERT_TRUE(network.run_until(all_finished, 900.0));
    EXPECT_TRUE(somebody_waited);
    for (const FinishedAttempt& attempt : network.attempts()) {
        EXPECT_THAT(rules_broken(attempt.marks), testing::IsEmpty()) << attempt.name;
        EXPECT_EQ(attempt.outcome, Outcome::passed) << attempt.name;
    }
}

}  // namespace lukao
