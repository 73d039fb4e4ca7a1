find_package(Boost 1.74 REQUIRED)

add_executable(floor_server EXCLUDE_FROM_ALL)
lukao_sources(floor_server)
target_link_libraries(floor_server PRIVATE Boost::headers)
