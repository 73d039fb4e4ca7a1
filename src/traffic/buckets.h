#pragma once

#include <cstdint>
#include <vector>

namespace lukao::traffic {

/// Short lists, one for each lane or crossing, that are refilled at every step. They share one store, so
/// emptying them costs no more than filling did, however large the network.
template <class T>
class Buckets {
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        T value;
        std::uint32_t key = 0;
        std::uint32_t next = none;
    };

public:
    /// One list, newest first. It is its own iterator.
    class List {
    public:
        List(const Node* nodes, std::uint32_t at) : nodes_(nodes), at_(at) {}

        List begin() const {
            return *this;
        }

        List end() const {
            return {nodes_, none};
        }

        const T& operator*() const {
            return nodes_[at_].value;
        }

        void operator++() {
            at_ = nodes_[at_].next;
        }

        bool operator==(const List&) const = default;

    private:
        const Node* nodes_;
        std::uint32_t at_;
    };

    Buckets(std::size_t keys, std::size_t expected_values) : heads_(keys, none) {
        nodes_.reserve(expected_values);
    }

    /// Ends the life of any List.
    void add(std::uint32_t key, const T& value) {
        nodes_.push_back({value, key, heads_[key]});
        heads_[key] = static_cast<std::uint32_t>(nodes_.size() - 1);
    }

    void clear() {
        for (const Node& node : nodes_) {
            heads_[node.key] = none;
        }
        nodes_.clear();
    }

    List operator[](std::uint32_t key) const {
        return {nodes_.data(), heads_[key]};
    }

private:
    std::vector<std::uint32_t> heads_;
    std::vector<Node> nodes_;
};

}  // namespace lukao::traffic
