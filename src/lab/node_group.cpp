#include "lukao/lab/node_group.h"

#include <algorithm>

namespace lukao::lab {

NodeGroup::NodeGroup(const std::vector<Oscillator>& oscillators, const sync::LinkSettings& link) {
    for (const Oscillator& oscillator : oscillators) {
        const auto id = static_cast<sync::NodeId>(members_.size());
        members_.push_back({sync::ClockNode(id), oscillator});
        links_.emplace_back(link, sync::Transport::datagram, id);
    }
}

void NodeGroup::step() {
    ++steps_;
    deliver();
    for (sync::NodeId id = 0; id < members_.size(); ++id) {
        Member& member = members_[id];
        if (member.running) {
            const sync::MachineTime now = member.oscillator.read(true_s());
            post(id, member.node.poll(now), true_s());
            const std::optional<sync::SimTime> time = member.node.now(now);
            backward_steps_ += time < member.time ? 1 : 0;
            member.time = time;
        }
    }
}

double NodeGroup::true_s() const {
    return static_cast<double>(steps_) * 0.01;
}

std::optional<sync::NodeId> NodeGroup::agreed_base() const {
    std::optional<sync::NodeId> base;
    for (const Member& member : members_) {
        const std::optional<sync::Reign>& reign = member.node.reign();
        if (member.running) {
            if (!reign || !members_[reign->base].running || base.value_or(reign->base) != reign->base) {
                return std::nullopt;
            }
            base = reign->base;
        }
    }
    return base;
}

std::optional<double> NodeGroup::disagreement_s() const {
    std::optional<sync::SimTime> earliest;
    std::optional<sync::SimTime> latest;
    for (const Member& member : members_) {
        if (member.running) {
            if (!member.time) {
                return std::nullopt;
            }
            earliest = std::min(earliest.value_or(*member.time), *member.time);
            latest = std::max(latest, member.time);
        }
    }
    return earliest ? *latest - *earliest : 0.0;
}

void NodeGroup::post(sync::NodeId from, const std::vector<sync::ClockNode::Outgoing>& outgoing,
                     double now_s) {
    for (const auto& [to, message] : outgoing) {
        const sync::Bytes bytes = sync::encode(message);
        for (sync::NodeId id = 0; id < members_.size(); ++id) {
            if (id != from && to.value_or(id) == id && members_[from].cut_off == members_[id].cut_off) {
                links_[from].send({id, bytes}, now_s);
            }
        }
    }
}

void NodeGroup::deliver() {
    while (true) {
        const auto link = std::ranges::min_element(links_, {}, &sync::Link<Envelope>::next_arrival_s);
        const double arrival_s = link->next_arrival_s();
        if (arrival_s > true_s()) {
            return;
        }
        const Envelope envelope = *link->receive(arrival_s);
        Member& member = members_[envelope.to];
        const auto message = sync::decode<sync::NodeMessage>(envelope.bytes);
        if (member.running && message) {
            post(envelope.to, member.node.receive(*message, member.oscillator.read(arrival_s)), arrival_s);
        }
    }
}

}  // namespace lukao::lab
