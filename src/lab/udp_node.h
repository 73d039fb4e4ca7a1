#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <vector>

#include "lukao/lab/udp_socket.h"
#include "lukao/sync/clock_node.h"
#include "lukao/sync/ntp.h"

namespace lukao::lab {

struct UdpNodeSettings {
    std::vector<Endpoint> peers;
    std::optional<Endpoint> ntp_server;
    /// Added to the real oscillator's, in seconds a second.
    double drift = 0.0;
};

/// A `sync::ClockNode` on a real socket and a real oscillator, whose time starts at zero. It talks to its
/// peers, and to any node that has talked to it lately.
class UdpNode {
public:
    struct Status {
        Endpoint base;
        bool is_base = false;
        bool tied_to_utc = false;
        sync::SimTime time;
        /// Simulation time less machine time, and the seconds that it gains each second.
        double offset_s = 0.0;
        double rate = 0.0;
        /// Simulation time less the system's calendar clock. Nodes on one computer agree when this does.
        double system_offset_s = 0.0;
    };

    UdpNode(UdpSocket socket, UdpNodeSettings settings);

    /// Sends what is due, and waits a moment for one datagram. Call it in a loop.
    void step();

    /// None until it has a time.
    std::optional<Status> status();

    bool has_had_utc() const {
        return has_had_utc_;
    }

private:
    struct Acquaintance {
        Endpoint endpoint;
        sync::MachineTime heard;
    };

    sync::MachineTime machine_time() const;
    void take(const UdpSocket::Datagram& datagram, sync::MachineTime now);
    void send(const std::vector<sync::ClockNode::Outgoing>& outgoing) const;
    std::vector<Endpoint> recipients(std::optional<sync::NodeId> to) const;

    UdpSocket socket_;
    UdpNodeSettings settings_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    sync::NodeId id_;
    sync::ClockNode node_;
    sync::NtpClient ntp_;
    bool has_had_utc_ = false;
    std::map<sync::NodeId, Acquaintance> acquaintances_;
};

}  // namespace lukao::lab
