#include "lukao/lab/report/report.h"

#include <array>

#include "lukao/lab/report/sections.h"

namespace lukao::lab {
namespace {

struct Section {
    std::string_view title;
    Result<std::string> (*run)(std::span<const Drive>);
};

constexpr std::array<Section, 6> report_sections{{
    {"Dead reckoning on the paper's drive", surging_section},
    {"Dead reckoning on other drives", reckoning_section},
    {"Bytes", codec_section},
    {"Following a clock", clock_section},
    {"Electing a time base", election_section},
    {"Smoothness", smoothness_section},
}};

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Lukao: the sync library, measured</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2329; background: #fff; max-width: 56rem; margin: auto; padding: 1rem }
h2 { margin-top: 3rem; border-bottom: 1px solid #ccd }
.table { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 2px 10px; text-align: right; border-bottom: 1px solid #e4e7ea }
th { vertical-align: bottom; border-color: #889 }
.label { text-align: left; white-space: nowrap }
.difference { background: #f2f6fa; border-left: 4px solid #0072b2; padding: 0.5rem 1rem }
figure { margin: 1.5rem 0; font-size: 14px }
figcaption span { margin-left: 1rem; display: inline-block }
figcaption i { display: inline-block; width: 10px; height: 10px; margin-right: 4px }
text { font-size: 12px; fill: #556; text-anchor: middle }
text.y { text-anchor: end; dominant-baseline: middle }
path { fill: none; stroke-linecap: round; stroke-linejoin: round }
.grid { stroke: #e4e7ea }
.line { stroke-width: 1.4 }
.dots { stroke-width: 3.5 }
</style>
<h1>The sync library, measured</h1>
<p>Each figure comes from running the library itself across a simulated network, so the same drives always give
the same page. The library implements three papers:</p>
<ul>
<li>Zhang, Zhang, Lin and Liao (2016), on dead reckoning by fitting past velocities;</li>
<li>Xin, You, Liu and Zhao (2010), on time in distributed virtual geographic environments;</li>
<li>Chen, Song, Wang, Cao and Yu, on a multiplayer online driving test.</li>
</ul>
<p>One way, <b>lan</b> takes 0.2 ms plus 0.2 ms of mean jitter; <b>wan</b> 25 plus 5 ms, losing 1%; and
<b>mobile</b> 40 plus 20 ms, losing 5%. On the last two, 2% of packets take a further 50 to 300 ms.</p>
)";

}  // namespace

Result<std::string> report_page(std::span<const Drive> drives,
                                const std::function<void(std::string_view)>& tell) {
    std::string contents;
    std::string body;
    for (std::size_t index = 0; index < report_sections.size(); ++index) {
        const Section& section = report_sections[index];
        tell(section.title);
        const Result<std::string> markup = section.run(drives);
        if (!markup) {
            return error_of(markup);
        }
        contents += fmt::format("<li><a href=\"#part-{}\">{}</a></li>\n", index + 1, section.title);
        body += fmt::format("<h2 id=\"part-{0}\">{0}. {1}</h2>\n{2}", index + 1, section.title, *markup);
    }
    return fmt::format("{}<ol>\n{}</ol>\n{}</html>\n", report_head, contents, body);
}

}  // namespace lukao::lab
