lukao_tests(cli lukao::lab lukao::files)
add_dependencies(cli_tests lukao)
target_compile_definitions(cli_tests PRIVATE LUKAO_PROGRAM="$<TARGET_FILE:lukao>")
