#include "lukao/site/archive.h"

#include <algorithm>

namespace lukao {
namespace {

constexpr double thousand = 1000.0;

}  // namespace

std::int64_t Archive::whole(std::int64_t value, std::int64_t low, std::int64_t high) {
    constexpr unsigned more = 0x80U;
    constexpr unsigned most_bits = 42;
    if (!reading_) {
        auto bits = static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value);
        for (; bits >= more; bits >>= 7U) {
            written_.push_back(static_cast<char>(bits | more));
        }
        written_.push_back(static_cast<char>(bits));
        return value;
    }
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < most_bits && !unread_.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(unread_.front());
        unread_.remove_prefix(1);
        bits |= static_cast<std::uint64_t>(byte & ~more) << shift;
        if (byte < more) {
            const auto half = static_cast<std::int64_t>(bits / 2);
            const std::int64_t read = bits % 2 == 0 ? half : -half - 1;
            if (read >= low && read <= high) {
                return read;
            }
            break;
        }
    }
    failed_ = true;
    unread_ = {};
    return 0;
}

std::size_t Archive::count(std::size_t size) {
    return static_cast<std::size_t>(whole(static_cast<std::int64_t>(size), 0, largest));
}

void Archive::nearby_index(std::uint32_t& index) {
    last_index_ += whole(index - last_index_, -last_index_, largest - last_index_);
    index = static_cast<std::uint32_t>(last_index_);
}

void Archive::coordinate(double& value, std::int64_t& last) {
    last += whole(std::llround(value * thousand) - last, -largest - last, largest - last);
    value = static_cast<double>(last) / thousand;
}

void Archive::pass(double& value) {
    std::int64_t from_zero = 0;
    coordinate(value, from_zero);
}

void Archive::pass(Vec2& point) {
    coordinate(point.x, last_point_[0]);
    coordinate(point.y, last_point_[1]);
}

void Archive::pass(Vec3& point) {
    coordinate(point.x, last_point_[0]);
    coordinate(point.y, last_point_[1]);
    coordinate(point.z, last_point_[2]);
}

void Archive::pass(Polyline& line) {
    std::vector<Vec2> points = line.points();
    pass(points);
    if (points.size() < 2 || std::ranges::adjacent_find(points) != points.end()) {
        failed_ = true;
        return;
    }
    line = Polyline(std::move(points));
}

void Archive::pass(std::string& text) {
    const std::size_t size = count(text.size());
    if (!reading_) {
        written_ += text;
        return;
    }
    failed_ = failed_ || size > unread_.size();
    text = unread_.substr(0, size);
    unread_.remove_prefix(text.size());
}

}  // namespace lukao
