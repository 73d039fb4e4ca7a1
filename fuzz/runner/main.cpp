#include <algorithm>
#include <cstdlib>

#include "lukao/files/file.h"
#include "targets/targets.h"

// libFuzzer's entry points; scripts/fuzz runs them. The last argument is the corpus's folder, which is named
// after the target.

namespace {

lukao::fuzz::Target chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    const std::filesystem::path given = (*words)[*count - 1];
    // To repeat a finding, name its file within that folder instead.
    const std::filesystem::path corpus = is_directory(given) ? given : given.parent_path();
    const auto targets = lukao::fuzz::all_targets();
    const auto* found = std::ranges::find(targets, corpus.filename().string(), &lukao::fuzz::Target::name);
    if (found == targets.end()) {
        fmt::print(stderr, "there is no target {:?}\n", corpus.filename().string());
        std::exit(2);
    }
    chosen = *found;
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        if (const auto written = lukao::write_file(corpus / fmt::format("seed-{}", ++number), seed);
            !written) {
            fmt::print(stderr, "{}\n", written.error().message);
            std::exit(1);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen.run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
