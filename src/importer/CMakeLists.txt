find_package(CLI11 REQUIRED)

# `lukao site` hands over to this program, so that the server links none of the import's libraries.
add_executable(lukao-site ../cli/commands.cpp)
lukao_sources(lukao-site)
target_compile_options(lukao-site PRIVATE -O1)
target_link_libraries(lukao-site PRIVATE CLI11::CLI11 lukao::maps)
