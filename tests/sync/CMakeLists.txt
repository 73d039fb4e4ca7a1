lukao_tests(sync lukao::sync)
