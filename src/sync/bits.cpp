#include "lukao/sync/bits.h"

#include <algorithm>

// Bits fill each byte from its lowest. A varint is a run of zeros, a one, and a value. With no zeros the
// value has `order` bits; each zero stands for one more bit of width, and the value's leading one is left
// out.
namespace lukao::sync {
namespace {

std::uint64_t low_bits(std::uint64_t code, int count) {
    return count < 64 ? code & ((std::uint64_t{1} << count) - 1) : code;
}

}  // namespace

void BitWriter::rewind(std::size_t bit_count) {
    bit_count_ = std::min(bit_count, bit_count_);
    bytes_->resize((bit_count_ + 7) / 8);
    if (const auto used = static_cast<int>(bit_count_ % 8); used != 0) {
        bytes_->back() = static_cast<std::uint8_t>(low_bits(bytes_->back(), used));
    }
}

void BitWriter::transfer(std::uint64_t code, int count) {
    require(low_bits(code, count) == code);
    const auto used = static_cast<int>(bit_count_ % 8);
    bit_count_ += count;
    if (used != 0) {
        bytes_->back() |= static_cast<std::uint8_t>(code << used);
        code >>= 8 - used;
        count -= 8 - used;
    }
    for (; count > 0; count -= 8) {
        bytes_->push_back(static_cast<std::uint8_t>(code));
        code >>= 8U;
    }
}

void BitWriter::transfer_varint(std::uint64_t code, int order) {
    const int zeros = std::max(static_cast<int>(std::bit_width(code)) - order, 0);
    const int width = order + std::max(zeros - 1, 0);
    if (zeros + 1 + width <= 64) {
        transfer(((low_bits(code, width) << 1U) | 1U) << zeros, zeros + 1 + width);
    } else {
        transfer(0, zeros);
        transfer(1, 1);
        transfer(low_bits(code, width), width);
    }
}

bool BitReader::finished() const {
    const std::size_t left = 8 * bytes_.size() - bit_count_;
    return ok() && (left == 0 || (left < 8 && bytes_.back() >> (8 - left) == 0));
}

void BitReader::transfer(std::uint64_t& code, int count) {
    code = 0;
    require(bit_count_ + count <= 8 * bytes_.size());
    if (!ok()) {
        return;
    }
    for (int done = 0; done < count;) {
        const auto used = static_cast<int>(bit_count_ % 8);
        const int taken = std::min(8 - used, count - done);
        code |= low_bits(bytes_[bit_count_ / 8] >> used, taken) << done;
        bit_count_ += taken;
        done += taken;
    }
}

void BitReader::transfer_varint(std::uint64_t& code, int order) {
    int zeros = 0;
    for (transfer(code, 1); ok() && code == 0; transfer(code, 1)) {
        ++zeros;
        require(order + zeros <= 64);
    }
    const int width = order + std::max(zeros - 1, 0);
    transfer(code, width);
    if (ok() && zeros > 0) {
        code |= std::uint64_t{1} << width;
    }
}

}  // namespace lukao::sync
