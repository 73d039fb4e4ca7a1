#include "lukao/lab/udp_node.h"

#include <algorithm>
#include <random>

namespace lukao::lab {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int node_step_ms = 10;
constexpr double acquaintance_life_s = 30.0;

}  // namespace

UdpNode::UdpNode(UdpSocket socket, UdpNodeSettings settings)
    : socket_(std::move(socket)), settings_(std::move(settings)), id_(std::random_device()()), node_(id_) {}

void UdpNode::step() {
    const sync::MachineTime now = machine_time();
    send(node_.poll(now));
    if (const auto request = settings_.ntp_server ? ntp_.poll(machine_time()) : std::nullopt) {
        socket_.send(*settings_.ntp_server, *request);
    }
    std::erase_if(acquaintances_,
                  [&](const auto& each) { return now - each.second.heard > acquaintance_life_s; });
    if (const std::optional<UdpSocket::Datagram> datagram = socket_.receive(node_step_ms)) {
        take(*datagram, machine_time());
    }
}

std::optional<UdpNode::Status> UdpNode::status() {
    const sync::MachineTime now = machine_time();
    const Seconds system_time = std::chrono::system_clock::now().time_since_epoch();
    const std::optional<sync::SimTime> time = node_.now(now);
    if (!time) {
        return std::nullopt;
    }
    const sync::Reign& reign = *node_.reign();
    const bool is_base = reign.base == id_;
    const std::vector<Endpoint> base = is_base ? std::vector{socket_.local()} : recipients(reign.base);
    // A new base is named by the old one a moment before it is heard from.
    if (base.empty()) {
        return std::nullopt;
    }
    return Status{
        .base = base.front(),
        .is_base = is_base,
        .tied_to_utc = reign.tied_to_utc,
        .time = *time,
        .offset_s = time->s - now.s,
        .rate = node_.rate(),
        .system_offset_s = time->s - system_time.count(),
    };
}

sync::MachineTime UdpNode::machine_time() const {
    return {Seconds(std::chrono::steady_clock::now() - started_).count() * (1.0 + settings_.drift)};
}

void UdpNode::take(const UdpSocket::Datagram& datagram, sync::MachineTime now) {
    if (datagram.from == settings_.ntp_server) {
        if (const std::optional<sync::NtpClient::Reading> reading = ntp_.receive(datagram.bytes, now)) {
            node_.tie_to_utc(now, reading->utc, reading->rate);
            has_had_utc_ = true;
        }
        return;
    }
    const std::optional<sync::NodeMessage> message = sync::decode<sync::NodeMessage>(datagram.bytes);
    if (!message || message->from == id_) {
        return;
    }
    if (acquaintances_.size() < sync::max_nodes || acquaintances_.contains(message->from)) {
        acquaintances_[message->from] = {datagram.from, now};
        send(node_.receive(*message, now));
    }
}

void UdpNode::send(const std::vector<sync::ClockNode::Outgoing>& outgoing) const {
    for (const auto& [to, message] : outgoing) {
        const sync::Bytes bytes = sync::encode(message);
        for (const Endpoint& endpoint : recipients(to)) {
            socket_.send(endpoint, bytes);
        }
    }
}

std::vector<Endpoint> UdpNode::recipients(std::optional<sync::NodeId> to) const {
    std::vector<Endpoint> endpoints = to ? std::vector<Endpoint>() : settings_.peers;
    for (const auto& [id, acquaintance] : acquaintances_) {
        if (to.value_or(id) == id && std::ranges::count(endpoints, acquaintance.endpoint) == 0) {
            endpoints.push_back(acquaintance.endpoint);
        }
    }
    return endpoints;
}

}  // namespace lukao::lab
