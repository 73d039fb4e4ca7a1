#include "lukao/lab/codec_trial.h"

#include <algorithm>
#include <limits>

#include "lukao/lab/statistics.h"
#include "lukao/sync/attitude.h"
#include "lukao/sync/receiver.h"
#include "lukao/sync/sender.h"

namespace lukao::lab {
namespace {

struct CodecTotals {
    double bytes = 0.0;
    double updates = 0.0;
    double moving_bytes = 0.0;
    double moving_updates = 0.0;
    Mean ack_bytes;
    CodecScore worst;
};

class CodecRun {
public:
    CodecRun(const Drive& drive, const CodecTrial& trial, CodecTotals& totals)
        : updates_(drive.updates(trial.interval_s)),
          cars_(trial.cars),
          totals_(totals),
          sender_(settings_for(trial)),
          down_(trial.link, sync::Transport::datagram, 0),
          up_(trial.link, sync::Transport::datagram, 1) {}

    void run() {
        for (std::size_t index = 0; index < updates_.size(); ++index) {
            deliver_until(updates_[index].time.s);
            send(index);
        }
        deliver_until(std::numeric_limits<double>::max());
    }

private:
    struct Packet {
        sync::Bytes bytes;
        std::size_t index = 0;
    };

    static sync::SenderSettings settings_for(const CodecTrial& trial) {
        // The observer is close to every car, wherever it goes.
        constexpr double everywhere_m = std::numeric_limits<double>::infinity();
        return {.interval_s = trial.interval_s,
                .policy = trial.policy,
                .falloff_m = everywhere_m,
                .enter_range_m = everywhere_m,
                .budget_bytes = 65000};
    }

    /// Each car's timeline runs on when it comes round to the drive's start.
    sync::EntityState state_of(sync::EntityId car, std::size_t index) const {
        const std::size_t place = index + car * updates_.size() / cars_;
        sync::EntityState state = updates_[place % updates_.size()];
        state.time = state.time + (place < updates_.size() ? 0.0 : updates_.back().time.s + 1.0);
        return state;
    }

    void send(std::size_t index) {
        int moving = 0;
        for (sync::EntityId car = 0; car < cars_; ++car) {
            const sync::EntityState state = state_of(car, index);
            scene_.set(car, state);
            moving += glm::length(state.velocity) > scene_.precision().velocity_mps ? 1 : 0;
        }
        Packet packet{.index = index};
        sync::BitWriter writer(packet.bytes);
        const bool has_news = sender_.write(writer, scene_, {}, updates_[index].time) > 0;
        const double bytes = has_news ? static_cast<double>(packet.bytes.size()) : 0.0;
        totals_.bytes += bytes;
        totals_.updates += cars_;
        totals_.moving_bytes += moving > 0 ? bytes : 0.0;
        totals_.moving_updates += moving;
        if (has_news) {
            down_.send(std::move(packet), updates_[index].time.s);
        }
    }

    void deliver_until(double now_s) {
        while (down_.next_arrival_s() <= now_s) {
            const double arrival_s = down_.next_arrival_s();
            const Packet packet = *down_.receive(arrival_s);
            sync::BitReader reader(packet.bytes);
            if (receiver_.read(reader, {arrival_s}) == sync::Receipt::accepted) {
                totals_.ack_bytes.add(static_cast<double>(sync::encode(receiver_.ack()).size()));
                up_.send(receiver_.ack(), arrival_s);
                compare(packet.index);
            }
        }
        while (const std::optional<sync::Ack> ack = up_.receive(now_s)) {
            sender_.acknowledge(*ack);
        }
    }

    void compare(std::size_t index) {
        CodecScore& worst = totals_.worst;
        for (sync::EntityId car = 0; car < cars_; ++car) {
            const sync::EntityState truth = state_of(car, index);
            const std::optional<sync::EntityState> decoded = receiver_.newest(car);
            // A car that this packet left out, or that a newer one has told of, has another time.
            if (!decoded || std::abs(decoded->time - truth.time) > 1.0 / scene_.precision().time_steps) {
                continue;
            }
            const double turn_rad = glm::length(sync::turn_between(decoded->attitude, truth.attitude));
            worst.max_attitude_error_rad = std::max(worst.max_attitude_error_rad, turn_rad);
            worst.max_position_error_m =
                std::max(worst.max_position_error_m, glm::distance(decoded->position, truth.position));
            worst.max_velocity_error_mps =
                std::max(worst.max_velocity_error_mps, glm::distance(decoded->velocity, truth.velocity));
        }
    }

    std::vector<sync::EntityState> updates_;
    sync::EntityId cars_;
    CodecTotals& totals_;
    sync::Scene scene_;
    sync::Sender sender_;
    sync::Receiver receiver_;
    sync::Link<Packet> down_;
    sync::Link<sync::Ack> up_;
};

}  // namespace

Result<CodecScore> score_codec(std::span<const Drive> drives, const CodecTrial& trial) {
    CodecTotals totals;
    for (const Drive& drive : drives) {
        CodecRun(drive, trial, totals).run();
    }
    if (totals.ack_bytes.count() == 0) {
        return bad_input("no packet crosses this link");
    }
    CodecScore score = totals.worst;
    score.bytes_per_update = totals.bytes / totals.updates;
    score.bytes_per_moving_update = totals.moving_bytes / std::max(totals.moving_updates, 1.0);
    score.ack_bytes = totals.ack_bytes.value();
    return score;
}

}  // namespace lukao::lab
