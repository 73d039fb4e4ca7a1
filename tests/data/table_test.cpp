#include "lukao/data/table.h"

#include <gmock/gmock.h>

namespace lukao {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<Table> table_of(std::string_view text) {
    return Table::parse(text, "drive.csv", {{"t", "s"}, {"x", "m"}, {.name = "lamp", .required = false}});
}

Result<std::vector<double>> x_of(std::string_view text) {
    return table_of(text)
        .and_then(
            [](const Table& table) { return table.rising_numbers("t").map([&](auto&&) { return table; }); })
        .and_then([](const Table& table) { return table.numbers("x"); });
}

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii) {
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

TEST(Table, ReadsTheSameNumbersHoweverTheyWereSaved) {
    const std::vector<std::string> files{
        "t,x\n0,-1.5\n0.5,1234.25\n",
        "\xEF\xBB\xBFt,x\r\n0,-1.5\r\n0.5,1234.25",
        "t,x\r0,-1.5\r0.5,1234.25\r",
        "sep=;\nt;x\n0;-1,5\n0,5;1.234,25\n",
        "t;x\n0;-1.5\n0.5;1234.25\n",
        "t,x\n\"0\",\"-1,5\"\n\"0,5\",\"1 234,25\"\n",
        "t,x\n0,\u22121.5\n0.5,\"1,234.25\"\n",
        "Drive, x and all\n\nX [m],Note,T (s),\n-1.5,\"a, \"\"b\"\"\nc\",0,\n\n,,,\n1.23425E3,,.5,\n",
        "# t, x\n 0 , -1.5 \n# halfway\n#0.2,7\n0.5, +1234.25\n",
        "t    x\n0    -1.5\n0.5  1234.25 \n",
        ",t,x\n0,0,-1.5\n,t,x\n1,0.5,1234.25\n",
        as_utf16("t\tx\r\n0\t-1,5\r\n0,5\t1234,25\r\n", false),
        as_utf16("t|x\n0|-1.5\n0.5|1234.25\n", true),
    };
    for (const std::string& file : files) {
        const auto x = x_of(file);
        ASSERT_TRUE(x) << file << x.error().message;
        EXPECT_THAT(*x, ElementsAre(-1.5, 1234.25)) << file;
    }
}

TEST(Table, RefusesWhatIsAmbiguousOrBrokenWithItsLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "line 1: no header row names the columns t, x"},
        {"title\nt,y\n0,1\n", "line 2: the header lacks x"},
        {"t,x\n", "line 1: no rows follow"},
        {"t,x,X\n0,1,2\n", "line 1: two columns are named x"},
        {"t,x (ft)\n0,1\n", "line 1: x is in ft, and must be in m"},
        {"t,x\n0,1,5\n", "line 2: the header has 2 cells and this row has 3; is there a decimal comma"},
        {"t,x,note\n0,1,a\n\n1,2\n", "line 4: the header has 3 cells and this row has 2"},
        {"t;x\n0;1,234\n", "line 2: x is \"1,234\", which may be 1234 or 1.234"},
        {"t;x\n0;1.234\n", "line 2: x is \"1.234\", which may be 1.234 or 1234"},
        {"t;x\n0,5;1.5\n", "line 2: x is \"1.5\", but the file's other numbers have a decimal comma"},
        {"t,x\n0,nan\n", "line 2: x is \"nan\", which is not a number"},
        {"t,x\n0,1\n#DIV/0!,2\n", "line 3: t is \"#DIV/0!\", which is not a number"},
        {"t,x\n0,1e999\n", "which is not a number"},
        {"t,x\n0,\n", "line 2: x is empty"},
        {"t,x\n1,0\n1,0\n", "line 3: t must rise from row to row"},
        {"t,x\n0,\"1\n1,2\n", "line 2: a quote is not closed"},
        {std::string("PK\3\4\0\0", 6), "not a text file"},
    };
    for (const auto& [file, message] : cases) {
        const auto x = x_of(file);
        ASSERT_FALSE(x) << file;
        EXPECT_THAT(x.error().message, testing::StartsWith("drive.csv"));
        EXPECT_THAT(x.error().message, HasSubstr(message));
    }
}

TEST(Table, OptionalColumnsAndEmptyCells) {
    const auto with = table_of("t,x,Lamp\n0,,LEFT\n1,2,\n");
    ASSERT_TRUE(with);
    EXPECT_THAT(with->words("lamp"), ElementsAre("left", ""));
    EXPECT_THAT(*with->numbers_or_blanks("x"), ElementsAre(std::nullopt, 2.0));

    const auto without = table_of("t,x\n0,1\n");
    EXPECT_FALSE(without->has("lamp"));
    EXPECT_THAT(without->words("lamp"), ElementsAre(""));
}

}  // namespace
}  // namespace lukao
