#include "lukao/lab/latency_trace.h"

#include <algorithm>

#include "lukao/data/table.h"
#include "lukao/files/file.h"

namespace lukao::lab {

Result<std::vector<sync::Probe>> read_latency_trace(const std::filesystem::path& path) {
    const Result<Table> table = read_file(path).and_then([&](const std::string& bytes) {
        return Table::parse(bytes, path.string(), {{"t", "s"}, {"rtt_ms", "ms"}});
    });
    if (!table) {
        return error_of(table);
    }
    const auto times_s = table->rising_numbers("t");
    if (!times_s) {
        return error_of(times_s);
    }
    const auto trips_ms = table->numbers_or_blanks("rtt_ms");
    if (!trips_ms) {
        return error_of(trips_ms);
    }

    std::vector<sync::Probe> probes;
    for (std::size_t row = 0; row < table->size(); ++row) {
        const std::optional<double>& trip_ms = (*trips_ms)[row];
        if (trip_ms && *trip_ms < 0.0) {
            return table->error_at(row, "rtt_ms is negative; leave the cell empty for a lost probe");
        }
        probes.push_back({(*times_s)[row], trip_ms ? std::optional(*trip_ms / 1000.0) : std::nullopt});
    }
    if (std::ranges::all_of(probes, [](const sync::Probe& probe) { return !probe.round_trip_s; })) {
        return table->error_at(0, "rtt_ms is empty in every row, so nothing would ever arrive");
    }
    return probes;
}

}  // namespace lukao::lab
