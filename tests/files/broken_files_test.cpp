#include <gmock/gmock.h>

#include <sstream>

#include "lukao/files/file.h"
#include "lukao/math/random.h"
#include "support/built_in.h"
#include "support/scratch_folder.h"

namespace lukao {
namespace {

using testing::HasSubstr;

constexpr std::string_view car_file = "cars/sedan-cvt.toml";
constexpr std::string_view rule_file = "rules/subject2.toml";
constexpr std::string_view site_file = "sites/built-in/site.toml";

std::string built_in_text(std::string_view file) {
    return must(read_file(resource_folder() / "content" / file));
}

/// Loads the content with one of its files replaced.
Result<std::shared_ptr<const Content>> load_with(std::string_view file, const std::string& text) {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / std::filesystem::path(file).filename();
    EXPECT_TRUE(write_file(path, text));
    ContentFiles files;
    if (file == car_file) {
        files.cars = {path};
    } else if (file == rule_file) {
        files.rules = {path};
    } else {
        files.site = folder.path();
    }
    return load_content(files);
}

struct Breakage {
    std::string_view file;
    std::string_view from;
    std::string_view to;
    std::string_view cause;
    bool on_that_line = true;
};

constexpr std::array<Breakage, 19> breakages{{
    {car_file, "mass_kg = 1390", "mass_kg = -5", "mass_kg must be from 300 to 10000, not -5"},
    {car_file, "mass_kg = 1390", "mass_kg = nan", "mass_kg must be from"},
    {car_file, "mass_kg = 1390", R"(mass_kg = "heavy")", R"(mass_kg must be a number, not "heavy")"},
    {car_file, "mass_kg = 1390", "mass_kg = 1,390", "not valid TOML"},
    {car_file, "mass_kg = 1390", "", "mass_kg is missing", false},
    {car_file, "turns_to_lock", "colour = 3\nturns_to_lock", "steering.colour is not a known setting"},
    {car_file, "rpm = 1000", "rpm = 100", "engine.torque_curve[1].rpm must be from 401"},
    {car_file, "format = 1", "format = 2", "format is 2, but this Lukao reads formats up to 1"},
    {rule_file, "seat_belt = false", "seatbelt = false", "when.seatbelt is not a reading"},
    {rule_file, R"(id = "wrong-route")", R"(id = "seat-belt")", "which another rule has already"},
    {rule_file, "points = 5", "points = 2.5", "must be a whole number"},
    {rule_file, R"(items = ["bay"])", R"(items = ["garage"])", R"(must be one of "bay", "parallel")"},
    {rule_file, "for_s = 5", "for = 5", "for is not a known setting"},
    {site_file, R"(class = "C2")", R"(class = "B1")", R"(must be one of "C1", "C2")"},
    {site_file, "at = [45.85, 8.65]", "at = [45.85]", "must be two numbers"},
    {site_file, "at = [45.85, 8.65]", "at = [45.85, 0]", "has a road that is at an angle", false},
    {site_file, "[[130.6, 58], ", "[[130.6, 43], ", "has no room for a bend"},
    {site_file, "length_m = 32", "length_m = 100", "overlaps a road, an apron or another item", false},
    {site_file, "at = [-14.3, 0]", "at = [-60, 0]", "which is not on an apron or a road"},
}};

}  // namespace

TEST(BrokenFile, TheErrorNamesTheFileTheLineAndTheCause) {
    for (const Breakage& breakage : breakages) {
        std::string text = built_in_text(breakage.file);
        const std::size_t at = text.find(breakage.from);
        ASSERT_NE(at, std::string::npos) << breakage.from;
        const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
        const auto content = load_with(breakage.file, text.replace(at, breakage.from.size(), breakage.to));

        ASSERT_FALSE(content) << breakage.to;
        const std::string name = std::filesystem::path(breakage.file).filename();
        EXPECT_THAT(content.error().message, HasSubstr(breakage.cause));
        EXPECT_THAT(content.error().message,
                    HasSubstr(breakage.on_that_line ? fmt::format("{}:{}:", name, line) : name));
        EXPECT_EQ(content.error().cause, Error::Cause::input);
    }
}

TEST(BrokenFile, LosingAnyLineIsAnErrorOrHarmless) {
    Random random(7);
    int refused = 0;
    for (const std::string_view file : {car_file, rule_file, site_file}) {
        const std::string whole = built_in_text(file);
        for (int trial = 0; trial < 12; ++trial) {
            const std::size_t from = whole.find('\n', random.below(static_cast<std::uint32_t>(whole.size())));
            const auto content =
                load_with(file, std::string(whole).erase(from, whole.find('\n', from + 1) - from));
            refused += content ? 0 : 1;
            EXPECT_TRUE(content || content.error().message.find(".toml:") != std::string::npos);
        }
    }
    EXPECT_GT(refused, 10);
}

TEST(BrokenFile, AMissingOneIsNamed) {
    EXPECT_THAT(load_car("no/such.toml").error().message, HasSubstr("no/such.toml: No such file"));
    EXPECT_THAT(load_car("lorry").error().message, HasSubstr("one of: sedan-cvt, sedan-manual"));
    EXPECT_THAT(load_content({.site = "nowhere"}).error().message, HasSubstr("nowhere/site.toml"));
}

TEST(ContentFile, NotepadsMarkAndLineEndsChangeNothing) {
    std::string text = "\xEF\xBB\xBF";
    std::istringstream lines(built_in_text(rule_file));
    for (std::string line; std::getline(lines, line);) {
        text += line + "\r\n";
    }
    EXPECT_EQ(must(load_with(rule_file, text))->revision, built_in_content()->revision);
}

TEST(ContentFile, ALongerCarGetsLongerBays) {
    std::string text = built_in_text(car_file);
    const auto content = must(load_with(car_file, text.replace(text.find("4.63"), 4, "5.00")));
    EXPECT_NEAR(content->site.items.front().size.bay_length_m, 5.7, 1e-9);
}

}  // namespace lukao
