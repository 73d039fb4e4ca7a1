#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lukao::sync {

/// A queue with random access, oldest first. Unlike std::deque, it stops allocating once it has grown.
template <class T>
class Ring {
public:
    std::size_t size() const {
        return size_;
    }

    bool empty() const {
        return size_ == 0;
    }

    T& operator[](std::size_t index) {
        return slots_[(first_ + index) & (slots_.size() - 1)];
    }

    const T& operator[](std::size_t index) const {
        return slots_[(first_ + index) & (slots_.size() - 1)];
    }

    const T& front() const {
        return (*this)[0];
    }

    const T& back() const {
        return (*this)[size_ - 1];
    }

    void push_back(T value) {
        if (size_ == slots_.size()) {
            grow();
        }
        (*this)[size_++] = std::move(value);
    }

    void insert(std::size_t index, T value) {
        push_back(std::move(value));
        for (std::size_t place = size_ - 1; place > index; --place) {
            std::swap((*this)[place], (*this)[place - 1]);
        }
    }

    void pop_front() {
        first_ = (first_ + 1) & (slots_.size() - 1);
        --size_;
    }

    void clear() {
        size_ = 0;
    }

    /// How many elements remain after leaving out the newest ones for which `is_newer` holds.
    template <class Predicate>
    std::size_t count_before(Predicate is_newer) const {
        std::size_t count = size_;
        while (count > 0 && is_newer((*this)[count - 1])) {
            --count;
        }
        return count;
    }

private:
    void grow() {
        std::vector<T> larger(std::max<std::size_t>(4, 2 * slots_.size()));
        for (std::size_t index = 0; index < size_; ++index) {
            larger[index] = std::move((*this)[index]);
        }
        slots_ = std::move(larger);
        first_ = 0;
    }

    /// Their number is a power of two.
    std::vector<T> slots_;
    std::size_t first_ = 0;
    std::size_t size_ = 0;
};

}  // namespace lukao::sync
