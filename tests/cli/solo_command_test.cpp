#include <gmock/gmock.h>

#include "cli/command_line.h"
#include "lukao/files/file.h"

namespace lukao {
namespace {

using SoloCommand = CommandLine;

TEST_F(SoloCommand, LeavesAFolderOfOtherFilesAlone) {
    ASSERT_TRUE(make_folder(scratch.path() / "www"));
    ASSERT_TRUE(write_file(scratch.path() / "www/index.html", "ours"));
    const auto [status, message] = run({"solo", "--out", "www"});
    EXPECT_EQ(status, 2);
    EXPECT_THAT(message, testing::HasSubstr("www: it holds other files"));
    EXPECT_EQ(read_folder(scratch.path() / "www"), (FolderContents{{"index.html", "ours"}}));
}

}  // namespace
}  // namespace lukao
