#include <gmock/gmock.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "bot/marks.h"
#include "lukao/bot/guide/gaps.h"
#include "lukao/bot/guide/pupil.h"
#include "lukao/bot/guide/tutor.h"
#include "lukao/loopback/loopback.h"

namespace lukao {
namespace {

constexpr std::array yard_items{ItemKind::bay, ItemKind::parallel, ItemKind::s_curve, ItemKind::right_angle,
                                ItemKind::hill};
/// About what a driver of middle height sees from either car.
constexpr SightLines usual_sight{{3.6, 3.0}, {8.5, 1.6}, {8.5, -3.0}, 2.0, 1.15};

/// Quick, ordinary and slow, each uneven, inexact and with hands of their own.
Habits person(int kind, std::uint64_t seed) {
    constexpr std::array reactions_s{0.3, 0.5, 0.8};
    constexpr std::array windings{1.7, 1.35, 1.1};
    return {reactions_s.at(kind), 0.1, windings.at(kind), 0.02, 0.7, seed};
}

/// The built-in cars and rules, in a yard that has one item for each class. `changes` are to its entry in the
/// site file.
std::shared_ptr<const Content> yard_with(ItemKind kind, const nlohmann::json& changes) {
    nlohmann::json bundle = nlohmann::json::parse(built_in_content()->bundle);
    bundle.erase("town");
    nlohmann::json& site = bundle["site"];
    site.erase("prop");
    site.erase("course");
    const bool enters_along_y = kind == ItemKind::s_curve || kind == ItemKind::right_angle;
    const int yaw_deg = changes.value("mirrored", false) ? 90 : -90;
    for (const auto& [licence_class, y] : {std::pair("C1", 200), std::pair("C2", 300)}) {
        nlohmann::json item{
            {"kind", name_of(kind)}, {"at", {0, y}}, {"yaw_deg", enters_along_y ? yaw_deg : 0}};
        item.update(changes);
        site["course"].push_back({{"id", licence_class},
                                  {"class", licence_class},
                                  {"start", {{"at", {-120, y - 40}}, {"yaw_deg", 0}}},
                                  {"item", nlohmann::json::array({item})}});
        site["course"].back()["item"][0]["through"] = nlohmann::json::array();
    }
    return must(parse_content(bundle.dump()));
}

/// A pupil beside a tutor, in a room of their own.
class Tuition {
public:
    Tuition(const std::shared_ptr<const Content>& content, LicenceClass licence_class)
        : network_(content),
          client_(network_.join({.name = "Pupil", .licence_class = licence_class})),
          tutor_(content) {
        tutor_.sight = usual_sight;
        network_.run_until([&] { return client_.phase() == Phase::driving; }, 10.0);
    }

    /// Starts an item or, with none, the mock test.
    void begin(std::optional<ItemKind> kind, const Habits& habits) {
        if (kind) {
            client_.practise(*kind);
        } else {
            client_.start_test();
        }
        network_.run_until([&] { return client_.status().examined(); }, 10.0);
        pupil.emplace(client_.spec(), client_.car(), habits);
        network_.drive(client_, [&](const CarState& car) {
            if (const std::optional<Cue> cue = tutor_.watch(client_, car)) {
                phrases.push_back(phrase_of(*cue));
                if (listening) {
                    pupil->hear(*cue);
                }
            }
            return pupil->drive(car);
        });
    }

    void run_for(double seconds) {
        network_.run_for(seconds);
    }

    /// Until a cue is the next, and is this close.
    Upcoming run_up_to(std::string_view phrase, double distance_m) {
        std::optional<Upcoming> next;
        const bool reached = network_.run_until(
            [&] {
                next = guide() != nullptr ? guide()->upcoming(usual_sight) : std::nullopt;
                return next && phrase_of(next->cue) == phrase && next->distance_m <= distance_m;
            },
            200.0);
        return reached ? *next : throw std::runtime_error(fmt::format("{} never came", phrase));
    }

    Marks finish() {
        const bool over = network_.run_until([&] { return !network_.attempts().empty(); }, 200.0);
        return over ? network_.attempts().front().marks : Marks{};
    }

    const Guide* guide() const {
        return tutor_.guide(client_);
    }

    const Client& client() const {
        return client_;
    }

