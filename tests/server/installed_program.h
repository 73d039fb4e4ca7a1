#pragma once

#include "server/server_fixture.h"
#include "support/program.h"

namespace lukao {

/// The built program, installed in a folder of its own with the real content and a small page.
class InstalledProgram : public testing::Test {
protected:
    InstalledProgram() {
        std::filesystem::create_directories(scratch / "bin");
        std::filesystem::copy_file(LUKAO_PROGRAM, scratch / "bin/lukao");
        put_file(scratch / "share/lukao/web/index.html", "<h1>Lukao</h1>");
        std::filesystem::create_directory_symlink(LUKAO_SOURCE_DIR "/content",
                                                  scratch / "share/lukao/content");
    }

    Program lukao(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), scratch / "bin/lukao");
        return {scratch / "", std::move(arguments)};
    }

    /// The exit status and the message of a command that must fail.
    std::string failure_of(const std::vector<std::string>& arguments) const {
        Program program = lukao(arguments);
        const int status = program.exit_status();
        EXPECT_EQ(program.output(), "");
        return fmt::format("{} {}", status, program.errors());
    }

    static nlohmann::json history_of(const Learner& learner, Program& server) {
        return Wire(server.port()).ask("GET /api/attempts", {learner.authorization()}).json()["attempts"];
    }

    ScratchFolder scratch;
    Learners learners;
};

}  // namespace lukao
