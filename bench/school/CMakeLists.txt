add_executable(school_bench ${PROJECT_SOURCE_DIR}/tests/server/wire.cpp)
lukao_sources(school_bench)
target_include_directories(school_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(school_bench PRIVATE lukao::server lukao::store lukao::files)
