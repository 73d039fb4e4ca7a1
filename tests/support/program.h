#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "lukao/files/file.h"
#include "support/wait_until.h"

namespace lukao {

/// A running program, killed if it outlives this object.
class Program {
public:
    /// Runs `command` in `folder`, where its output goes into files.
    Program(const std::filesystem::path& folder, std::vector<std::string> command) {
        static int started = 0;
        output_ = folder / fmt::format("output-{}", ++started);
        errors_ = folder / fmt::format("errors-{}", started);
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& argument : command) {
            arguments.push_back(argument.data());
        }
        arguments.push_back(nullptr);

        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_.c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors_.c_str(), O_WRONLY | O_CREAT, 0600);
        const int error = posix_spawn(&process_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            throw std::runtime_error("cannot start " + command[0]);
        }
    }

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    ~Program() {
        if (!status_) {
            kill(process_, SIGKILL);
            waitpid(process_, nullptr, 0);
        }
    }

    /// Waits for a server to print its address.
    std::uint16_t port() {
        constexpr std::string_view link = "http://127.0.0.1:";
        wait_until([&] { return output().find('\n') != std::string::npos || ended(); });
        const std::size_t start = output().find(link);
        if (start == std::string::npos) {
            throw std::runtime_error("the server did not start: " + errors());
        }
        return static_cast<std::uint16_t>(std::stoi(output().substr(start + link.size())));
    }

    void signal(int number) const {
        if (!status_) {
            kill(process_, number);
        }
    }

    /// Waits for the end. A signal's number is given as a negative.
    int exit_status() {
        wait_until([&] { return ended(); });
        return WIFEXITED(*status_) ? WEXITSTATUS(*status_) : -WTERMSIG(*status_);
    }

    std::string output() const {
        return read_file(output_).value();
    }

    std::string errors() const {
        return read_file(errors_).value();
    }

private:
    bool ended() {
        int status = 0;
        if (!status_ && waitpid(process_, &status, WNOHANG) == process_) {
            status_ = status;
        }
        return status_.has_value();
    }

    std::filesystem::path output_;
    std::filesystem::path errors_;
    pid_t process_ = 0;
    std::optional<int> status_;
};

}  // namespace lukao
