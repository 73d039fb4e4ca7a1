#include "lukao/school/local_time.h"

#include <fmt/core.h>

#include <charconv>

namespace lukao {

std::optional<std::chrono::local_seconds> local_time_of(std::string_view utc,
                                                        std::chrono::minutes utc_offset) {
    using namespace std::chrono;
    if (utc.size() != std::string_view("2026-03-01T08:30:00Z").size()) {
        return std::nullopt;
    }
    const auto number_at = [&](std::size_t start) {
        int number = 0;
        std::from_chars(utc.data() + start, utc.data() + utc.size(), number);
        return number;
    };
    return local_days(year(number_at(0)) / number_at(5) / number_at(8)) + hours(number_at(11)) +
           minutes(number_at(14)) + seconds(number_at(17)) + utc_offset;
}

std::string day_text(std::chrono::local_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string local_text(std::string_view utc, std::chrono::minutes utc_offset) {
    const std::optional<std::chrono::local_seconds> time = local_time_of(utc, utc_offset);
    if (!time) {
        return {};
    }
    const auto day = std::chrono::floor<std::chrono::days>(*time);
    const std::chrono::hh_mm_ss clock(*time - day);
    return fmt::format("{} {:02}:{:02}:{:02}", day_text(day), clock.hours().count(), clock.minutes().count(),
                       clock.seconds().count());
}

}  // namespace lukao
