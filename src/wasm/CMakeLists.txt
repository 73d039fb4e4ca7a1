add_executable(lukao_wasm)
lukao_sources(lukao_wasm)
target_link_libraries(lukao_wasm PRIVATE lukao::bot lukao::bundle lukao::recording lukao::json)
set_target_properties(lukao_wasm PROPERTIES OUTPUT_NAME lukao SUFFIX .wasm)
# Besides being smaller, shortened table indices are the only ones that Chrome accepts before version 96.
target_link_options(lukao_wasm PRIVATE -Wl,--compress-relocations)
