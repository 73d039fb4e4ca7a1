lukao_tests(loopback lukao::bot lukao::files)
