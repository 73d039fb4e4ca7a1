#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "lukao/protocol/session.h"

// What a coach's console and a room tell each other, and what learners hear of it.

namespace lukao {

/// The coach's voice travels as telephone sound: this many mu-law samples a second, a byte each.
inline constexpr int voice_samples_per_s = 8000;
inline constexpr std::size_t most_voice_samples = 2400;

/// Something that the coach has said or done, to be shown and spoken.
struct CoachNote {
    enum class Kind : std::uint8_t { said, braked, placed };

    Kind kind = Kind::said;
    Text text;

    bool operator==(const CoachNote&) const = default;
};
template <>
inline constexpr auto enum_names<CoachNote::Kind> = names("said", "braked", "placed");

/// A moment of the coach's own voice. It is never kept, or sent twice.
struct CoachVoice {
    Bytes samples;

    bool operator==(const CoachVoice&) const = default;
};

/// As an order's addressee: every person in the room, and no bot.
inline constexpr DriverId everybody = 0;

namespace order {

/// Follows one driver closely. With no such driver, stops following.
struct Ride {};

struct Say {
    Text text;
};

struct Brake {};

/// Leaves any attempt under way, as the learner's own request would.
struct Place {
    Mode mode = Mode::free;
    Subject subject = Subject::yard;
    ItemKind item = ItemKind::bay;  ///< For practice, where it decides the subject too.
};

/// For the whole room. An attempt keeps the conditions that it began in.
struct SetScene {
    Conditions conditions;
    double density = 0.0;
};

/// For one driver, who is then kept out for as long as the room runs.
struct Remove {};

/// Its addressee is one of Lesson::removed.
struct Readmit {};

}  // namespace order

struct Order {
    DriverId to = everybody;
    std::variant<order::Ride, order::Say, CoachVoice, order::Brake, order::Place, order::SetScene,
                 order::Remove, order::Readmit>
        what;
};

/// One for each order, in their order.
struct OrderDone {
    int reached = 0;  ///< How many drivers it applied to.
};

struct RemovedDriver {
    DriverId id = 0;
    std::string name;

    bool operator==(const RemovedDriver&) const = default;
};

/// What holds for the whole room.
struct Lesson {
    RoomSettings settings;
    std::vector<RemovedDriver> removed;

    bool operator==(const Lesson&) const = default;
};

/// How a driver has done since they sat down.
struct Tally {
    int passed = 0;
    int failed = 0;
    std::optional<Fault> latest_fault;  ///< It outlasts its attempt.
};

struct LearnerReport {
    DriverId id = 0;
    Status status;
    Tally tally;
};

enum class LinkQuality : std::uint8_t { good, fair, poor, paused, lost };
template <>
inline constexpr auto enum_names<LinkQuality> = names("good", "fair", "poor", "paused", "lost");

struct LinkReport {
    DriverId id = 0;
    LinkQuality quality = LinkQuality::good;
    int delay_ms = 0;  ///< How late their inputs have lately reached the room, at worst.
};

}  // namespace lukao
