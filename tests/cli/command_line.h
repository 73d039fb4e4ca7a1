#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/built_in.h"
#include "support/program.h"
#include "support/scratch_folder.h"

namespace lukao {

/// Runs the real program in a folder of its own.
class CommandLine : public testing::Test {
protected:
    /// `prefix` goes before the arguments of every run.
    explicit CommandLine(std::vector<std::string> prefix = {}) : prefix_(std::move(prefix)) {
        prefix_.insert(prefix_.begin(), LUKAO_PROGRAM);
    }

    /// The exit status, and then standard output, or standard error after a failure.
    std::pair<int, std::string> run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), prefix_.begin(), prefix_.end());
        Program program(scratch.path(), arguments);
        const int status = program.exit_status();
        EXPECT_TRUE(status == 0 || program.output().empty());
        return {status, status == 0 ? program.output() : program.errors()};
    }

    nlohmann::json json_of(std::vector<std::string> arguments) const {
        arguments.emplace_back("--json");
        const auto [status, text] = run(arguments);
        EXPECT_EQ(status, 0) << text;
        return nlohmann::json::parse(text);
    }

    ScratchFolder scratch;

private:
    std::vector<std::string> prefix_;
};

}  // namespace lukao
