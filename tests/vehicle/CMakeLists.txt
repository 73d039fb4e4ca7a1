lukao_tests(vehicle lukao::files)
