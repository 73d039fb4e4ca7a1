# How a folder under src/ or tests/ becomes a target.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Headers are named "lukao/FOLDER/FILE.h", here as when installed.
set(LUKAO_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${LUKAO_INCLUDE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${LUKAO_INCLUDE_DIR}/lukao SYMBOLIC)

if(LUKAO_BUILD_TESTS)
    enable_testing()
    include(GoogleTest)
endif()

# Adds each folder of src/, and its twin under tests/.
function(lukao_folders)
    foreach(folder IN LISTS ARGN)
        add_subdirectory(src/${folder})
        if(LUKAO_BUILD_TESTS AND EXISTS ${PROJECT_SOURCE_DIR}/tests/${folder}/CMakeLists.txt)
            add_subdirectory(tests/${folder})
        endif()
    endforeach()
endfunction()

# Gives a target the current folder's sources and the project's flags. Library headers take most of the
# compiler's time, so a folder is compiled as one unit.
function(lukao_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${LUKAO_INCLUDE_DIR}>)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # Fused multiply-add would make native and WebAssembly results differ.
    target_compile_options(${target} PUBLIC -ffp-contract=off)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
        $<$<BOOL:${LUKAO_WARNINGS_AS_ERRORS}>:-Werror>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# lukao_library(NAME [PUBLIC lib...] [PRIVATE lib...]) makes lukao::NAME from the current folder.
function(lukao_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    add_library(lukao_${name} STATIC)
    add_library(lukao::${name} ALIAS lukao_${name})
    lukao_sources(lukao_${name})
    target_link_libraries(lukao_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# lukao_tests(NAME lib...) makes the program NAME_tests from the current folder.
function(lukao_tests name)
    add_executable(${name}_tests)
    lukao_sources(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_tests PRIVATE LUKAO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Test bodies compile several times faster unoptimised; the code under test keeps its flags.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

# Runs those of NAME_tests that match the filter a second time, with PostgreSQL in place of SQLite.
function(lukao_tests_on_postgres name filter)
    add_test(NAME ${name}_tests.OnPostgreSQL COMMAND ${name}_tests --gtest_brief=1 --gtest_filter=${filter})
    set_tests_properties(${name}_tests.OnPostgreSQL PROPERTIES ENVIRONMENT LUKAO_TEST_POSTGRES=1)
endfunction()
