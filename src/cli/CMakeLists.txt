find_package(CLI11 REQUIRED)

add_executable(lukao)
lukao_sources(lukao)
target_compile_definitions(lukao PRIVATE LUKAO_VERSION="${PROJECT_VERSION}")
# Optimising CLI11 fully takes a minute. -O0 will not do: the linker would give the whole program this
# unit's copies of the templates that it shares.
target_compile_options(lukao PRIVATE -O1)
target_link_libraries(lukao PRIVATE
    CLI11::CLI11
    lukao::files
    lukao::lab
    lukao::load
    lukao::server
    lukao::store
)