    std::optional<Pupil> pupil;
    bool listening = true;
    std::vector<std::string> phrases;

private:
    Loopback network_;
    Client& client_;
    Tutor tutor_;
};

void expect_full_marks(const Marks& marks) {
    EXPECT_EQ(marks.verdict, Verdict::passed);
    EXPECT_THAT(rules_broken(marks), testing::IsEmpty());
}

/// The fixed set that has words and clips.
std::vector<std::string> known_phrases() {
    const auto phrases = nlohmann::json::parse(std::ifstream(LUKAO_SOURCE_DIR "/content/guide/phrases.json"));
    std::vector<std::string> keys;
    for (const auto& entry : phrases.items()) {
        keys.push_back(entry.key());
    }
    return keys;
}

class GuidedItem : public testing::TestWithParam<ItemKind> {
protected:
    /// Both cars, each driven by one kind of person.
    static void expect_passes(const nlohmann::json& changes, int kind_in_manual, int kind_in_automatic) {
        const std::shared_ptr<const Content> content = yard_with(GetParam(), changes);
        for (const auto& [licence_class, kind] :
             {std::pair(LicenceClass::c1, kind_in_manual), std::pair(LicenceClass::c2, kind_in_automatic)}) {
            SCOPED_TRACE(fmt::format("{}, person {}", name_of(licence_class), kind));
            Tuition tuition(content, licence_class);
            tuition.begin(GetParam(), person(kind, 1));
            expect_full_marks(tuition.finish());
        }
    }
};

TEST_P(GuidedItem, IsPassedByQuickOrdinaryAndSlowPeopleWhoOnlyObey) {
    for (const int kind : {0, 1, 2}) {
        expect_passes(nlohmann::json::object(), kind, kind);
    }
}

TEST_P(GuidedItem, IsPassedWhenMirroredAndResized) {
    const auto sizes = nlohmann::json::parse(R"({
        "bay": {"lane_width_m": 7.5, "bay_width_m": 2.4, "control_line_m": 8},
        "parallel": {"lane_width_m": 3.6, "bay_length_m": 7.4, "bay_width_m": 2.7},
        "s-curve": {"radius_m": 9.5, "lane_width_m": 3.4},
        "right-angle": {"lane_width_m": 4, "leg_length_m": 9},
        "hill": {"lane_width_m": 3.6, "ramp_length_m": 28}})");
    nlohmann::json changes = sizes.at(name_of(GetParam()));
    changes["mirrored"] = true;
    expect_passes(changes, 2, 1);
}

INSTANTIATE_TEST_SUITE_P(Yard, GuidedItem, testing::ValuesIn(yard_items));

TEST(Guide, TeachesTheBayInACoachsWordsWithACountdown) {
    Tuition tuition(built_in_content(), LicenceClass::c2);
    tuition.begin(ItemKind::bay, {});
    const Upcoming turn = tuition.run_up_to("lock-right", 2.0);
    ASSERT_TRUE(turn.landmark);
    EXPECT_EQ(turn.landmark->marker, Marker::mirror);
    EXPECT_EQ(turn.landmark->line->en, "control line");

    const Upcoming centre = tuition.run_up_to("centre", 5.0);
    EXPECT_EQ(centre.landmark->marker, Marker::parallel);
    tuition.run_for(2.0);
    EXPECT_NEAR(tuition.guide()->upcoming(usual_sight)->distance_m, centre.distance_m - 2.0 * 0.7, 0.1);

    tuition.run_up_to("lock-left", 10.0);
    const Gaps gaps =
        measure_gaps(tuition.guide()->item(), automatic_car().shape, tuition.client().car().pose);
    EXPECT_NEAR(gaps.left->width_m + gaps.right->width_m, 2.3 - automatic_car().shape.width_m, 0.05);
    EXPECT_NEAR(gaps.behind->width_m, 0.35, 0.15);
}

TEST(Guide, EasesATurnThatWasBegunTooSoon) {
    Tuition tuition(built_in_content(), LicenceClass::c1);
    tuition.begin(ItemKind::bay, {.reaction_s = 0.3});
    tuition.pupil->hear(tuition.run_up_to("lock-right", 0.55).cue);
    expect_full_marks(tuition.finish());
    EXPECT_THAT(tuition.phrases, testing::Contains("unwind-to-one-turn"));
}

TEST(Guide, BringsBackALearnerWhoHasWandered) {
    for (const ItemKind kind : {ItemKind::bay, ItemKind::parallel, ItemKind::s_curve, ItemKind::hill}) {
        SCOPED_TRACE(name_of(kind));
        Tuition tuition(built_in_content(), LicenceClass::c1);
        tuition.begin(kind, person(1, 1));
        tuition.run_for(kind == ItemKind::s_curve ? 14.0 : 6.0);
        tuition.listening = false;
        tuition.pupil->hear({Deed::steer, {Winding::half, 1}});
        tuition.run_for(2.0);
        tuition.listening = true;
        expect_full_marks(tuition.finish());
    }
}

TEST(Guide, RepeatsACueThatIsIgnoredAndWarnsBeforeTheLineIsTouched) {
    Tuition tuition(built_in_content(), LicenceClass::c2);
    tuition.begin(ItemKind::right_angle, {});
    tuition.run_up_to("lock-left", 1.0);
    EXPECT_TRUE(tuition.guide()->will_clear());
    tuition.listening = false;
    tuition.run_for(2.5);
    EXPECT_FALSE(tuition.guide()->will_clear());
    EXPECT_THAT(rules_broken(tuition.finish()), testing::ElementsAre("right-angle-wheel-on-line"));
    EXPECT_GE(std::ranges::count(tuition.phrases, "lock-left"), 2);
}

TEST(Guide, IsSilentInTheMockTest) {
    Tuition tuition(built_in_content(), LicenceClass::c2);
    tuition.begin(std::nullopt, {});
    tuition.run_for(5.0);
    EXPECT_EQ(tuition.guide(), nullptr);
    EXPECT_THAT(tuition.phrases, testing::IsEmpty());
}

TEST(Guide, EveryCueHasItsPhraseAndNoPhraseIsSpare) {
    std::set<std::string> phrases{phrase_of({Deed::steer})};
    for (std::size_t index = 1; index < enum_names<Winding>.size(); ++index) {
        for (const int side : {-1, 1}) {
            const Wheel wheel{static_cast<Winding>(index), side};
            phrases.insert(
                {phrase_of(steering_cue({}, wheel)), phrase_of(steering_cue({Winding::lock, side}, wheel))});
        }
    }
    for (std::size_t index = 0; index < enum_names<Marker>.size(); ++index) {
        phrases.insert(phrase_of({.deed = Deed::watch, .marker = static_cast<Marker>(index)}));
    }
    for (auto index = static_cast<std::size_t>(Deed::stop); index < enum_names<Deed>.size(); ++index) {
        phrases.insert(phrase_of({static_cast<Deed>(index)}));
    }
    EXPECT_THAT(known_phrases(), testing::UnorderedElementsAreArray(phrases));
}

}  // namespace
}  // namespace lukao
