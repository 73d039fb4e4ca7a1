#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "lukao/client/client.h"
#include "lukao/client/other_cars.h"
#include "lukao/client/seen_traffic.h"

namespace lukao {

/// A coach's view of a room: everybody's car and progress, and one driver's controls. It has no car of its
/// own. Use it as a Client is used: `receive`, `advance`, and send `take_messages` at once.
class Console {
public:
    struct Learner {
        RosterEntry entry;
        Status status;
        Tally tally;
        LinkReport link;
    };

    explicit Console(std::shared_ptr<const Content> content);

    void connect(double now_s);
    void disconnect(double now_s);
    /// Any bytes are safe.
    void receive(std::span<const std::uint8_t> message, double now_s);
    /// Moves everything drawn to the present.
    void advance(double now_s);
    std::vector<Bytes> take_messages();

    /// False, and nothing is sent, unless it is connected and the order can be encoded. An order is never
    /// sent again, since a brake is worse than useless when late. Only a ride carries over to a new
    /// connection.
    bool give(const Order& order);
    /// One for each order given, in their order. Those under way when a connection ends get none.
    std::vector<OrderDone> take_answers();

    /// `driving` while it is being told of the room. Never `paused`.
    Phase phase() const;

    const std::optional<Refusal>& refusal() const {
        return refusal_;
    }

    const Lesson& lesson() const {
        return lesson_;
    }

    /// By rising id.
    std::vector<Learner> learners() const;

    /// Everybody's, the ridden one included.
    const std::vector<DrawnCar>& cars() const {
        return cars_.drawn();
    }

    std::vector<DrawnUser> traffic() const {
        return traffic_.drawn_on(content_->site);
    }

    /// The driver whom the last order to ride named, as the room last had them.
    const std::optional<wire::Ride>& ride() const {
        return ride_;
    }

    /// The simulation time of what is drawn.
    double world_s() const {
        return drawn_at_.s;
    }

private:
    enum class Line : std::uint8_t { closed, greeted, welcomed };

    bool take(const wire::RoomMessage& message, sync::MachineTime now);
    bool take(const wire::Overview& overview, sync::MachineTime now);
    void welcome();
    void acknowledge(sync::MachineTime now);
    void ease_wheel(double elapsed_s);
    bool send(const wire::ClientMessage& message);

    std::shared_ptr<const Content> content_;
    Line line_ = Line::closed;
    bool ever_welcomed_ = false;
    std::optional<Refusal> refusal_;
    std::vector<Bytes> outbound_;
    sync::Clock clock_;
    sync::MachineTime acknowledged_at_;
    sync::SimTime drawn_at_;

    Lesson lesson_;
    OtherCars cars_{Attention::full};
    SeenTraffic traffic_;
    std::map<DriverId, LearnerReport> reports_;
    std::vector<LinkReport> links_;
    std::vector<OrderDone> answers_;
    /// The ride that `welcome` asks for again has an answer that the caller is not waiting for.
    bool answer_unwanted_ = false;

    DriverId ridden_ = 0;
    std::optional<wire::Ride> ride_;
    /// The ridden car's wheel as last heard. `ride_` has it as it is drawn.
    std::int16_t steering_ = 0;
};

}  // namespace lukao
