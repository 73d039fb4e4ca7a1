#include <cstdio>
#include <memory>

#include "lukao/cli/lab/lab_commands.h"
#include "lukao/files/file.h"
#include "lukao/lab/report/report.h"

namespace lukao {
namespace {

struct ReportOptions : LabOptions {
    std::filesystem::path folder;
};

Result<> run_report(const ReportOptions& options) {
    const Result<LabInputs> inputs = load_lab_inputs(options);
    if (!inputs) {
        return error_of(inputs);
    }
    const std::filesystem::path file = options.folder / "index.html";
    const auto tell = [](std::string_view section) {
        fmt::print(stderr, "Measuring: {}\n", section);
    };
    return make_folder(options.folder)
        .and_then([&] { return lab::report_page(inputs->drives, tell); })
        .and_then([&](const std::string& page) { return write_file(file, page); })
        .map([&] {
            print_lab_result(options.json, {{"page", file.string()}},
                             fmt::format("Wrote {}\n", file.string()));
        });
}

}  // namespace

void add_lab_report_command(CLI::App& lab, Commands& commands) {
    const auto options = std::make_shared<ReportOptions>();
    CLI::App& command =
        commands.add(lab, "report", "Run every experiment, and write one page of tables and plots",
                     "lukao lab report --out report", [options] { return run_report(*options); });
    options->add_drives_to(command);
    command.add_option("--out", options->folder, "The folder for index.html")->type_name("DIR")->required();
    command.add_flag("--json", options->json, "Print JSON");
}

}  // namespace lukao
