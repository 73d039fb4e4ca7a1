#pragma once

#include <stdexcept>
#include <type_traits>

#include "lukao/data/result.h"

namespace lukao {

/// The value of a result that a test cannot do without.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

}  // namespace lukao
