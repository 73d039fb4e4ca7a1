# Libraries that several folders share. A folder finds any that it alone needs.

# Makes lukao::NAME for a header-only library that the WebAssembly build uses too. That build must not see
# the host's C library, so it gets a folder of links to just these headers.
function(lukao_portable_headers name header)
    cmake_path(GET header PARENT_PATH folder)
    find_path(LUKAO_${name}_INCLUDE_DIR ${header} PATHS /usr/include /usr/local/include REQUIRED)
    set(include_dir ${LUKAO_${name}_INCLUDE_DIR})
    if(LUKAO_WASM)
        set(include_dir ${PROJECT_BINARY_DIR}/libraries)
        file(MAKE_DIRECTORY ${include_dir})
        file(CREATE_LINK ${LUKAO_${name}_INCLUDE_DIR}/${folder} ${include_dir}/${folder} SYMBOLIC)
    endif()
    add_library(lukao::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(lukao::${name} INTERFACE ${include_dir})
endfunction()

if(LUKAO_BUILD_TESTS)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
endif()

lukao_portable_headers(glm glm/glm.hpp)
if(LUKAO_LIBRARY_ONLY)
    return()
endif()

lukao_portable_headers(expected tl/expected.hpp)
lukao_portable_headers(json nlohmann/json.hpp)
lukao_portable_headers(fmt fmt/core.h)

if(LUKAO_WASM)
    target_compile_definitions(lukao::fmt INTERFACE FMT_HEADER_ONLY)
else()
    find_package(fmt REQUIRED)
    target_link_libraries(lukao::fmt INTERFACE fmt::fmt)
endif()
