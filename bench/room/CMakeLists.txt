find_package(benchmark REQUIRED)

add_executable(room_bench)
lukao_sources(room_bench)
target_link_libraries(room_bench PRIVATE lukao::bot lukao::files benchmark::benchmark_main)
