#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "lukao/vehicle/car_state.h"

// How a car's exact state and its controls lie in a bit stream, on the wire and in recordings.

namespace lukao {

template <class Enum>
void describe_choice(auto& stream, Enum& value) {
    stream.bounded(value, Enum{}, static_cast<Enum>(enum_names<Enum>.size() - 1));
}

/// Any one field of a CarState or of Controls.
template <class Field>
void describe_field(auto& stream, Field& value) {
    if constexpr (std::is_same_v<Field, double>) {
        stream.real(value);
    } else if constexpr (std::is_same_v<Field, bool>) {
        stream.flag(value);
    } else if constexpr (std::is_enum_v<Field>) {
        describe_choice(stream, value);
    } else if constexpr (std::is_same_v<Field, decltype(Controls::steering)>) {
        stream.bounded(value, -full_lock, full_lock);
    } else {
        stream.bounded(value, 0, full_pedal);
    }
}

void describe_car(auto& stream, CarState& car) {
    // Far beyond any real position, speed or revs, and too small for a step to overflow.
    constexpr double largest = 1e8;
    CarState::each_field(car, [&](auto& field) {
        describe_field(stream, field);
        stream.require(std::abs(static_cast<double>(field)) <= largest);
    });
}

/// Which fields differ, as one bit each in the order of Controls::each_field.
std::uint32_t changed_fields(const Controls& before, const Controls& after);

/// Only what differs from `previous`, which is then brought up to date. An unchanged tick takes one bit.
template <class Stream>
void describe_controls(Stream& stream, Controls& controls, Controls& previous) {
    std::uint32_t changes = 0;
    if constexpr (Stream::reading) {
        controls = previous;
    } else {
        changes = changed_fields(previous, controls);
    }
    stream.varint(changes);
    Controls::each_field(controls, [&](auto& field) {
        if ((changes & 1U) != 0) {
            describe_field(stream, field);
        }
        changes >>= 1U;
    });
    stream.require(changes == 0);
    previous = controls;
}

/// The nearest controls that can be sent.
Controls within_range(Controls controls);

}  // namespace lukao
