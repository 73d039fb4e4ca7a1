# Another project's view: fetching Lukao builds the library alone, and each of its parts works by itself.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(lukao SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/../..)
FetchContent_MakeAvailable(lukao)

get_directory_property(folders DIRECTORY ${lukao_SOURCE_DIR} SUBDIRECTORIES)
list(FILTER folders EXCLUDE REGEX "/src/(math|sync)$")
if(folders OR TARGET lukao::fmt)
    message(FATAL_ERROR "Fetching the library brought more than the library: ${folders}")
endif()

enable_testing()
foreach(part IN ITEMS clock reckoning codec)
    add_executable(${part} ${part}.cpp)
    target_link_libraries(${part} PRIVATE lukao::sync)
    add_test(NAME ${part} COMMAND ${part})
endforeach()
