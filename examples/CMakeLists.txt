cmake_minimum_required(VERSION 3.25)
project(drones LANGUAGES CXX)

find_package(lukao REQUIRED)

add_executable(drones drones.cpp)
target_link_libraries(drones PRIVATE lukao::sync)

enable_testing()
add_test(NAME drones COMMAND drones)
