#include "lukao/lab/report/html.h"
#include "lukao/lab/report/plot.h"
#include "lukao/lab/report/sections.h"
#include "lukao/lab/score_rows.h"

namespace lukao::lab {
namespace {

Row clock_row(std::string_view link, const ClockTrial& trial, const ClockScore& score) {
    const std::optional<ErrorSpread> joining = score_joining(trial);
    const Row errors{
        label("", link, "Link"),
        measure("", trial.oscillator.tick_s, "Timer step (ms)", 1, 1000.0),
        measure("", score.raw.p95_s, "Bare, 95% (ms)", 3, 1000.0),
        measure("", score.filtered.p50_s, "Clock, median (ms)", 3, 1000.0),
        measure("", score.filtered.p95_s, "Clock, 95% (ms)", 3, 1000.0),
        joining ? measure("", joining->p95_s, "After 2 s, 95% (ms)", 3, 1000.0)
                : label("", "unset", "After 2 s, 95% (ms)"),
    };
    return joined(errors, row_of(score));
}

std::string clock_plot(std::string_view link, const ClockScore& score) {
    const double reach_ms = 3000.0 * score.raw.p50_s;
    return draw({.title = fmt::format("Clock error on {} (ms)", link),
                 .series = {{"bare exchanges, the worst cut off", scaled(score.raw_errors_s, 1000.0),
                             Series::Mark::dots},
                            {"the clock", scaled(score.filtered_errors_s, 1000.0)}},
                 .y = Plot::Range{-reach_ms, reach_ms}});
}

std::string accessions_table(const ElectionScore& score) {
    std::vector<Row> rows;
    for (const ElectionScore::Accession& accession : score.accessions) {
        const bool after_death =
            accession.time_s > score.death_s && accession.time_s <= score.death_s + score.failover_s + 1e-6;
        const std::string_view cause = rows.empty()  ? "starts the group"
                                       : after_death ? "next in succession"
                                                     : "nearest the mean";
        rows.push_back({measure("", accession.time_s, "From (s)", 1),
                        count("", static_cast<int>(accession.base), "Base"),
                        measure("", accession.drift, "Its drift (ppm)", 1, 1e6), label("", cause, "Why")});
    }
    return html::table(rows);
}

}  // namespace

Result<std::string> clock_section(std::span<const Drive> /*drives*/) {
    using Case = std::pair<std::string_view, double>;
    std::vector<Row> rows;
    std::string plots;
    for (const auto& [link, tick_s] :
         {Case{"lan", 0.0}, Case{"wan", 0.0}, Case{"mobile", 0.0}, Case{"wan", 0.0156}}) {
        const ClockTrial trial{.oscillator = {.tick_s = tick_s}, .link = *sync::named_link(link)};
        const Result<ClockScore> score = score_clock(trial);
        if (!score) {
            return error_of(score);
        }
        rows.push_back(clock_row(link, trial, *score));
        plots += link != "lan" && tick_s == 0.0 ? clock_plot(link, *score) : "";
    }
    return html::paragraph(
               "A machine whose oscillator gains 100 ppm follows a time base for an hour, and reads its "
               "clock at "
               "60 Hz. The first 30 s are not scored. Bare is what each four-timestamp exchange says alone. "
               "After 2 s is over 400 new clients.") +
           html::table(rows) + plots +
           html::difference(
               "Xin and others set the clock from the exchange itself, and report no measurements. An "
               "exchange is "
               "wrong by half the difference between its two delays. Since delay only ever adds, this clock "
               "fits "
               "offset and rate between the fastest packets each way, and a late one has no effect. Their "
               "15.6 ms "
               "timer still costs half a step at each reading, which bears out their call for a finer "
               "counter. "
               "These links are as fast one way as the other; a lasting difference would add half its size.");
}

Result<std::string> election_section(std::span<const Drive> /*drives*/) {
    std::vector<Row> rows;
    std::string detail;
    for (const std::string_view link : {"lan", "wan", "mobile"}) {
        const Result<ElectionScore> score = score_election({.link = *sync::named_link(link)});
        if (!score) {
            return error_of(score);
        }
        rows.push_back(joined({label("", link, "Link")}, row_of(*score)));
        if (link == "lan") {
            detail = html::heading("The run on lan") + accessions_table(*score) +
                     draw({.title = "From the earliest node to the latest (ms)",
                           .series = {{"disagreement", scaled(score->disagreements_s, 1000.0)},
                                      {"the base dies", {{score->death_s, 0.0}, {score->death_s, 0.3}}}},
                           .y = Plot::Range{0.0, 0.3}});
        }
    }
    return html::paragraph(
               "Sixteen nodes start together, up to an hour apart and within 100 ppm of true. They run for "
               "three "
               "minutes, and the base is killed halfway. The first 30 s are not scored.") +
           html::table(rows) + detail +
           html::difference(
               "As in the paper, reports are staggered, rates are measured over long intervals, time is "
               "steered "
               "to the mean, and the node nearest to it becomes the base. Taken literally, that would let "
               "one wild "
               "clock drag the mean, hand over at every near tie, and end with the base. So wild clocks are "
               "left "
               "out, a challenger must win five counts in a row, and the base publishes a succession.");
}

}  // namespace lukao::lab
