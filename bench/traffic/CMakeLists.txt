add_executable(traffic_bench ${PROJECT_SOURCE_DIR}/tests/traffic/warden.cpp)
lukao_sources(traffic_bench)
target_include_directories(traffic_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(traffic_bench PRIVATE lukao::traffic lukao::files)
