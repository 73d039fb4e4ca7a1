if(LUKAO_WASM)
    lukao_portable_headers(toml toml++/toml.h)
    set(toml lukao::toml)
else()
    find_package(tomlplusplus REQUIRED)
    set(toml tomlplusplus::tomlplusplus)
endif()

lukao_library(bundle PUBLIC lukao::content PRIVATE ${toml})
