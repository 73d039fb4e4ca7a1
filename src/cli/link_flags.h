#pragma once

#include <CLI/App.hpp>
#include <cstdint>
#include <optional>
#include <string>

#include "lukao/data/result.h"
#include "lukao/sync/link.h"

namespace lukao {

/// The flags that choose a simulated network. It must stay in place until the command has run.
class LinkFlags {
public:
    void add_to(CLI::App& command);

    /// Whether any of them but the seed was given.
    bool given() const;
    Result<sync::LinkSettings> settings() const;

    bool sets_round_trip() const {
        return rtt_ms_.has_value();
    }

private:
    std::optional<std::string> link_;
    std::optional<double> rtt_ms_;
    std::optional<double> jitter_ms_;
    std::optional<double> loss_;
    std::uint64_t seed_ = 1;
};

/// Accepts a number from `low` to `high`. Unlike CLI::Range it refuses "nan", and words its error for people.
CLI::Validator between(double low, double high);

}  // namespace lukao
