#pragma once

#include <type_traits>

#include "lukao/math/random.h"
#include "lukao/protocol/messages.h"

// Seeded values and damage, for the tests of everything that reads bytes.

namespace lukao::test {

template <class Enum>
Enum any_choice(Random& random) {
    return static_cast<Enum>(random.below(enum_names<Enum>.size()));
}

/// Changes each field with this probability.
inline Controls fidget(Random& random, Controls controls, double probability) {
    Controls::each_field(controls, [&]<class Field>(Field& field) {
        if (!random.chance(probability)) {
            return;
        }
        if constexpr (std::is_enum_v<Field>) {
            field = any_choice<Field>(random);
        } else if constexpr (std::is_same_v<Field, bool>) {
            field = random.chance(0.5);
        } else if constexpr (std::is_signed_v<Field>) {
            field = quantise_steering(random.uniform(-1.1, 1.1));
        } else {
            field = quantise_pedal(random.uniform(-0.1, 1.1));
        }
    });
    return controls;
}

inline CarState any_car(Random& random) {
    return {{{random.uniform(-200.0, 200.0), random.uniform(-200.0, 200.0)}, random.uniform(-pi, pi)},
            random.uniform(0.0, 3.0),
            random.uniform(-0.2, 0.2),
            random.uniform(-0.2, 0.2),
            random.uniform(-10.0, 30.0),
            random.uniform(0.0, 6000.0),
            random.uniform(0.4, 2.6),
            any_choice<Gear>(random),
            random.chance(0.5),
            any_choice<Contact>(random),
            fidget(random, {}, 1.0)};
}

inline Bytes garbage(Random& random, std::uint32_t longest) {
    Bytes bytes(random.below(longest + 1));
    for (std::uint8_t& byte : bytes) {
        byte = static_cast<std::uint8_t>(random.next());
    }
    return bytes;
}

/// The bytes with a few bits flipped, and sometimes cut short or made longer.
inline Bytes damaged(Random& random, Bytes bytes) {
    const auto any_place = [&] {
        return random.below(static_cast<std::uint32_t>(bytes.size()));
    };
    do {
        bytes[any_place()] ^= static_cast<std::uint8_t>(1U << random.below(8));
    } while (random.chance(0.5));
    if (random.chance(0.2)) {
        bytes.resize(any_place() + random.below(4));
    }
    return bytes;
}

}  // namespace lukao::test
