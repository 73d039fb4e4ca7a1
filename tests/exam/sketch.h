#pragma once

#include <cmath>

#include "lukao/exam/drive_log.h"
#include "lukao/exam/judge.h"
#include "lukao/math/random.h"
#include "support/built_in.h"

namespace lukao {

/// How a drive is logged.
struct Logger {
    double rate_hz = 10.0;
    double noise_m = 0.0;
    std::uint64_t seed = 1;
    bool signals = true;
};

/// A drive drawn with ruler and compasses, so that the examiner is tested apart from the car and the bot.
/// Distances are negative backwards, and radii are negative to the right.
class Sketch {
public:
    Sketch(double x, double y, double yaw_deg) : steps_{{{{x, y}, to_radians(yaw_deg)}}} {}

    Sketch& straight(double distance_m, double speed_mps = 1.0) {
        return move(distance_m, 0.0, speed_mps);
    }

    /// `degrees` is negative backwards.
    Sketch& arc(double radius_m, double degrees) {
        return move(std::abs(radius_m) * to_radians(degrees), 1.0 / radius_m, 1.0);
    }

    Sketch& wait(double seconds) {
        steps_.insert(steps_.end(), static_cast<std::size_t>(seconds / step_s), Step(steps_.back()));
        return *this;
    }

    Sketch& signal(const std::string& side) {
        steps_.back().indicator = side;
        return *this;
    }

    Sketch& handbrake(bool on) {
        steps_.back().handbrake = on;
        return *this;
    }

    std::string csv(const Logger& logger = {}) const {
        Random random(logger.seed);
        std::string text = logger.signals ? "t,x,y,yaw,indicator,handbrake\n" : "t,x,y,yaw\n";
        const auto stride = static_cast<std::size_t>(std::lround(1.0 / (logger.rate_hz * step_s)));
        for (std::size_t index = 0; index < steps_.size(); index += stride) {
            const Step& step = steps_[index];
            const double x = random.normal(step.pose.position.x, logger.noise_m);
            const double y = random.normal(step.pose.position.y, logger.noise_m);
            const double yaw = random.normal(wrap_angle(step.pose.yaw_rad), logger.noise_m / 3.0);
            text +=
                fmt::format("{:.2f},{:.3f},{:.3f},{:.5f}", static_cast<double>(index) * step_s, x, y, yaw);
            text += logger.signals ? fmt::format(",{},{:d}\n", step.indicator, step.handbrake) : "\n";
        }
        return text;
    }

    /// In the manual car.
    Judgement judge(ItemKind item, const Logger& logger = {}) const {
        return judge_log(must(read_drive_log(csv(logger), "drive.csv")), item, manual_car(),
                         built_in_content()->rules);
    }

private:
    struct Step {
        Pose pose;
        std::string indicator;
        bool handbrake = false;
    };

    static constexpr double step_s = 0.01;

    Sketch& move(double distance_m, double curvature, double speed_mps) {
        const int count = static_cast<int>(std::ceil(std::abs(distance_m) / speed_mps / step_s));
        for (int index = 0; index < count; ++index) {
            Step next = steps_.back();
            const double turn = curvature * distance_m / count;
            next.pose.position += direction(next.pose.yaw_rad + turn / 2.0) * (distance_m / count);
            next.pose.yaw_rad += turn;
            steps_.push_back(next);
        }
        return *this;
    }

    std::vector<Step> steps_;
};

using Clauses = std::vector<std::string>;

/// Each fault as "clause: points", and "passed" after them if the drive did.
inline Clauses outcome(const Judgement& judgement) {
    Clauses clauses;
    for (const Fault& fault : judgement.marks.faults) {
        clauses.push_back(fmt::format("{}: {}", fault.clause, fault.points));
    }
    if (judgement.marks.verdict == Verdict::passed) {
        clauses.emplace_back("passed");
    }
    return clauses;
}

inline const Clauses clean{"passed"};
inline const Clauses wrong_route{"6.2.2.1 d: 100"};

}  // namespace lukao
