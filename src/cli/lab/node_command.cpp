#include <chrono>
#include <csignal>
#include <cstdio>
#include <limits>
#include <memory>

#include "lukao/cli/lab/lab_commands.h"
#include "lukao/lab/udp_node.h"

namespace lukao {
namespace {

constexpr int ntp_patience_s = 10;

struct NodeOptions {
    std::string listen;
    std::vector<std::string> peers;
    std::optional<std::string> ntp;
    double drift_ppm = 0.0;
    int seconds = std::numeric_limits<int>::max();
    bool json = false;
};

volatile std::sig_atomic_t node_must_stop = 0;

Result<lab::Endpoint> endpoint_for(std::string_view flag, const std::string& text, int family) {
    Result<lab::Endpoint> endpoint = lab::Endpoint::resolve(text, family);
    if (!endpoint) {
        return bad_input("{} {}", flag, endpoint.error().message);
    }
    return endpoint;
}

Result<lab::UdpNode> open_node(const NodeOptions& options) {
    const Result<lab::Endpoint> local = endpoint_for("--listen", options.listen, AF_UNSPEC);
    if (!local) {
        return error_of(local);
    }
    lab::UdpNodeSettings settings{.drift = options.drift_ppm * 1e-6};
    for (const std::string& text : options.peers) {
        const Result<lab::Endpoint> peer = endpoint_for("--peer", text, local->family());
        if (!peer) {
            return error_of(peer);
        }
        settings.peers.push_back(*peer);
    }
    if (options.ntp) {
        const Result<lab::Endpoint> server = endpoint_for("--ntp", *options.ntp, local->family());
        if (!server) {
            return error_of(server);
        }
        settings.ntp_server = *server;
    }
    Result<lab::UdpSocket> socket = lab::UdpSocket::open(*local);
    if (!socket) {
        return error_of(socket);
    }
    fmt::print(stderr, "Listening on {}\n", socket->local().text());
    return lab::UdpNode(std::move(*socket), std::move(settings));
}

std::string status_line(const std::optional<lab::UdpNode::Status>& status) {
    if (!status) {
        return "base none yet";
    }
    return fmt::format("base {}  offset {:+.6f} s  rate {:+.1f} ppm  time {:.6f} s{}{}", status->base.text(),
                       status->offset_s, 1e6 * status->rate, status->time.s,
                       status->tied_to_utc ? "  UTC" : "",
                       status->is_base ? "  (this node is the base)" : "");
}

nlohmann::json status_json(const std::optional<lab::UdpNode::Status>& status) {
    if (!status) {
        return {{"base", nullptr}};
    }
    return {
        {"base", status->base.text()},
        {"is_base", status->is_base},
        {"utc", status->tied_to_utc},
        {"time_s", status->time.s},
        {"offset_s", status->offset_s},
        {"rate_ppm", 1e6 * status->rate},
        {"system_offset_s", status->system_offset_s},
    };
}

Result<> run_node(const NodeOptions& options) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { node_must_stop = 1; });
    }
    Result<lab::UdpNode> node = open_node(options);
    if (!node) {
        return error_of(node);
    }
    fmt::print("{}", options.json ? "[\n" : "");
    for (int second = 0; second < options.seconds && node_must_stop == 0; ++second) {
        const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        while (std::chrono::steady_clock::now() < until && node_must_stop == 0) {
            node->step();
        }
        const std::optional<lab::UdpNode::Status> status = node->status();
        // The comma leads, so that each line is whole as soon as it is printed.
        fmt::print("{}\n", options.json ? (second > 0 ? "," : " ") + status_json(status).dump()
                                        : status_line(status));
        std::fflush(stdout);
        if (options.ntp && second + 1 == ntp_patience_s && !node->has_had_utc()) {
            fmt::print(stderr, "No synchronised NTP server has answered at {}; still asking\n", *options.ntp);
        }
    }
    fmt::print("{}", options.json ? "]\n" : "");
    return {};
}

}  // namespace

void add_lab_node_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<NodeOptions>();
    CLI::App& command = commands.add(
        lab, "node", "Run a real clock node over UDP, and print its base, offset and rate each second",
        "lukao lab node --listen 127.0.0.1:7001 --peer 127.0.0.1:7002 --peer 127.0.0.1:7003",
        [options] { return run_node(*options); });
    command.add_option("--listen", options->listen, "This node's address")
        ->type_name("HOST:PORT")
        ->required();
    command.add_option("--peer", options->peers, "Another node. Of each two, one must name the other")
        ->type_name("HOST:PORT");
    command.add_option("--ntp", options->ntp, "An NTP server of your own, which ties this node to UTC")
        ->type_name("HOST:PORT");
    command.add_option("--drift-ppm", options->drift_ppm, "Makes this node's oscillator gain or lose")
        ->check(between(-10000.0, 10000.0));
    command.add_option("--seconds", options->seconds, "Stop after this long (default: at Ctrl+C)")
        ->check(between(1, 1e9));
    command.add_flag("--json", options->json, "Print a JSON array, one line each second");
}

}  // namespace lukao
