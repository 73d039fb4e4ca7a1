#pragma once

#include <array>
#include <cstddef>

namespace lukao::sync {

/// Weighted linear least squares with `N` unknowns, gathered one observation at a time. A `Value` is a number
/// or a vector, whose components are fitted independently.
template <std::size_t N, class Value>
class LeastSquares {
public:
    using Features = std::array<double, N>;
    using Solution = std::array<Value, N>;

    void add(const Features& features, const Value& target, double weight = 1.0) {
        for (std::size_t row = 0; row < N; ++row) {
            const double weighted = weight * features[row];
            moments_[row] += target * weighted;
            for (std::size_t column = 0; column <= row; ++column) {
                gram_[row][column] += weighted * features[column];
            }
        }
    }

    /// Multiplies the weight of everything so far.
    void fade(double share) {
        for (std::size_t row = 0; row < N; ++row) {
            moments_[row] *= share;
            for (std::size_t column = 0; column <= row; ++column) {
                gram_[row][column] *= share;
            }
        }
    }

    /// Each unknown is drawn towards zero with the weight `ridge`. One whose feature
    /// adds nothing to those before it stays zero, so there is always an answer.
    Solution solve(double ridge = 0.0) const {
        // Gaussian elimination on the lower triangle; symmetry makes pivoting needless.
        auto gram = gram_;
        Solution solution = moments_;
        Features inverse_pivots{};
        for (std::size_t row = 0; row < N; ++row) {
            gram[row][row] += ridge;
        }
        for (std::size_t pivot = 0; pivot < N; ++pivot) {
            const bool informative = gram[pivot][pivot] > 1e-10 * gram_[pivot][pivot] + 1e-100;
            inverse_pivots[pivot] = informative ? 1.0 / gram[pivot][pivot] : 0.0;
            for (std::size_t row = pivot + 1; row < N; ++row) {
                const double factor = gram[row][pivot] * inverse_pivots[pivot];
                solution[row] -= solution[pivot] * factor;
                for (std::size_t column = pivot + 1; column <= row; ++column) {
                    gram[row][column] -= factor * gram[column][pivot];
                }
            }
        }
        for (std::size_t pivot = N; pivot-- > 0;) {
            for (std::size_t row = pivot + 1; row < N; ++row) {
                solution[pivot] -= solution[row] * gram[row][pivot];
            }
            solution[pivot] *= inverse_pivots[pivot];
        }
        return solution;
    }

    static Value predict(const Solution& solution, const Features& features) {
        Value sum{};
        for (std::size_t index = 0; index < N; ++index) {
            sum += solution[index] * features[index];
        }
        return sum;
    }

private:
    std::array<Features, N> gram_{};
    Solution moments_{};
};

}  // namespace lukao::sync
