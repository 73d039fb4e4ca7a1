add_executable(fuzzer)
lukao_sources(fuzzer)
target_link_libraries(fuzzer PRIVATE lukao::fuzz_targets lukao::files)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
