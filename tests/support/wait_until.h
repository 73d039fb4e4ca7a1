#pragma once

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <source_location>
#include <stdexcept>
#include <thread>

namespace lukao {

/// Asks `done` every few milliseconds, and throws if a minute passes first.
inline void wait_until(const std::function<bool()>& done,
                       std::source_location caller = std::source_location::current()) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error(
                fmt::format("{}:{}: this did not happen within a minute", caller.file_name(), caller.line()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

}  // namespace lukao
